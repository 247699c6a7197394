/** `generate`, `fuzz` and `shrink`. */
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { WrongCall } from "../../passes/driver/errors.ts";
import { generateModula } from "../../properties/generator/modula/index.ts";
import type { Dialect } from "../../properties/generator/modula/values.ts";
import type { Failure } from "../../properties/shrink/shrink.ts";
import { conclude } from "../../properties/verify/conclusion.ts";
import { attempt, type Campaign, fuzzOn, shrink as shrinkProgram } from "../api/fuzz.ts";
import { generateFiles, generate as generateProgram } from "../api/generate.ts";
import { readInput, write } from "../host/streams.ts";
import type { CheckFlags } from "./check.ts";
import { checksOf, describeReport, replayOfFailure } from "./fuzz-report.ts";
import { withWorkers } from "./fuzz-workers.ts";
import { loadSettings, withInput } from "./input.ts";
import { showProgress } from "./progress.ts";
import { accusation, finish, reportingRefusal, resultOf, type VerdictFlags } from "./verdict.ts";

export interface FuzzFlags extends CheckFlags, VerdictFlags, Omit<Campaign, "onProgress"> {
  readonly jobs?: number;
  readonly save?: string;
}

export async function generate(flags: FuzzFlags & { seed: number; modula?: Dialect }): Promise<number> {
  const { seed, modula, save: folder } = flags;
  const settings = await loadSettings(flags);
  if (folder === undefined) {
    write(1, modula ? generateModula(seed, modula) : generateProgram(seed, flags, settings));
    return 0;
  }
  const files = modula ? { "generated.mod": generateModula(seed, modula) } : generateFiles(seed, flags, settings);
  inFolder(folder, () => {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
  });
  return 0;
}

function inFolder(folder: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    throw new WrongCall(`cannot write to ${folder}: ${error instanceof Error ? error.message : error}`);
  }
}

/** In the format that `test` and `--corpus` read, with what the reference run printed. */
function save(folder: string, { program, verdict, expected }: Failure): string {
  const digest = createHash("sha256").update(program).digest("hex").slice(0, 8);
  const stem = join(folder, `${verdict.name.replace(/[^\w-]/g, "_")}-${digest}`);
  const status = expected?.ending.kind === "exited" ? expected.ending.status : 0;
  inFolder(folder, () => {
    writeFileSync(`${stem}.pas`, status === 0 ? program : `{ expect: exit=${status} }\n${program}`);
    if (expected) writeFileSync(`${stem}.out`, expected.stdout, "latin1");
  });
  return `${stem}.pas`;
}

const suite = "nanopas fuzz";

export const fuzz = (flags: FuzzFlags): Promise<number> => reportingRefusal(suite, flags, () => runCampaign(flags));

async function runCampaign(flags: FuzzFlags): Promise<number> {
  const { jobs = 1, save: folder } = flags;
  const [settings, wanted] = [await loadSettings(flags), { ...flags, onProgress: showProgress }];
  // A wrong pass name or folder should show now, not after a long campaign.
  generateProgram(0, flags, settings);
  if (folder !== undefined) inFolder(folder, () => mkdirSync(folder, { recursive: true }));

  const { report, failure } = await (jobs > 1
    ? withWorkers(jobs, flags, (runners) => fuzzOn(runners, wanted, settings))
    : fuzzOn([(subject) => attempt(subject, flags, settings)], wanted, settings));
  showProgress("");
  const saved = folder !== undefined && failure ? save(folder, failure) : null;
  // The default target depends on the host, and a replay may be on another.
  const exact = { ...flags, target: report.options.target };
  const replay = report.origin && replayOfFailure(report, report.origin, exact);
  if (flags.json) write(1, `${JSON.stringify({ ...report, replay, saved }, null, 2)}\n`);
  else write(1, describeReport(report, exact) + (saved ? `Saved as ${saved}\n` : ""));
  return finish(suite, resultOf(report), checksOf(report, exact), flags);
}

/** Only the program goes to standard output, so that it can be sent to a file. */
export const shrink = (file: string, args: readonly string[], flags: FuzzFlags): Promise<number> =>
  withInput(file, flags, (start) => {
    const onProgress = (program: string): void => showProgress(`shrinking: ${program.split("\n").length - 1} lines`);
    const failure = shrinkProgram(
      start,
      { input: readInput, args, fuel: flags.fuel },
      { seconds: flags.timeLimit, onProgress, format: /\.json$/i.test(file) ? "snapshot" : "text" },
    );
    showProgress("");
    if (!failure) {
      write(2, `nanopas: no pass is blamed on ${file}, so there is nothing to shrink\n`);
      return 1;
    }
    const { invariant, status, detail } = failure.verdict;
    write(2, `${accusation(conclude([failure.verdict]))} (${invariant ?? status}: ${detail})\n`);
    write(1, failure.program);
    return 0;
  });
