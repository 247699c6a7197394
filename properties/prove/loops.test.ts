/** The passes on loops are proved, and their results are not once a detail is wrong. */
import { describe, expect, test } from "vitest";
import { targets } from "../../languages/facts/target.ts";
import { languageBreach } from "../../passes/driver/checking.ts";
import { Compilation } from "../../passes/driver/compilation.ts";
import { plainLoops } from "../../passes/graph/testing/plain-loops.ts";
import { optimised, stageFromText } from "../../passes/graph/testing/text.ts";
import { loadSolver } from "../../tools/host/z3.ts";
import { openText } from "../../tools/index.ts";
import { Dice } from "../generator/dice.ts";
import { runsNow, shareOf } from "../testing/effort.ts";
import { prove } from "./prove.ts";
import { proveRoutine } from "./prove-routine.ts";
import { Versions } from "./prove-versions.ts";
import { refute } from "./replay/index.ts";
import { suspicionOn } from "./testing/changes.ts";
import { withSlip } from "./testing/slips.ts";

const solver = await loadSolver();

function proofOf(before: string, after: string) {
  const versions = new Versions(stageFromText(before), stageFromText(after));
  const [old, now] = [versions.before, versions.after].map((version) => version.graphNamed("F"));
  // As when a run has shown a difference, so that a wrong routine costs little.
  return proveRoutine({ before: old, after: now, context: versions.context }, solver, () => true);
}

test.runIf(runsNow(true)).each(Object.entries(plainLoops))("%s is proved on its plainest case", (pass, before) => {
  expect(proofOf(before, optimised(pass, before))).toEqual({ status: "proved" });
});

/** `p` and `q` are the addresses of element `i` of two arrays. The body ends in block `latch`, and sets `t` from `s`. */
const overArrays = (body: string, latch = 1) =>
  `routine F(a: i64, b: i64, n: i32, x: i32): i32; b0:; goto b1
   b1:; h: i32 := phi(b0: -1, b${latch}: i); s: i32 := phi(b0: x, b${latch}: t); i: i32 := h + 1; w: i64 := sext32 i
   o: i64 := w shl 2; p: i64 := a + o; q: i64 := b + o; ${body}; if i >= n goto b${latch + 1} else b1
   b${latch + 1}:; return t; b${latch + 2}:; unreachable`.replace(/;\s*/g, "\n");

const copy = overArrays("v: i32 := i32[q]; i32[p] := v; t: i32 := s + 1");
const checked = overArrays("v: i32 := i32[q]; if v >=u 100 goto b4 else b2; b2:; i32[p] := v; t: i32 := s + v", 2);
const least = overArrays("v: i32 := i32[q]; t: i32 := if v < s then v else s");
const inRange = overArrays(
  "m: i32 := i32[b]; if i >=u m goto b4 else b2; b2:; i32[p] := x; t: i32 := s + m",
  2,
).replace("unreachable", "call Fail(201)\nunreachable");

