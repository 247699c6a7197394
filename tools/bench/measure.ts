import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";

export const nanopas = (...args: string[]): string[] => [process.execPath, resolve("dist/nanopas.js"), ...args];

export const fpc = (file: string, folder: string): string[] => [
  "fpc",
  "-O2",
  "-l-",
  "-v0",
  `-FU${folder}`,
  `-o${join(folder, "by-fpc")}`,
  file,
];

export interface Run {
  readonly seconds: number;
  readonly stdout: string;
  readonly stderr: string;
}

// Extra certificates slow Node's start, and have nothing to do with compiling.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

export function run([command, ...args]: readonly string[]): Run {
  const started = performance.now();
  const { status, error, stdout, stderr } = spawnSync(command, args, { env, encoding: "latin1", maxBuffer: 2 ** 28 });
  if (status !== 0) throw new Error(`${[command, ...args].join(" ")} failed: ${error?.message ?? stderr + stdout}`);
  return { seconds: (performance.now() - started) / 1000, stdout, stderr };
}

/** The best wall-clock time of each command, taking turns so that a busy moment does not favour one. */
export function race(rounds: number, ...commands: (readonly string[])[]): number[] {
  const times = Array.from({ length: rounds }, () => commands.map((command) => run(command).seconds));
  return commands.map((_, index) => Math.min(...times.map((round) => round[index])));
}

/** By GNU time. */
export function peakMegabytes(command: readonly string[], folder: string): number {
  const report = join(folder, "peak");
  run(["time", "--format=%M", `--output=${report}`, ...command]);
  return Number(readFileSync(report, "utf8")) / 1024;
}

export function printTable(title: string, headings: readonly string[], rows: readonly (readonly string[])[]): void {
  const lines = [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n## ${title}\n\n${lines.join("\n")}`);
}
