/** Runs real executables. */
import { type SpawnSyncOptions, type SpawnSyncReturns, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Target } from "../../languages/facts/target.ts";
import { WrongCall } from "../../passes/framework/errors.ts";
import { hostFile } from "../installed.ts";
import { importModule } from "./import-module.ts";
import { write } from "./streams.ts";

export const canExecute = (target: Target): boolean =>
  target === "wasm32-wasi" || (process.platform === "linux" && process.arch === "x64");

export const hostTarget: Target = canExecute("x86_64-linux") ? "x86_64-linux" : "wasm32-wasi";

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
    const inBytes = { ...options, encoding: "latin1" } as const;
    const result =
      target === "wasm32-wasi"
        ? spawnSync(process.execPath, [fileURLToPath(hostFile("main.js")), file, name, ...args], inBytes)
        : spawnSync(file, args, { ...inBytes, argv0: name });
    if (result.error && !result.pid) throw new WrongCall(`cannot start the program: ${result.error.message}`);
    return result;
  });
}

/** Runs a WASI command in this process, which is quicker than starting another, and gives its exit status. */
export async function runModule(file: string, image: string, args: readonly string[]): Promise<number> {
  const { launch } = await importModule<typeof import("../../runtime/host/launch.js")>(hostFile("launch.js").href);
  const { status, complaint } = await launch(Buffer.from(image, "latin1"), args);
  if (complaint) write(2, `nanopas: ${file} ${complaint}\n`);
  return status;
}

/** As a shell gives it: 128 + n for signal n. */
export const statusOf = ({ status, signal }: SpawnSyncReturns<string>): number =>
  status ?? 128 + (signal ? constants.signals[signal] : 0);
