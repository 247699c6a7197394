/** Takes a program to its executable file by the quickest way: from the cache, on several threads, or pass by pass. */
import type { Diagnostic } from "../../../languages/kit/diagnostics.ts";
import type { CachedBuild } from "../cache/cached-build.ts";
import type { Cache } from "../cache/entry.ts";
import type { Compilation } from "../compilation.ts";
import { elaborated, warningsOf } from "../warnings.ts";
import { type Built, lastWholePass, link } from "./link.ts";
import { compileOnThreads, type Threads } from "./threads.ts";

/** What a build may use, and what it is to give. None of it changes the executable. */
export interface Means {
  /** It is opened only for a program of several files. */
  readonly openCache?: () => Promise<Cache | undefined>;
  readonly threads?: Threads;
  readonly findsWarnings: boolean;
}

/** For less source than this, a thread takes longer to warm up than it saves. */
const bytesPerThread = 300_000;

/** Other threads and the cache know only the built-in passes, and would spoil the passes' times. */
function isOrdinary({ plan: { steps, timings }, done }: Compilation): boolean {
  const last = steps.findLastIndex(({ pass }, at) => "run" in pass && at < steps.length - 1);
  const isBuiltIn = steps.every(({ pass, builtIn }) => pass === builtIn);
  return isBuiltIn && !timings && done <= last && steps[last].pass.name === lastWholePass;
}

/** As many of the threads as the program has work for; undefined if that is one. */
function threadsFor({ plan }: Compilation, threads: Threads | undefined): Threads | undefined {
  const bytes = plan.setting.sources.reduce((sum, { text }) => sum + text.length, 0);
  const count = Math.min(threads?.count ?? 1, Math.floor(bytes / bytesPerThread));
  return threads && count > 1 ? { ...threads, count } : undefined;
}

/** It is a function of its own so that the syntax is garbage once it returns. */
async function elaborate(start: Compilation, { openCache }: Means): Promise<CachedBuild | Compilation> {
  if (start.done > 0) return elaborated(start);
  const read = start.after("decode-literals");
  const cache = read.plan.setting.sources.length > 1 ? await openCache?.() : undefined;
  return cache ? new (await import("../cache/cached-build.ts")).CachedBuild(read, cache) : elaborated(read);
}

export async function buildProgram(start: Compilation, means: Means): Promise<Built> {
  const { findsWarnings } = means;
  if (!isOrdinary(start)) return passByPass(elaborated(start), findsWarnings);
  const typed = await elaborate(start, means);
  const threads = threadsFor(start, means.threads);
  if ("finish" in typed) return typed.finish(threads, findsWarnings);
  return (threads && (await onThreads(typed, threads, findsWarnings))) ?? passByPass(typed, findsWarnings);
}

const passByPass = (typed: Compilation, findsWarnings: boolean): Built => ({
  warnings: findsWarnings ? warningsOf(typed) : [],
  image: typed.image(),
});

async function onThreads(typed: Compilation, threads: Threads, findsWarnings: boolean): Promise<Built | null> {
  let warnings: readonly Diagnostic[] = [];
  const meanwhile = (): void => {
    if (findsWarnings) warnings = warningsOf(typed);
  };
  const assembly = await compileOnThreads(typed.after(lastWholePass), threads, { isTraced: false, meanwhile });
  if (!assembly) return null;
  const code = assembly.products.map(({ definitions }) => definitions);
  return { image: link(typed.plan, assembly.tables, code), warnings };
}
