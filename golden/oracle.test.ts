/** `make test-oracle`: what a golden program is expected to do is what fpc, or GNU Modula-2, makes of it. */
import { basename, relative } from "node:path";
import { expect, test } from "vitest";
import { askOracle, oracleOf } from "../properties/testing/oracles.ts";
import type { Case } from "../tools/host/cases.ts";
import { casesOf, groups } from "./suites.ts";

/** The specification is the oracle of programs that use what only nanopas has. */
const hasOracle = ({ oracle }: Case) => oracle !== "spec";

for (const program of groups.flatMap((group) => casesOf(group, "x86_64-linux")).filter(hasOracle)) {
  const { file, refusal, stdout, status } = program;
  test.runIf(process.env.MODE === "oracle")(
    `${relative(import.meta.dirname, file)} agrees with ${oracleOf(program)}`,
    () => {
      const theirs = askOracle(program);
      if (refusal) expect(theirs.complaints).toMatch(new RegExp(`${basename(file)}[(:]${refusal.line}\\b`));
      else expect(theirs).toEqual({ stdout, status });
    },
  );
}
