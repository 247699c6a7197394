import { describe, expect, test } from "vitest";
import { builtin } from "../../languages/facts/builtin-types.ts";
import { verify } from "../../tools/index.ts";
import { after, brokenInvariants, withFaulty } from "../testing/pascal.ts";
import { invariantsOf } from "./index.ts";

const source = `{$mode objfpc}{$H+}
type TPair = record a, b: LongInt; end;
threadvar flag: Boolean; depth: Int64;
procedure Inner(var s: UnicodeString); begin s := s + 'x'; SetLength(s, Length(s) + 1); s[Length(s)] := 'y' end;
procedure Outer(var s: UnicodeString); begin Inner(s) end;
procedure Pairs; var p, q: TPair; n: LongInt; begin p.a := 1; p.b := 2; q := p; n := q.a + q.b; WriteLn(n mod 2 = 0) end;
var w: UnicodeString;
begin flag := True; depth := 7; w := 'ab'; Outer(w); Pairs; WriteLn(w, depth, flag) end.`;

const node = (kind: string, fields: object) => ({ kind, ...fields, span: 0 });
const int = (value: number, type: number = builtin.Int64) => node("Int", { value, type });
type Change = Parameters<typeof brokenInvariants>[2];

const tagByte = (string: object) => {
  const pointer = node("Advance", { pointer: string, count: int(-22), stride: 1, type: builtin.Pointer });
  return node("Load", { place: node("Deref", { pointer, type: builtin.Byte }), type: builtin.Byte });
};

const faults: [pass: string, invariant: string, fault: string, change: Change][] = [
  ["elaborate", "well-typed", "a missing conversion", (n) => (n.kind === "Convert" ? n.value : undefined)],
  [
    "assign-tls-offsets",
    "threadvar-offsets-aligned-and-disjoint",
    "no alignment",
    (n) => (n.name === "depth" ? { ...n, offset: 4097 } : undefined),
  ],
  [
    "assign-tls-offsets",
    "threadvar-offsets-aligned-and-disjoint",
    "an overlap",
    (n) => (n.name === "depth" ? { ...n, offset: 4096 } : undefined),
  ],
  [
    "assign-tls-offsets",
    "threadvar-offsets-aligned-and-disjoint",
    "a use at another offset",
    (n) => (n.kind === "ThreadIdent" ? { ...n, offset: 0 } : undefined),
  ],
  [
    "assign-tls-offsets",
    "threadvar-offsets-aligned-and-disjoint",
    "a small block",
    (n) => (n.kind === "ThreadLayout" ? { ...n, size: 4100 } : undefined),
  ],
  [
    "rewrite-threadvars",
    "no-threadvar-named",
    "a threadvar left as a global in the first statement",
    (n) =>
      n.kind === "Deref" && n.pointer.offset === 4096 ? node("Global", { name: "flag", type: n.type }) : undefined,
  ],
  [
    "apply-encoding-divisor",
    "length-never-reads-tag",
    "a shift that comes from the tag",
    (n) => (n.kind === "Binary" && n.left.kind === "ByteLength" ? { ...n, right: tagByte(n.left.string) } : undefined),
  ],
  [
    "pass-by-address",
    "forwarding-takes-one-load",
    "a second load",
    (n) => {
      if (n.kind !== "Call" || n.callee.name !== "Inner") return undefined;
      const place = node("Deref", { pointer: n.args[0].value, type: builtin.Pointer });
      return { ...n, args: [node("ByValue", { value: node("Load", { place, type: builtin.Pointer }) })] };
    },
  ],
  [
    "allocate-frames",
    "only-slots-have-addresses",
    "a slot left a variable",
    (n) => (n.kind === "Slot" ? node("Variable", { name: n.name, type: 9 }) : undefined),
  ],
  [
    "allocate-frames",
    "slots-hold-their-variables",
    "a slot that is too small",
    (n) => (n.kind === "Slot" ? { ...n, size: n.size - 1 } : undefined),
  ],
];

test.each(faults)("%s: %s fails on %s", (pass, invariant, _, change) => {
  expect(brokenInvariants(pass, source, () => undefined)).toEqual([]);
  expect(brokenInvariants(pass, source, change)).toContain(invariant);
});

test.each([
  ["find-appends", "no-self-concatenation"],
  ["mask-remainders", "no-remainder-compared-with-zero"],
  ["narrow-arithmetic", "no-wide-arithmetic-cut"],
  ["lower-aggregates", "only-scalar-values"],
])("doing nothing in place of %s breaks %s", (pass, name) => {
  const { plan, done } = after(pass, source);
  const { program } = after(plan.steps[done - 2].pass.name, source);
  const invariant = invariantsOf(plan.steps[done - 1]).find((each) => each.name === name);
  expect(invariant?.check(program, { before: program, setting: plan.setting })?.message).toMatch(/^in /);
});

test.each([
  ["lower-handlers", "handlers-are-left", (n) => (n.kind === "TryFinally" ? n.body : undefined)],
  ["expand-lifecycles", "failed-instances-are-destroyed", (n) => (n.kind === "Catch" ? n.body : undefined)],
  ["empty-out-arguments", "out-arguments-are-finalized", (n) => (n.kind === "Sequence" ? n.value : undefined)],
])("%s without its clean-up breaks %s", (pass, name, change) => {
  const cleanUps = `{$mode objfpc}{$H+} var s: string; procedure Get(out t: string); begin t := 'a' end;
    begin try Get(s); TObject.Create.Free except WriteLn('caught') end end.`;
  expect(brokenInvariants(pass, cleanUps, () => undefined)).toEqual([]);
  expect(brokenInvariants(pass, cleanUps, change)).toContain(name);
});

test("--checked may read the tag", () => {
  expect(brokenInvariants("apply-encoding-divisor", source, () => undefined, { checked: true })).toEqual([]);
});

describe("verify names the invariant that a run breaks", () => {
  test.each<[string, string, Change]>([
    ["stamp-encodings", "tag-matches-type", (n) => (n.kind === "Encoding" ? { ...n, code: 0 } : undefined)],
    [
      "count-lengths-in-bytes",
      "length-is-bytes",
      (n) => (n.kind === "Text" ? { ...n, length: node("Bytes", { value: int(n.text.length) }) } : undefined),
    ],
    [
      "insert-refcounts",
      "counts-balance",
      (n) => (n.computation?.callee.name === "System.StringRelease" ? node("Block", { body: [] }) : undefined),
    ],
  ])("%s: %s", (pass, invariant, change) => {
    const { blamed, passes } = verify(withFaulty(pass, source, change));
    expect([blamed, passes.find(({ name }) => name === pass)?.invariant]).toEqual([pass, invariant]);
  });
});
