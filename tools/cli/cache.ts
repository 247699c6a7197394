import { cacheFiles, cacheLimit, clearCache, defaultCacheFolder } from "../host/cache-folder.ts";
import { write } from "../host/streams.ts";

const inMegabytes = (bytes: number): string => `${Number((bytes / 2 ** 20).toFixed(1))} MB`;

export function cache({ cacheDir, clear }: { readonly cacheDir?: string; readonly clear?: boolean }): number {
  const folder = cacheDir ?? defaultCacheFolder();
  if (folder === null) {
    write(1, "the cache is off\n");
    return 0;
  }
  if (clear) clearCache(folder);
  const files = cacheFiles(folder);
  const used = files.reduce((sum, { bytes }) => sum + bytes, 0);
  const builds = `${files.length} ${files.length === 1 ? "build" : "builds"}`;
  write(1, `${folder}\n${builds}, ${inMegabytes(used)} of at most ${inMegabytes(cacheLimit())}\n`);
  return 0;
}
