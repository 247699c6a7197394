/** `make test-oracle`: fpc checks what `verify` cannot, which is reading, `elaborate` and the reference interpreter. */
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inScratchFolder } from "../../tools/host/execute.ts";
import { evaluate, generate, openText } from "../../tools/index.ts";

const first = Number(process.env.NANOPAS_SEED ?? 1);
const seeds = Array.from({ length: Number(process.env.NANOPAS_RUNS ?? 100) }, (_, run) => first + run);

function byFpc(source: string) {
  return inScratchFolder((cwd) => {
    writeFileSync(join(cwd, "generated.pas"), source);
    execFileSync("fpc", ["generated.pas"], { cwd });
    const { stdout, status } = spawnSync(join(cwd, "generated"), { cwd, encoding: "latin1", timeout: 20_000 });
    return { stdout, ending: { kind: "exited", status } };
  });
}

test.runIf(process.env.MODE === "oracle").each(seeds)("generate --portable --seed %i agrees with fpc", (seed) => {
  const source = generate(seed, { portable: true });
  const [expected, typed] = [byFpc(source), openText(source).after("elaborate")];
  expect(evaluate(typed)).toMatchObject(expected);
  expect(evaluate(typed.advanceTo(typed.plan.steps.length))).toMatchObject(expected);
});
