/** `make bench`: prints the tables of docs/measurements.md. Arguments, if any, name the parts to run. */

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join, parse, resolve } from "node:path";
import { type Target, targets } from "../../languages/facts/target.ts";
import type { ProofReport } from "../../properties/prove/prove-report.ts";
import { executableFormats } from "../executables.ts";
import { casesIn } from "../host/cases.ts";
import { inScratchFolder } from "../host/execute.ts";
import { explorerLatency } from "./explorer.ts";
import { grading } from "./grading.ts";
import { largeProgram } from "./large-program.ts";
import { fpc, nanopas, peakMegabytes, printTable, race, run } from "./measure.ts";

const seconds = (time: number): string => `${time.toFixed(3)} s`;

const commandToRun: Readonly<Record<Target, (executable: string) => string[]>> = {
  "x86_64-linux": (executable) => [executable],
  "wasm32-wasi": (executable) => nanopas("run", executable),
};

const geometricMean = (ratios: readonly number[]): string =>
  (ratios.reduce((product, ratio) => product * ratio, 1) ** (1 / ratios.length)).toFixed(2);

/** Some programs have a twin in C, beside them. */
function generatedCode(folder: string): void {
  const executable = (target: Target): string => join(folder, target + executableFormats[target].extension);
  const results = casesIn(resolve("golden/bench")).map(({ file, stdout }) => {
    const twin = file.replace(/\.pas$/, ".c");
    const byGcc = existsSync(twin) ? [[join(folder, "by-gcc")]] : [];
    run(fpc(file, folder));
    for (const [output] of byGcc) run(["gcc", "-O3", twin, "-o", output, "-lm"]);
    for (const target of targets) run(nanopas("build", file, "--target", target, "-o", executable(target)));
    const ours = targets.map((target) => commandToRun[target](executable(target)));
    const commands = [[join(folder, "by-fpc")], ...ours, ...byGcc];
    if (commands.some((command) => run(command).stdout !== stdout)) throw new Error(`${file} prints something else`);
    const [theirs, ...times] = race(5, ...commands);
    const overGcc = byGcc.map(() => times[targets.indexOf("x86_64-linux")] / times[targets.length]);
    return { name: parse(file).name, theirs, ratios: targets.map((_, at) => times[at] / theirs), overGcc };
  });
  const rows = results.map(({ name, theirs, ratios, overGcc }) => [
    name,
    seconds(theirs),
    ...ratios.map((ratio) => ratio.toFixed(2)),
    overGcc.at(0)?.toFixed(2) ?? "",
  ]);
  const means = targets.map((_, at) => geometricMean(results.map(({ ratios }) => ratios[at])));
  printTable(
    "Generated code: time over fpc -O2's",
    ["Program", "fpc -O2", ...targets, "x86-64 over gcc -O3"],
    [...rows, ["geometric mean", "", ...means, geometricMean(results.flatMap(({ overGcc }) => overGcc))]],
  );
}

function compileTime(folder: string): void {
  const [file, output] = [join(folder, "large.pas"), join(folder, "output")];
  const programs = {
    "hello world": "begin WriteLn('hello') end.",
    "10,000 lines": largeProgram(10_000, false),
    "8,000 lines in one routine": largeProgram(8000, true),
    "100,000 lines": largeProgram(100_000, false),
  };
  const rows = Object.entries(programs).map(([name, source]) => {
    writeFileSync(file, source);
    const builds = targets.map((target) => nanopas("build", file, "--target", target, "-o", output));
    const [theirs, ...ours] = race(3, fpc(file, folder), ...builds);
    const peak = peakMegabytes(nanopas("build", file, "-o", output), folder);
    if (run([output]).stdout !== run([join(folder, "by-fpc")]).stdout) throw new Error(`${name} prints something else`);
    const compared = ours.map((time) => `${seconds(time)} (${(time / theirs).toFixed(2)})`);
    return [
      name,
      seconds(theirs),
      ...compared,
      `${peak.toFixed(0)} MB`,
      `${Math.ceil(readFileSync(output).length / 1024)} KB`,
    ];
  });
  printTable(
    "Compile time, and its ratio to fpc -O2's",
    ["Program", "fpc -O2", ...targets, "Peak memory", "Executable"],
    rows,
  );
  const timed = run(nanopas("build", file, "-o", output, "--time-passes"))
    .stderr.trim()
    .split("\n");
  printTable(
    "Time of each pass on 100,000 lines",
    ["Pass", "Time"],
    timed.map((line) => line.split(/ {2,}/)),
  );
}

function verification(): void {
  const runs = 300;
  const rows = targets.map((target) => {
    const { stdout, seconds: time } = run(
      nanopas("fuzz", "--seed", "1", "--runs", `${runs}`, "--jobs", "1", "--json", "--target", target),
    );
    return [target, (runs / time).toFixed(1), `${JSON.parse(stdout).inconclusive} of ${runs}`];
  });
  printTable("Random programs through every pass, one job", ["Target", "Programs a second", "Inconclusive"], rows);
}

function proofs(): void {
  const programs = casesIn("golden/bench");
  const rows = targets.map((target) => {
    const runs = programs.map(({ file }) =>
      run(nanopas("prove", file, "--json", "--allow-inconclusive", "--target", target)),
    );
    const reports = runs.map(({ stdout }): ProofReport => JSON.parse(stdout));
    const verdicts = reports.flatMap(({ passes }) => passes.flatMap(({ routines }) => routines));
    const count = (wanted: string): string => `${verdicts.filter(({ status }) => status === wanted).length}`;
    const times = runs.map((each) => each.seconds);
    const mean = times.reduce((sum, time) => sum + time) / times.length;
    return [target, count("proved"), count("unknown"), `${mean.toFixed(1)} s`, `${Math.max(...times).toFixed(1)} s`];
  });
  printTable("Changed routines of the benchmarks", ["Target", "Proved", "Unknown", "Mean time", "Longest"], rows);
}

const parts: Record<string, () => unknown> = {
  code: () => inScratchFolder(generatedCode),
  compile: () => inScratchFolder(compileTime),
  fuzz: verification,
  prove: proofs,
  explorer: explorerLatency,
  grade: grading,
};
console.log(
  `${cpus().length} cores of ${cpus()[0].model}; Node ${process.version}; fpc ${run(["fpc", "-iV"]).stdout.trim()}`,
);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) await parts[name]();