/** A name, a pass, its input, a part of what it gives, what would be wrong there, and the doubt that this raises. */
const slips = [
  ["arrays that are too near", "vectorise", copy, />=u 31/, ">=u 27", "store to what another round uses"],
  ["a round too many", "vectorise", copy, /\+ -8/, "+ -6", "may not do the rounds|counter may wrap"],
  ["a counter that is handed back wrong", "vectorise", copy, /(:= i) \+ (%\d+)/, "$1 - $2", "may access"],
  [
    "a load beyond the elements",
    "vectorise",
    least,
    /(%\d+): i32x4 := i32x4\[(%\d+) \+ 16\]/,
    "$&\nmore: i32x4 := i32x4[$2 + 20]",
    "may access",
  ],
  [
    "a test that returns",
    "vectorise",
    copy,
    /(if %\d+ <u 1073741824 goto b\d+ else) b\d+(.*)/s,
    "$1 b99$2\nb99:\nreturn x",
    "ends the routine",
  ],
  ["a store too few", "vectorise", copy, /i32x4\[%\d+ \+ 16\] := .*/, "", "memory may differ"],
  ["a lane that is not checked", "vectorise", checked, /= 65535/, ">= 4095", "may not do the rounds"],
  ["a lane that is left out of a sum", "vectorise", checked, /lane 3/, "lane 2", "register may differ"],
  ["a minimum without signs", "vectorise", least, /smin/, "umin", "register may differ"],
  ["a minimum that starts too low", "vectorise", least, /2147483647/, "2147483646", "register may differ"],
  [
    "a last round that is not checked",
    "version-loops",
    inRange,
    /(if %\d+) <u (m\S*)/,
    "$1 <=u $2",
    "check .* may fail",
  ],
  ["a length that a store may reach", "version-loops", inRange, /if (%\d+) >=u %\d+/, "if $1 >=u 1", "store to what"],
  [
    "a test that may fault",
    "version-loops",
    inRange,
    /(m\.\d+): i32 := i32\[b\]/,
    "$&\nmore: i32 := i32[b + 4]",
    "may fault",
  ],
  [
    "a wide counter that starts wrong",
    "widen-counters",
    copy,
    /(i64 := phi\(b0: )[^,]+/,
    "$14294967295",
    "a run shows",
  ],
  ["a stride that is wrong", "reduce-strength", plainLoops["reduce-strength"], /1 \* x/, "2 * x", "a run shows"],
  [
    "a check that the last round fails",
    "propagate-ranges",
    plainLoops["propagate-ranges"],
    />= 9/,
    ">= 10",
    "a run shows",
  ],
] as const;

describe.each(shareOf(slips, 2))("%s", (_, pass, before, part, wrong, doubt) => {
  test("is not proved, though the pass is", () => {
    const after = optimised(pass, before);
    expect(proofOf(before, after)).toEqual({ status: "proved" });
    expect(after).toMatch(part);
    const { status, reason } = proofOf(before, after.replace(part, wrong));
    expect(status).toBe("unknown");
    expect(reason).toMatch(new RegExp(doubt));
  });
});

test.runIf(runsNow(false)).each([
  ["vectorise", checked],
  ["version-loops", inRange],
])("what %s gives, with one instruction changed at random, is not proved if a run tells it apart", (pass, text) => {
  const [before, sound] = [text, optimised(pass, text)].map((each) => stageFromText(each));
  const language = sound.builtInLanguage.name;
  const seen = { proved: 0, unknown: 0 };
  for (let seed = 0; seed < 20; seed++) {
    const slipped = withSlip(sound.program.definitions[0], language, new Dice(seed));
    const after =
      slipped && new Compilation(sound.plan, { ...sound.program, definitions: [slipped.routine] }, sound.done);
    if (!after || languageBreach(after)) continue;
    const { context } = new Versions(before, after);
    const { status } = proveRoutine(
      { before: before.program.definitions[0], after: slipped.routine, context },
      solver,
      () => true,
    );
    seen[status]++;
    if (status === "proved") expect(refute(suspicionOn(before, after, "F"), 30), slipped.slip).toBeUndefined();
  }
  expect(Math.min(seen.proved, seen.unknown)).toBeGreaterThan(0);
});

test.runIf(runsNow(false)).each(targets)("a routine with vectors is proved through every pass, for %s", (target) => {
  const source = `function F(var a: array of Byte; const b: array of Byte): LongInt; noinline;
    var i: LongInt; begin F := 0;
    for i := 0 to High(a) do begin if b[i] > 100 then a[i] := b[i] shr 1 else a[i] := 7; F := F + b[i] end end;
    var x, y: array[0..99] of Byte; begin WriteLn(F(x, y)) end.`;
  const { passes } = prove(openText(source, { target }), solver, { only: (symbol) => symbol === "F" });
  const statuses = Object.fromEntries(passes.map(({ name, routines }) => [name, routines[0].status]));
  expect(statuses.vectorise).toBe("proved");
  expect(new Set(Object.values(statuses))).toEqual(new Set(["proved", "unchanged"]));
});
