import { expect, test } from "vitest";
import { openSource } from "../../../api/open.ts";
import { run } from "../run.ts";

function record(text: string, pass: string, target: "x86_64-linux" | "wasm32-wasi" = "x86_64-linux") {
  const files = {
    read: (path: string) => (path === "m.pas" ? `{$mode objfpc}{$H+}${text}` : undefined),
    list: () => [],
  };
  const start = openSource("m.pas", { files, target });
  const { recording } = run(start, start.stepsThrough(pass), "", () => {});
  if (!recording) throw new Error("nothing was recorded");
  /** The blocks as a line of source leaves them. */
  const after = (line: number) =>
    recording.moments
      .findLast(({ place }) => place?.line === line)
      ?.blocks.map(({ holders, count, data }) => `${holders.join(" ")}: ${count} ${data}`);
  return { ...recording, after };
}

const sharing = `var a, b: string; xs, ys: array of LongInt;
procedure Shout(const s: string); noinline; var u: string; begin
  u := s + '!';
  b := u end;
begin
  a := 'hello';
  b := a;
  SetLength(xs, 2); xs[1] := -7;
  ys := xs;
  Shout(a) end.`;

test.each([
  ["elaborate", "x86_64-linux", true],
  ["insert-refcounts", "wasm32-wasi", true],
  ["hoist-invariants", "x86_64-linux", false],
  ["encode", "x86_64-linux", false],
  ["encode-wasm", "wasm32-wasi", false],
] as const)("names lines and holders after %s for %s", (pass, target, hasLocals) => {
  const { after, hasUnnamedLocals, moments } = record(sharing, pass, target);
  expect(after(6)).toEqual(["a: -1 'hello'"]);
  expect(after(7)).toEqual(["a b: -1 'hello'"]);
  expect(after(9)).toEqual(["a b: -1 'hello'", "xs ys: 2 [0, -7]"]);
  expect(after(4)).toContain(hasLocals ? "b Shout.u: 2 'hello!'" : "b: 2 'hello!'");
  expect(hasUnnamedLocals).toBe(!hasLocals);
  expect(moments.at(-1)?.blocks).toEqual([]);
});

test("finds holders in records, arrays and threadvars", () => {
  const { after } = record(
    `type TRow = record name: string; ok: Boolean end; var rows: array of TRow; pair: array[5..6] of string;
     threadvar own: string; begin SetLength(rows, 1); own := 'xy'; pair[6] := own; rows[0].name := own;
     rows[0].ok := True end.`,
    "elaborate",
  );
  expect(after(3)).toEqual([
    expect.stringMatching(/^rows: 1 \[\(name: \$\w+; ok: True\)\]$/),
    "own pair[6] rows[0].name: -1 'xy'",
  ]);
});

test("says when it has not looked at every element, or at every step", () => {
  const loop = "for i := 1 to 100000 do all[i] := 'xy'";
  const { moments, isWhole } = record(
    `var all: array[1..100000] of string; i: LongInt; begin ${loop} end.`,
    "elaborate",
  );
  expect(isWhole).toBe(false);
  expect(moments.at(-1)).toMatchObject({ hasAllHolders: false });
  expect(moments.at(-1)?.blocks[0].omittedHolders).toBeGreaterThan(0);
});
