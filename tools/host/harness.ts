/** Runs every stage of a program with the same input, files and clock: each is read once, recorded, and replayed. */

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join, normalize, resolve } from "node:path";
import type { Target } from "../../languages/facts/target.ts";
import type { Experiment, Outcome } from "../../languages/machine/outcome.ts";
import { defaultFuel, type Harness } from "../../properties/verify/evaluate.ts";
import { executableFormats } from "../executables.ts";
import { canExecute, inScratchFolder, spawnImage, statusOf } from "./execute.ts";
import { filesIn } from "./files.ts";
import { type Finished, type Limits, runResident } from "./resident.ts";

export interface Conditions {
  /** Standard input: its bytes, or a function that gives the next few until it gives none. */
  readonly input?: Uint8Array | string | (() => string);
  /** The program's arguments. */
  readonly args?: readonly string[];
  /** The folder whose files the program can read. It is never written to. */
  readonly folder?: string;
  /** The most operations that `evaluate`, or the reference run of `verify`, may take. */
  readonly fuel?: number;
}

const mostOutput = 2 ** 28;

const asBytes = (text: Uint8Array | string): string => Buffer.from(text).toString("latin1");
const asText = (bytes: string): string => Buffer.from(bytes, "latin1").toString();

/** It needs no optimising compiler, and cannot tell that it has no process of its own. */
const isBrief = (run: Outcome | undefined): boolean =>
  run?.repeatable === true && !run.sleptMilliseconds && run.operations < 10_000_000;

function spawned(image: string, target: Target, args: readonly string[], limits: Limits): Finished {
  const result = spawnImage(image, target, args, { ...limits, killSignal: "SIGKILL" });
  return { ...result, status: result.error && result.signal ? null : statusOf(result) };
}

export function harnessFor({ input = "", args = [], folder = ".", fuel = defaultFuel }: Conditions = {}): Harness {
  let seen = typeof input === "function" ? "" : asBytes(input);
  let more = typeof input === "function" ? input : null;
  let names: string[] | undefined;
  const readings: bigint[] = [];
  const files = new Map<string, string | undefined>();

  function execute(image: string, { target, onWrite }: Experiment, timeout: number, like?: Outcome): Outcome {
    const nothing = { stdout: "", stderr: "", operations: 0, leaks: [], repeatable: false };
    if (!canExecute(target))
      return { ...nothing, ending: { kind: "inconclusive", reason: `this machine cannot run ${target} programs` } };
    return inScratchFolder((cwd) => {
      for (const [path, bytes] of files) {
        if (bytes === undefined || isAbsolute(path) || normalize(path).startsWith("..")) continue;
        mkdirSync(dirname(join(cwd, path)), { recursive: true });
        writeFileSync(join(cwd, path), bytes, "latin1");
      }
      const limits = { cwd, input: Buffer.from(seen, "latin1"), timeout, maxBuffer: mostOutput };
      const words = ["program", ...args];
      const { stdout, stderr, status } =
        executableFormats[target].runsInBrowser && isBrief(like)
          ? runResident(image, words, limits)
          : spawned(image, target, words, limits);
      onWrite?.(1, stdout);
      onWrite?.(2, stderr);
      if (status !== null) return { ...nothing, stdout, stderr, ending: { kind: "exited", status } };
      const isFlood = stdout.length + stderr.length >= mostOutput;
      const limit = isFlood ? `printing ${mostOutput / 2 ** 20} MiB` : `${(timeout / 1000).toFixed(1)} seconds`;
      const reason = `the executable is still running after ${limit}`;
      return { ...nothing, stdout, stderr, ending: { kind: "inconclusive", reason, isExhausted: true } };
    });
  }

  return {
    fuel,
    execute,
    world: {
      args: ["program", ...args.map(asBytes)],
      input(offset) {
        const next = more && offset >= seen.length ? more() : null;
        if (next === "") more = null;
        seen += next ?? "";
        return seen.slice(offset, offset + 65536);
      },
      clock(reading) {
        readings[reading] ??= BigInt(Date.now()) * 1_000_000n;
        return readings[reading];
      },
      isFolder: (bytes) => existsSync(`${resolve(folder, asText(bytes))}/`),
      namesInFolder() {
        names ??= filesIn(folder).list(".").map(asBytes);
        return names;
      },
      readFile(bytes) {
        const path = asText(bytes);
        if (!files.has(path)) files.set(path, filesIn(folder).read(path));
        return files.get(path);
      },
    },
  };
}
