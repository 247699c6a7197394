/** What the sandbox refutes, and above all what it must not. No prover takes part. */
import { describe, expect, test } from "vitest";
import { targets } from "../../../languages/facts/target.ts";
import { stageFromText } from "../../../passes/graph/testing/text.ts";
import { openText } from "../../../tools/index.ts";
import { mutantNamed, withMutant } from "../../mutants/index.ts";
import { runsNow } from "../../testing/effort.ts";
import { changedRoutines, suspicionOn } from "../testing/changes.ts";
import { refute } from "./index.ts";
import { layoutOf } from "./layout.ts";
import { Sandbox } from "./sandbox.ts";

const globals = "data a: 16 bytes, align 8\ndata b: 16 bytes, align 8\n";

/** Lines are parted by semicolons. */
function suspicion(heading: string, before: string, after: string, others = "") {
  const [first, second] = [before, after].map((body) => {
    const text = `routine ${heading};${body.includes("b0:;") ? "" : "b0:;"}${body};${globals}${others}`;
    return stageFromText(text.replace(/; ?/g, "\n"), undefined, { target: "x86_64-linux" });
  });
  return suspicionOn(first, second, "F");
}

const refutation = (...args: Parameters<typeof suspicion>) => refute(suspicion(...args), 150);

const slot = "slot s: 8 bytes, align 8; b0:; p: i64 := slot s";
const twoSlots = "slot pad: 32 bytes, align 8; slot s: 8 bytes, align 8; b0:; p: i64 := slot s";

