/** Runs real executables. */
import { type SpawnSyncOptions, type SpawnSyncReturns, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Target, targets } from "../../languages/facts/target.ts";
import { WrongCall } from "../../passes/driver/errors.ts";
import { takesTiersLate, tiersFor } from "../../runtime/host/tiers.js";
import { wasiHost } from "../wasi-host.ts";

interface Runner {
  /** The machines that can run the target's executables, as Node's `platform-arch`. */
  readonly host: `${NodeJS.Platform}-${NodeJS.Architecture}` | "any";
  command(invocation: Invocation): Command;
}

const runners: Readonly<Record<Target, Runner>> = {
  "x86_64-linux": { host: "linux-x64", command: nativeCommand },
  "wasm32-wasi": { host: "any", command: moduleCommand },
};

const isNative = (target: Target): boolean => runners[target].host === `${process.platform}-${process.arch}`;

export const canExecute = (target: Target): boolean => isNative(target) || runners[target].host === "any";

/** What is built for when no target is named. */
export const hostTarget: Target = targets.find(isNative) ?? "wasm32-wasi";

const newScratchFolder = (): string => mkdtempSync(join(tmpdir(), "nanopas-"));

const remove = (folder: string): void => rmSync(folder, { recursive: true, force: true });

export function inScratchFolder<T>(work: (folder: string) => T): T {
  const folder = newScratchFolder();
  try {
    return work(folder);
  } finally {
    remove(folder);
  }
}

/** A program to run. Argument 0 is what it is told its name is. */
export interface Invocation {
  readonly image: string;
  readonly target: Target;
  readonly args: readonly string[];
}

interface Command {
  readonly file: string;
  readonly args: readonly string[];
  readonly argv0?: string;
  cleanUp(): void;
}

/** The file is gone before it starts, so nothing can be left behind, and its scratch name is not its ParamStr(0). */
function nativeCommand({ image, args: [argv0, ...args] }: Invocation): Command {
  const handle = inScratchFolder((folder) => {
    const file = join(folder, "program");
    writeFileSync(file, image, { encoding: "latin1", mode: 0o700 });
    return openSync(file, "r");
  });
  return { file: `/proc/self/fd/${handle}`, args, argv0, cleanUp: () => closeSync(handle) };
}

/** A module gets a Node of its own, with the flags that suit it. */
function moduleCommand({ image, args }: Invocation): Command {
  const bytes = Buffer.from(image, "latin1");
  const folder = newScratchFolder();
  const module = join(folder, "program.wasm");
  writeFileSync(module, bytes);
  const host = [...(takesTiersLate ? [] : tiersFor(bytes)), fileURLToPath(wasiHost)];
  return { file: process.execPath, args: [...host, module, ...args], cleanUp: () => remove(folder) };
}

function commandFor(invocation: Invocation): Command {
  const { target } = invocation;
  if (!canExecute(target))
    throw new WrongCall(`this machine cannot run ${target} programs; \`nanopas eval\` interprets them`);
  return runners[target].command(invocation);
}

const cannotStart = (error: Error): WrongCall => new WrongCall(`cannot start the program: ${error.message}`);

export function spawnImage(
  image: string,
  target: Target,
  programArgs: readonly string[],
  options: SpawnSyncOptions,
): SpawnSyncReturns<string> {
  const { file, args, argv0, cleanUp } = commandFor({ image, target, args: programArgs });
  try {
    const result = spawnSync(file, args, { ...options, argv0, encoding: "latin1" });
    if (result.error && !result.pid) throw cannotStart(result.error);
    return result;
  } finally {
    cleanUp();
  }
}

const endings = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"] as const;

/** Runs a program on the standard streams, and gives its exit status. A signal to end this process ends it first. */
export async function runInForeground(invocation: Invocation): Promise<number> {
  let received: NodeJS.Signals | undefined;
  const passOn = (signal: NodeJS.Signals): void => {
    received = signal;
    child.kill(signal);
  };
  for (const signal of endings) process.on(signal, passOn);
  const { file, args, argv0, cleanUp } = commandFor(invocation);
  const child = spawn(file, args, { argv0, stdio: "inherit" });
  try {
    const [status, signal] = await once(child, "exit").catch((error: Error) => Promise.reject(cannotStart(error)));
    return statusOf({ status, signal });
  } finally {
    cleanUp();
    for (const signal of endings) process.off(signal, passOn);
    // A shell stops a script at Ctrl-C only if the command itself died of it.
    if (received) process.kill(process.pid, received);
  }
}

/** As a shell gives it: 128 + n for signal n. */
export const statusOf = ({ status, signal }: Pick<SpawnSyncReturns<string>, "status" | "signal">): number =>
  status ?? 128 + (signal ? constants.signals[signal] : 0);
