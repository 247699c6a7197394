/** Builds as the command does: with the cache, and on as many threads as help. */
import { availableParallelism } from "node:os";
import { buildProgram } from "../../passes/driver/build/build.ts";
import type { Built } from "../../passes/driver/build/link.ts";
import type { Cache } from "../../passes/driver/cache/entry.ts";
import type { Compilation } from "../../passes/driver/compilation.ts";
import { workerThreads } from "../host/build-threads.ts";
import { buildId } from "../installed.ts";

/** None of these changes the executable. */
export interface BuildSettings {
  /** The cache's folder, or false for none. By default, the command's. */
  readonly cache?: string | false;
  /** The most threads to use. By default, one for each core, up to 8. */
  readonly jobs?: number;
  /** False to look for no warnings. */
  readonly warnings?: boolean;
}

export interface BuildResult extends Omit<Built, "image"> {
  readonly executable: Uint8Array;
}

/** With more, each would have too few passes to pay for handing the definitions on. */
const mostUsefulThreads = 8;

export async function buildImage(start: Compilation, settings: BuildSettings = {}): Promise<Built> {
  const { cache, jobs = Math.min(availableParallelism(), mostUsefulThreads), warnings = true } = settings;
  if (start.plan.setting.isPartial) (await import("../../passes/driver/whole.ts")).expectWhole(start);
  async function openCache(): Promise<Cache | undefined> {
    const { cacheIn, defaultCacheFolder } = await import("../host/cache-folder.ts");
    const folder = cache ?? defaultCacheFolder();
    return folder ? cacheIn(folder, buildId()) : undefined;
  }
  return buildProgram(start, { openCache, threads: workerThreads(jobs), findsWarnings: warnings });
}
