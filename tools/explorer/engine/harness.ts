/** The world that programs run in, in a browser: the typed input, a recorded clock, and no files. */

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import type { Experiment, Outcome } from "../../../languages/machine/outcome.ts";
import type { Harness } from "../../../properties/verify/evaluate.ts";
import { runCommand } from "../../../runtime/host/command.js";
import { executableFormats } from "../../executables.ts";
import { encodeUtf8, fromArray, toArray } from "../bytes.ts";

/** Of what a module prints, no more is kept. */
const mostBytes = 2 ** 24;

function execute(image: string, input: string, { target, onWrite }: Experiment): Outcome {
  const written = { stdout: "", stderr: "" };
  const ended = (ending: Outcome["ending"]): Outcome => ({
    ...written,
    ending,
    operations: 0,
    leaks: [],
    repeatable: false,
  });
  if (!executableFormats[target].runsInBrowser)
    return ended({ kind: "inconclusive", reason: `a browser cannot run ${target} executables` });
  const outlet = (name: keyof typeof written, stream: 1 | 2): ConsoleStdout =>
    new ConsoleStdout((array) => {
      if (written[name].length > mostBytes) return;
      const bytes = fromArray(array);
      written[name] += bytes;
      onWrite?.(stream, bytes);
    });
  const files = [new OpenFile(new File(toArray(input))), outlet("stdout", 1), outlet("stderr", 2)];
  const wasi = new WASI(["program"], [], [...files, new PreopenDirectory(".", new Map())], { debug: false });
  const start = (instance: WebAssembly.Instance): unknown => wasi.start(instance as Parameters<WASI["start"]>[0]);
  const { status, complaint } = runCommand(toArray(image), wasi.wasiImport, start);
  if (complaint)
    return ended({ kind: "violated", invariant: "makes-sense", message: `the module ${complaint}`, span: 0 });
  if (written.stdout.length + written.stderr.length > mostBytes)
    return ended({ kind: "inconclusive", reason: "it prints too much" });
  return ended({ kind: "exited", status });
}

export function harnessFor(input: string, fuel: number): Harness {
  const bytes = encodeUtf8(input);
  const readings: bigint[] = [];
  return {
    fuel,
    execute: (image, experiment) => execute(image, bytes, experiment),
    world: {
      args: ["program"],
      input: (offset) => bytes.slice(offset, offset + 65536),
      clock(reading) {
        readings[reading] ??= BigInt(Date.now()) * 1_000_000n;
        return readings[reading];
      },
      readFile: () => undefined,
    },
  };
}
