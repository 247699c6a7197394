/** `make test-oracle`: what a golden program is expected to do is what fpc, or GNU Modula-2, makes of it. */
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import type { Case } from "../tools/host/cases.ts";
import { inScratchFolder } from "../tools/host/execute.ts";
import { filesIn } from "../tools/host/files.ts";
import { casesOf, groups } from "./suites.ts";

const root = import.meta.dirname;

/** The specification is the oracle of programs that use what only nanopas has. */
const hasOracle = ({ file }: Case) => !/^.*expect:.*oracle=spec/.test(readFileSync(file, "latin1"));

const programs = groups.flatMap((group) => casesOf(group, "x86_64-linux")).filter(hasOracle);

function compile(command: string, args: string[], cwd: string) {
  const { error, status, stdout, stderr } = spawnSync(command, args, { cwd, encoding: "latin1" });
  if (error) throw error;
  return status === 0 ? null : stdout + stderr;
}

/** These give the compiler's complaints, or null if it has built `program`. */
const byFpc = ({ file, flags }: Case, cwd: string) =>
  compile(
    "fpc",
    ["-l-", "-v0e", ...flags.filter((flag) => !flag.startsWith("--")), `-FU${cwd}`, `-o${cwd}/program`, file],
    cwd,
  );

function byGm2({ file }: Case, cwd: string) {
  const units = join(dirname(file), "units");
  const gm2 = (...args: string[]) => compile("gm2", ["-fpim4", "-flibs=log,pim,iso", `-I${units}`, ...args], cwd);
  const modules = filesIn(units)
    .list(".")
    .filter((name) => name.endsWith(".mod"));
  for (const name of modules) expect(gm2("-c", join(units, name))).toBeNull();
  return gm2(file, "-o", "program");
}

for (const program of programs) {
  const { file, refusal, input } = program;
  const [oracle, build] = file.endsWith(".mod") ? ["gm2", byGm2] : ["fpc", byFpc];
  test.runIf(process.env.MODE === "oracle")(`${relative(root, file)} agrees with ${oracle}`, () =>
    inScratchFolder((cwd) => {
      const complaints = build(program, cwd);
      if (refusal) return expect(complaints).toMatch(new RegExp(`${basename(file)}[(:]${refusal.line}\\b`));
      expect(complaints).toBeNull();
      const { stdout, status, signal } = spawnSync(join(cwd, "program"), { cwd, input, timeout: 120_000 });
      // fpc reports a run-time error on standard output, with addresses; nanopas does so on standard error.
      const theirs = {
        stdout: stdout.toString("latin1").replace(/Runtime error \d+ at \$.*/s, ""),
        status: signal === "SIGABRT" ? 134 : status,
      };
      expect(theirs).toEqual({ stdout: program.stdout, status: program.status });
    }),
  );
}
