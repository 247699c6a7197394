/** Runs real executables. */
import { type SpawnSyncOptions, type SpawnSyncReturns, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import type { Target } from "../../languages/facts/target.ts";
import { WrongCall } from "../../passes/framework/errors.ts";

export const canExecute = (target: Target): boolean =>
  target === "x86_64-linux" && process.platform === "linux" && process.arch === "x64";

export function inScratchFolder<T>(work: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "nanopas-"));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Argument 0 is what the program is told its name is. */
export function spawnImage(
  image: string,
  target: Target,
  [name, ...args]: readonly string[],
  options: SpawnSyncOptions,
): SpawnSyncReturns<string> {
  if (!canExecute(target))
    throw new WrongCall(`this machine cannot run ${target} programs; \`nanopas eval\` interprets them`);
  return inScratchFolder((folder) => {
    const file = join(folder, "program");
    writeFileSync(file, image, { encoding: "latin1", mode: 0o700 });
    const result = spawnSync(file, args, { ...options, argv0: name, encoding: "latin1" });
    if (result.error && !result.pid) throw new WrongCall(`cannot start the program: ${result.error.message}`);
    return result;
  });
}

/** As a shell gives it: 128 + n for signal n. */
export const statusOf = ({ status, signal }: SpawnSyncReturns<string>): number =>
  status ?? 128 + (signal ? constants.signals[signal] : 0);
