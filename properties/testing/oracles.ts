/** Builds and runs a program with fpc, or with GNU Modula-2. */
import { spawnSync } from "node:child_process";
import { dirname, join } from "node:path";
import type { Case } from "../../tools/host/cases.ts";
import { inScratchFolder } from "../../tools/host/execute.ts";
import { filesIn } from "../../tools/host/files.ts";

/** Gives the compiler's complaints, or null if it has none. */
function compile(command: string, args: string[], cwd: string): string | null {
  const { error, status, stdout, stderr } = spawnSync(command, args, { cwd, encoding: "latin1", timeout: 120_000 });
  if (error) throw error;
  return status === 0 ? null : stdout + stderr;
}

const byFpc = ({ file, flags }: Case, cwd: string): string | null =>
  compile(
    "fpc",
    ["-l-", "-v0e", ...flags.filter((flag) => !flag.startsWith("--")), `-FU${cwd}`, `-o${cwd}/program`, file],
    cwd,
  );

function byGm2({ file, oracle }: Case, cwd: string): string | null {
  const units = join(dirname(file), "units");
  const dialect = oracle === "gm2-iso" ? ["-fiso"] : ["-fpim4", "-flibs=log,pim,iso"];
  const gm2 = (...args: string[]): string | null => compile("gm2", [...dialect, `-I${units}`, ...args], cwd);
  const modules = filesIn(units)
    .list(".")
    .filter((name) => name.endsWith(".mod"));
  return modules.map((name) => gm2("-c", join(units, name))).find(Boolean) ?? gm2(file, "-o", "program", "-lm");
}

export const oracleOf = ({ file }: Case): string => (file.endsWith(".mod") ? "gm2" : "fpc");

export const askOracle = (program: Case): { complaints?: string; stdout?: string; status?: number | null } =>
  inScratchFolder((cwd) => {
    const complaints = (oracleOf(program) === "gm2" ? byGm2 : byFpc)(program, cwd);
    if (complaints !== null) return { complaints };
    const { stdout, status, signal } = spawnSync(join(cwd, "program"), { cwd, input: program.input, timeout: 120_000 });
    // fpc reports a run-time error on standard output, with addresses; nanopas does so on standard error.
    return {
      stdout: stdout.toString("latin1").replace(/Runtime error \d+ at \$.*/s, ""),
      status: signal === "SIGABRT" ? 134 : status,
    };
  });