describe("a counterexample", () => {
  test("names the one constant at which a result differs, and the line that computed it", () => {
    const after = "y: i32 := x + 1; z: i32 := if x = 48879 then 0 else y; return z";
    expect(refutation("F(x: i32, unused: i32): i32", "y: i32 := x + 1; return y", after)).toEqual({
      arguments: [
        { name: "x", type: "i32", value: "48879" },
        { name: "unused", type: "i32", value: "0" },
      ],
      ...{ memory: [], calls: [], before: "returns 48880", after: "returns 0", file: "test.ir", line: 3 },
    });
  });

  test("is found where both versions have vectors, unless it is in the bits of a NaN", () => {
    const stored = (type, value) => `v: ${type} := ${type}[@a]; w: ${type} := ${value}; ${type}[@b] := w; return`;
    expect(refutation("F()", stored("i32x4", "v + v"), stored("i32x4", "v * v"))).toBeDefined();
    const quotient = "z: f32 := 0.0; v: f32x4 := splat z; w: f32x4 := v / v";
    expect(
      refutation(
        "F()",
        `${quotient}; f32x4[@b] := w; return`,
        `${quotient}; n: f32x4 := neg w; f32x4[@b] := n; return`,
      ),
    ).toBeUndefined();
  });

  test("points a parameter at a global", () => {
    const found = refutation(
      "F(p: i64): i32",
      "i32[@a] := 1; i32[p] := 2; x: i32 := i32[@a]; return x",
      "i32[@a] := 1; i32[p] := 2; return 1",
    );
    expect(found).toMatchObject({ arguments: [{ value: "@a" }], before: "returns 2", after: "returns 1" });
  });

  test("follows a chain of pointers, and keeps only the cells that matter", () => {
    const load = "q: i64 := i64[p + 8]; n: i32 := i32[@b]; x: i32 := i32[q + 4]";
    const found = refutation("F(p: i64): i32", `${load}; return x`, `${load}; y: i32 := x and 255; return y`);
    expect(found?.memory.map(({ name }) => name)).toEqual(["i64[p + 8]", expect.stringMatching(/^i32\[/)]);
  });

  test("says what a callee changed", () => {
    const found = refutation(
      "F(): i32",
      "call G(); x: i32 := i32[@a + 4]; return x",
      "y: i32 := i32[@a + 4]; i32[@a + 4] := y; call G(); return y",
    );
    expect(found?.calls).toEqual([{ callee: "G", writes: expect.any(Array) }]);
    expect([...found.memory, ...found.calls[0].writes].map(({ name }) => name)).toContain("i32[@a + 4]");
  });
});

test.each([
  [
    "a check that is dropped, although its failure never returns",
    ["F(x: i32)", "if x <u 10 goto b1 else b2; b1:; return; b2:; call Stop(201); unreachable", "return"],
    ["calls Stop(201)", "returns"],
  ],
  [
    "a fault that is dropped",
    ["F(p: i64)", "x: i32 := i32[p]; return", "return"],
    ["fails with error 216 (an access violation)", "returns"],
  ],
  [
    "a store that has moved past a fault",
    ["F(x: i32)", "i32[@a] := 7; y: i32 := 1 sdiv x; return", "y: i32 := 1 sdiv x; i32[@a] := 7; return"],
    [expect.stringMatching(/error 200.* with i32\[@a\] = 7$/), expect.stringMatching(/= 0$/)],
  ],
  [
    "a store that has moved past a call",
    ["F()", "i32[@a] := 7; call G(); return", "call G(); i32[@a] := 7; return"],
    ["calls G() with i32[@a] = 7", "calls G() with i32[@a] = 0"],
  ],
  [
    "what a callee sees in a slot, wherever that is",
    ["F()", `${slot}; i32[p + 4] := 7; call G(p); return`, `${twoSlots}; i32[p + 4] := 8; call G(p); return`],
    ["calls G(slot s) with i32[slot s + 4] = 7", "calls G(slot s) with i32[slot s + 4] = 8"],
  ],
  [
    "a slot that a callee changes",
    [
      "F(): i32",
      `${slot}; i32[p] := 0; call G(p); x: i32 := i32[p]; return x`,
      `${slot}; i32[p] := 0; call G(p); return 0`,
    ],
    [expect.stringMatching(/^returns -?[1-9]/), "returns 0"],
  ],
  [
    "a slot that is no longer cleared",
    ["F(): i32", `${slot}; u8[p] := 0; x: i32 := u8[p]; return x`, `${slot}; x: i32 := u8[p]; return x`],
    ["returns 0", "returns 165"],
  ],
  ["a loop that never ends", ["F()", "return", "goto b1; b1:; goto b1"], ["returns", "never ends"]],
  ["an endless loop that is dropped", ["F()", "goto b1; b1:; goto b1", "return"], ["never ends", "returns"]],
  ["reaching unreachable", ["F()", "return", "unreachable"], ["returns", "reaches what it says is unreachable"]],
  [
    "the sign of zero",
    ["F(x: f64): f64", "z: f64 := 0.0; y: f64 := x + z; return y", "return x"],
    ["returns 0.0", "returns -0.0"],
  ],
])("%s is refuted", (_, routines, [before, after]) => {
  expect(refutation(...routines)).toMatchObject({ before, after });
});

const counting = "goto b1; b1:; i: i64 := phi(b0: 0, b1: j); j: i64 := i + 1; if j = 0 goto b2 else b1; b2:; return";

test.each([
  [
    "an index that runs from one global into another",
    "F(i: i64): i32",
    "i32[@b] := 1; p: i64 := @a + i; i32[p] := 2; x: i32 := i32[@b]; return x",
    "i32[@b] := 1; p: i64 := @a + i; i32[p] := 2; return 1",
  ],
  ["a load outside its global", "F()", "x: i32 := i32[@a + 16]; y: i32 := 1 sdiv x; return", "return"],
  ["a slot that was never written", "F(): i32", `${slot}; x: i32 := i32[p]; return x`, "return 5"],
  [
    "a branch on such a slot",
    "F(): i32",
    `${slot}; x: i32 := i32[p]; if x = 5 goto b1 else b2; b1:; return 1; b2:; return 0`,
    "return 1",
  ],
  [
    "a copy of such a slot",
    "F()",
    `${slot}; u8[p] := 1; x: i64 := i64[p]; i64[@a] := x; return`,
    "i64[@a] := 257; return",
  ],
  ["a slot's address", "F(): i64", `${slot}; x: i64 := p shr 4; return x`, `${twoSlots}; x: i64 := p shr 4; return x`],
  [
    "a slot that has moved, and that a callee changes",
    "F(): i32",
    `${slot}; i64[@a] := p; call G(); x: i32 := i32[p]; return x`,
    `${twoSlots}; i64[@a] := p; call G(); x: i32 := i32[p]; return x`,
  ],
  [
    "a slot that no callee can see",
    "F(): i32",
    `${slot}; i32[p] := 3; call G(); x: i32 := i32[p]; return x`,
    "call G(); return 3",
  ],
  [
    "the payload of a computed NaN",
    "F(x: f64): i64",
    "one: f64 := 1.0; y: f64 := x * one; f64[@a] := y; z: i64 := bits y; return z",
    "m: f64 := neg x; y: f64 := neg m; f64[@a] := y; z: i64 := bits y; return z",
  ],
  ["a real that is too large to truncate", "F(): i64", "x: f64 := 1e30; y: i64 := trunc x; return y", "return 0"],
  ["a switch out of range", "F(x: i32): i32", "switch x goto b1; b1:; return 0", "return x"],
  ["what follows unreachable", "F(): i32", "unreachable", "return 3"],
  ["a loop that is only slow", "F()", "return", counting],
  ["a slow loop that is dropped", "F()", counting, "return"],
  [
    "a global across the signalling of an error of reals",
    "F(x: f64): i32",
    "r: f64 := call System.SignalDouble(0, x, x); y: i32 := i32[@a]; return y",
    "y: i32 := i32[@a]; r: f64 := call System.SignalDouble(0, x, x); return y",
  ],
])("nothing is concluded from %s", (_, heading, before, after) => {
  expect(refutation(heading, before, after)).toBeUndefined();
});

test.each([
  ["sext16", "t: i32 := s + k"],
  ["zext8", "t: i32 := call G(k)"],
])("a counter that is cut by %s is refuted, after many rounds", (conversion, use) => {
  const loop = (counter: string) =>
    `goto b1; b1:; i: i32 := phi(b0: 0, b2: j); s: i32 := phi(b0: 0, b2: t); if i < n goto b2 else b3; b2:; k: i32 := ${counter}; ${use}; j: i32 := i + 1; goto b1; b3:; return s`;
  expect(refute(suspicion("F(n: i32): i32", loop("i + 0"), loop(`${conversion} i`)))).toBeDefined();
});

test("the program's own callees are really run", () => {
  const twice = "routine Twice(x: i32): i32; b0:; y: i32 := x + x; return y";
  const against = (after: string) => refutation("F(x: i32): i32", "y: i32 := call Twice(x); return y", after, twice);
  expect(against("y: i32 := x shl 1; return y")).toBeUndefined();
  expect(against("y: i32 := x shl 2; return y")).toBeDefined();
});

test("a guess that aims an index at another global is not borne out", () => {
  const { pair } = suspicion(
    "F(i: i64): i32",
    "i32[@b] := 1; p: i64 := @a + i; i32[p] := 2; x: i32 := i32[@b]; return x",
    "i32[@b] := 1; p: i64 := @a + i; i32[p] := 2; return 1",
  );
  const layout = layoutOf(pair);
  const replay = (index: number) =>
    new Sandbox(pair, layout).replay({ args: [BigInt.asUintN(64, BigInt(index))], memory: new Map(), calls: [] }, 1000);
  expect(replay(4).isAgreed).toBe(true);
  expect(replay(layout.symbol("b") - layout.symbol("a"))).toMatchObject({ isAgreed: false, difference: undefined });
});

describe.runIf(runsNow(false)).each(targets)("for %s", (target) => {
  const source = `{$mode objfpc} type TPair = record Tag: Byte; Value: Double end;
    var Pairs: array[1..4] of TPair; Total: Extended; threadvar Own: LongInt;
    function Halved(x: Single): Single; begin Result := -x / 2 end;
    procedure Add(const Name: AnsiString; var Count: LongInt); noinline;
    var I: LongInt; Pair: TPair;
    begin
      for I := 1 to Count mod 5 do begin Pair := Pairs[I]; Total := Total + Halved(Pair.Value) end;
      Read(I); WriteLn(Name + '!', I div 10); Count := Length(Name)
    end;
    var n: LongInt; begin Add('a', Own); Add('b', n) end.`;

  test("no pass of the compiler is refuted", () => {
    const changes = [...changedRoutines(openText(source, { target }))];
    expect(changes.length).toBeGreaterThan(15);
    for (const { pass, name, suspicion } of changes) expect(refute(suspicion, 30), `${pass}: ${name}`).toBeUndefined();
  });
});

test.each(["two-to-the-31-as-immediate", "remainder-never-overflows"])(
  "%s is refuted in the back end's own interpreter",
  (name) => {
    const { pass, target, witness } = mutantNamed(name);
    const changes = [...changedRoutines(openText(witness.source, { target, changes: [withMutant(name)] }))];
    const { suspicion } = changes.find((change) => change.pass === pass && change.name === "F");
    expect(refute(suspicion)).toMatchObject({ arguments: [{ value: expect.stringMatching(/\d{10}/) }], line: 1 });
  },
);
