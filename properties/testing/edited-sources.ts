/** Asks tsc about a copy of the real sources with a small edit, such as one more target or one more form. */
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const root = resolve(import.meta.dirname, "../..");

/** Replaces the first `from` in a file, named from the project's root. */
export interface Edit {
  readonly file: string;
  readonly from: string | RegExp;
  readonly to: string;
}

function apply({ file, from, to }: Edit, copy: string): void {
  const before = readFileSync(join(copy, file), "utf8");
  const after = before.replace(from, to);
  if (after === before) throw new Error(`${file} has no ${from}`);
  writeFileSync(join(copy, file), after);
}

/**
 * What tsc says of each file that it complains about, by the file's path. The languages are generated again, so an edit
 * may be to a grammar. A call checks the whole project, which takes a few seconds: share one between tests.
 */
export function complaintsAfter(...edits: readonly Edit[]): Record<string, string> {
  const copy = mkdtempSync(join(tmpdir(), "nanopas-sources-"));
  const node = { cwd: copy, encoding: "utf8" } as const;
  try {
    const { include } = JSON.parse(readFileSync(join(root, "tsconfig.json"), "utf8"));
    for (const path of [...include, "tsconfig.json", "package.json"])
      cpSync(join(root, path), join(copy, path), { recursive: true });
    symlinkSync(join(root, "node_modules"), join(copy, "node_modules"), "junction");
    for (const edit of edits) apply(edit, copy);
    execFileSync(process.execPath, ["--import", "tsx", "tools/build/generate.ts"], node);

    const { stdout } = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc"], node);
    const complaints: Record<string, string> = {};
    for (const complaint of stdout.split(/\n(?=\S)/).filter(Boolean)) {
      const [file] = complaint.split("(");
      complaints[file] = `${complaints[file] ?? ""}${complaint}\n`;
    }
    return complaints;
  } finally {
    rmSync(copy, { recursive: true });
  }
}
