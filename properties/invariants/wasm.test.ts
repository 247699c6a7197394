import { expect, test } from "vitest";
import { brokenInvariants } from "../testing/pascal.ts";

const source = `function Sum(n: LongInt): LongInt; noinline;
  var i, total: LongInt; squares: array[1..9] of LongInt;
  begin
    total := 0;
    for i := 1 to n do begin Read(squares[i]); if squares[i] > 3 then Inc(total, squares[i]) else Write(total) end;
    Sum := total
  end;
  begin Write(Sum(ParamCount)) end.`;

const on = (kind, change) => (node) => (node.kind === kind ? { ...node, ...change(node) } : undefined);
const withoutFirst = (kind) => (node) =>
  node.body?.some((each) => each.kind === kind)
    ? {
        ...node,
        body: node.body.toSpliced(
          node.body.findIndex((each) => each.kind === kind),
          1,
        ),
      }
    : undefined;
const broken = (pass, change) => brokenInvariants(pass, source, change, { target: "wasm32-wasi" });

test.each([
  [
    "recover-structure",
    "paths-are-kept",
    "swapped arms",
    on("If", (node) => ({ whenTrue: node.whenFalse, whenFalse: node.whenTrue })),
  ],
  ["recover-structure", "paths-are-kept", "a block for a loop", on("Loop", () => ({ kind: "Block" }))],
  ["recover-structure", "paths-are-kept", "a label out of scope", on("Br", () => ({ label: 999 }))],
  [
    "merge-loop-entries",
    "no-needless-dispatch",
    "a new register",
    on("Routine", (node) => ({ registerTypes: [...node.registerTypes, "i32"] })),
  ],
  ["stackify", "valid-trees", "an operand of the wrong type", on("Binary", () => ({ type: "f64" }))],
  ["stackify", "valid-trees", "a label out of scope", on("Loop", () => ({ label: 999 }))],
  ["stackify", "effects-in-order", "a lost call", withoutFirst("Drop")],
  ["build-frames", "frames-are-sound", "a small frame", on("Int", ({ value }) => (value === 48 ? { value: 16 } : {}))],
  [
    "build-frames",
    "frames-are-sound",
    "no check",
    on("Address", ({ name }) => (name === "machine.stack" ? { addend: -1e9 } : {})),
  ],
  [
    "build-frames",
    "frames-are-sound",
    "a frame that is kept",
    on("SetStackPointer", ({ value }) => ({ value: value.left ?? value })),
  ],
  ["rebase-addresses", "offsets-cannot-wrap", "a large offset", on("LinearStore", () => ({ offset: 1 << 20 }))],
  [
    "share-locals",
    "locals-keep-values",
    "too much sharing",
    (node) => ("local" in node && node.local > 1 ? { ...node, local: 2 } : undefined),
  ],
  [
    "encode-wasm",
    "bytes-decode-to-their-source",
    "sub for add",
    on("Code", ({ bytes }) => ({ bytes: bytes.replace("\x6a", "\x6b") })),
  ],
  [
    "encode-wasm",
    "bytes-decode-to-their-source",
    "a missing end",
    on("Code", ({ bytes }) => ({ bytes: bytes.slice(0, -1) })),
  ],
  [
    "link-wasm",
    "module-is-a-command",
    "a file cut short",
    on("Image", ({ image }) => ({ image: image.slice(0, 500) })),
  ],
  [
    "link-wasm",
    "module-is-a-command",
    "no entry",
    on("Image", ({ image }) => ({ image: image.replace("_start", "_begin") })),
  ],
])("after %s, %s catches %s", (pass, invariant, _, change) => {
  expect(broken(pass, () => undefined)).toEqual([]);
  expect(broken(pass, change)).toContain(invariant);
});

const intoLoop = `label 1, 2; var n: LongInt;
  begin Read(n); if n > 5 then goto 2; 1: Write(n); 2: Dec(n); if n > 0 then goto 1 end.`;

test.each([
  ["dispatch-keeps-paths", "swapped entries", on("Switch", ({ targets }) => ({ targets: targets.toReversed() }))],
  [
    "loops-are-natural",
    "a way round the header",
    on("Routine", ({ blocks: [entry, ...others] }) => {
      const [whenTrue, whenFalse] = others.find(({ end }) => end.kind === "Switch")?.end.targets ?? [];
      return whenTrue && { blocks: [{ ...entry, end: { ...entry.end, whenTrue, whenFalse } }, ...others] };
    }),
  ],
])("after merge-loop-entries, %s catches %s", (invariant, _, change) => {
  const brokenBy = (edit) => brokenInvariants("merge-loop-entries", intoLoop, edit, { target: "wasm32-wasi" });
  expect(brokenBy(() => undefined)).toEqual([]);
  expect(brokenBy(change)).toContain(invariant);
});
