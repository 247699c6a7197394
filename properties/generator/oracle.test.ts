/** `make test-oracle`: fpc and gm2 check what `verify` cannot, which is reading, `elaborate` and the reference interpreter. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openCase } from "../../tools/api/cases.ts";
import { casesIn } from "../../tools/host/cases.ts";
import { inScratchFolder } from "../../tools/host/execute.ts";
import { evaluate, generateFiles, generateModula } from "../../tools/index.ts";
import { askOracle } from "../testing/oracles.ts";

const first = Number(process.env.NANOPAS_SEED ?? 1);
const runs = Number(process.env.NANOPAS_RUNS ?? 100);
const seeds = (count: number) => Array.from({ length: count }, (_, run) => first + run);

/** Both as interpreted after `elaborate`, and as built. */
const expectAgreement = (files) =>
  inScratchFolder((folder) => {
    mkdirSync(join(folder, "units"));
    for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, path), text);
    const [program] = casesIn(folder);
    const { complaints, stdout, status } = askOracle(program);
    expect(complaints).toBeUndefined();
    const typed = openCase(program, {}).after("elaborate");
    for (const stage of [typed, typed.advanceTo(typed.plan.steps.length)])
      expect(evaluate(stage, { input: program.input })).toMatchObject({ stdout, ending: { kind: "exited", status } });
  });

const withOracles = test.runIf(process.env.MODE === "oracle");

withOracles.each(seeds(runs))("generate --portable --seed %i --save DIR agrees with fpc", (seed) =>
  expectAgreement(generateFiles(seed, { portable: true })),
);

for (const dialect of ["pim", "iso"] as const)
  withOracles.each(seeds(Math.ceil(runs / 10)))(`generate --modula ${dialect} --seed %i agrees with gm2`, (seed) =>
    expectAgreement({ "generated.mod": generateModula(seed, dialect) }),
  );
