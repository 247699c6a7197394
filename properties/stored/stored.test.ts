/** What users stored opens, whole, in every later release. Each format's folder holds snapshots that it wrote. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { builtinTypes } from "../../languages/facts/builtin-types.ts";
import { targets } from "../../languages/facts/target.ts";
import { grammars } from "../../languages/grammars.ts";
import { formsOf } from "../../languages/kit/define.ts";
import { terminals } from "../../languages/kit/fields.ts";
import { migrate, snapshotFormat } from "../../passes/driver/snapshots/migrations.ts";
import { canExecute } from "../../tools/host/execute.ts";
import { evaluate, openIr, openSnapshot } from "../../tools/index.ts";
import { shareOf } from "../testing/effort.ts";

/** By format. A released format's line never changes. */
const fingerprints = {
  1: "be581b4c11d762df",
  2: "a1854cf28868c67e",
  3: "f06cc2c923fcf56c",
  4: "695c95dde1831633",
  5: "bcbbf4b08a7c9278",
  6: "4604654f02101dd9",
};

/** Of all that a snapshot's meaning hangs on, but for comments. */
function fingerprint(languages) {
  const shapes = languages.map((grammar) => [
    grammar.name,
    grammar.refines && grammar.parent.name,
    [...formsOf(grammar)].map(([kind, { sort, form }]) => JSON.stringify([kind, sort, form.fields])).sort(),
  ]);
  const schemas = Object.entries(terminals).map(([name, { schema }]) => [name, schema]);
  const facts = JSON.stringify([shapes.sort(), schemas, targets.map(builtinTypes)]);
  return createHash("sha256").update(facts).digest("hex").slice(0, 16);
}

test("a change to a grammar or to the built-in types comes with a new format and its migration", () => {
  expect(fingerprint([...grammars.values()])).toBe(fingerprints[snapshotFormat]);
});

test("the fingerprint sees a new field, and no comment", () => {
  const typed = grammars.get("Typed");
  const withBreak = (Break) =>
    fingerprint([{ ...typed, sorts: { ...typed.sorts, Stmt: { ...typed.sorts.Stmt, Break } } }]);
  expect(withBreak({ comment: "Reworded.", fields: {} })).toBe(fingerprint([typed]));
  expect(withBreak({ comment: "", fields: { levels: "int" } })).not.toBe(fingerprint([typed]));
});

test("a snapshot goes through the migrations from its own format on, in order", () => {
  const chain = ["a", "b", "c"].map((step) => (stored) => ({ ...stored, steps: stored.steps + step }));
  expect([1, 3, 4].map((format) => migrate({ format, steps: "" }, chain))).toEqual(
    ["abc", "c", ""].map((steps) => ({ format: 4, steps })),
  );
});

/** A file is Brotli-compressed lines of JSON. Most were edited, so their sources would print something else. */
function storedIn(format) {
  const folder = join(import.meta.dirname, `format-${format}`);
  return readdirSync(folder)
    .flatMap((name) =>
      brotliDecompressSync(readFileSync(join(folder, name)))
        .toString()
        .trim()
        .split("\n"),
    )
    .map((line) => JSON.parse(line));
}

describe.each(Array.from({ length: snapshotFormat }, (_, index) => index + 1))("format %i", (format) => {
  const sample = shareOf(storedIn(format), 9);

  test.each(sample.filter(({ snapshot }) => canExecute(snapshot.target)))(
    "$name runs",
    ({ input, output, snapshot }) => {
      expect(snapshot.format).toBe(format);
      const start = openSnapshot(JSON.stringify(snapshot));
      const { ending, stdout } = evaluate(start.advanceTo(start.plan.steps.length), { input });
      expect([ending, Buffer.from(stdout, "latin1").toString()]).toEqual([{ kind: "exited", status: 0 }, output]);
    },
  );
});

test.each(shareOf(readdirSync(join(import.meta.dirname, "text")), 2))("the text %s runs", (name) => {
  const start = openIr(readFileSync(join(import.meta.dirname, "text", name), "utf8"));
  expect(evaluate(start).stdout).toBe("24hello\n");
});
