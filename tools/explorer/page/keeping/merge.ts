import { produce } from "immer";
import type { Program } from "../../project.ts";

export interface Merge {
  /** The page's program with the disk's changes. If there are conflicts it is the page's as it stands. */
  readonly program: Program;
  /** The files that were taken from the disk. */
  readonly reread: readonly string[];
  /** The files that were changed in both places, in different ways. */
  readonly conflicts: readonly string[];
}

/** A three-way merge of whole files: `page` and `disk` both stem from `basis`. */
export function merge(basis: Program, page: Program, disk: Program): Merge {
  const news = Object.entries(disk.files).filter(
    ([path, bytes]) => bytes !== basis.files[path] && bytes !== page.files[path],
  );
  const paths = news.map(([path]) => path);
  const conflicts = paths.filter((path) => page.files[path] !== basis.files[path]);
  // The disk may by now hold another program of the same name, whose other files would not fit the page's.
  if (conflicts.length > 0) return { program: page, reread: [], conflicts };
  const program = produce(page, ({ files }) => {
    for (const [path, bytes] of news) files[path] = bytes;
  });
  return { program, reread: paths, conflicts };
}
