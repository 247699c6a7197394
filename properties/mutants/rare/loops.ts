/** Faults in loops: a counter that wraps, a round that is never reached in a short run, and what leaves a loop unsafely. */
import * as graph from "../../../languages/generated/AnyGraph.ts";
import { hoistInvariants } from "../../../passes/graph/optimise/hoist-invariants.ts";
import { promoteInLoops } from "../../../passes/graph/optimise/promote-in-loops.ts";
import { propagateConstants } from "../../../passes/graph/optimise/propagate-constants.ts";
import { tidyBlocks } from "../../../passes/graph/optimise/tidy-blocks.ts";
import { leaveSsa } from "../../../passes/graph/ssa/leave-ssa.ts";
import { hoisting, type MayLeave } from "../hoisting.ts";
import { type Mutant, mutantsFrom } from "../mutant.ts";
import { operating } from "./surgery.ts";
import { shownBy } from "./witness.ts";

const mutant = mutantsFrom<graph.Node>();

const isThroughUnwrittenParameter: MayLeave = (load, loopBody, { parameters }) =>
  load.kind === "Load" &&
  parameters.includes(load.address) &&
  loopBody.every((node) =>
    node.kind === "Store"
      ? node.address !== load.address && parameters.includes(node.address)
      : node.kind !== "Call" && node.kind !== "CallIndirect",
  );

export const loopMutants: readonly Mutant[] = [
  shownBy(
    mutant({
      name: "counter-assumed-not-negative",
      of: tidyBlocks,
      summary:
        "A counter that starts from 0 or more and only goes up is taken never to be negative, although it wraps.",
      input: operating({
        Branch(branch, routine) {
          const start = routine.counterIn(branch.left)?.start ?? -1n;
          const testsSign = ["lt", "ge"].includes(branch.relation) && routine.integerIn(branch.right) === 0n;
          return start >= 0n && testsSign && { ...branch, left: branch.right };
        },
      }),
    }),
    `procedure F(n: LongInt); noinline; var at: Int64;
    begin
      at := 0;
      repeat if at < 0 then WriteLn('wrapped'); at := at + $4000000000000000; n := n - 1 until n <= 0
    end;
    begin F(3) end.`,
  ),
  shownBy(
    mutant({
      name: "counter-range-not-widened",
      of: propagateConstants,
      summary: "A counter's range is judged from its first rounds, so its bits from the tenth up are taken to be 0.",
      input: operating({
        Binary(shift, routine) {
          const counter = routine.counterIn(shift.left);
          const isHigh = shift.operator === "shr" && (routine.integerIn(shift.right) ?? 0n) >= 10n;
          const startsLow = counter?.start === 0n && counter.step === 1n;
          return isHigh && startsLow && routine.replace(shift, routine.int(shift.type, 0));
        },
      }),
    }),
    `function F(n: Int64): Int64; noinline; var i, sum: Int64;
    begin i := 0; sum := 0; while i < n do begin sum := sum + i shr 12; i := i + 1 end; F := sum end;
    begin WriteLn(F(5000)) end.`,
    { needsManyRounds: true },
  ),
  shownBy(
    mutant({
      name: "promoted-word-not-wrapped",
      of: promoteInLoops,
      summary: "A Word that a loop holds in a register is not cut to 16 bits there, so it does not wrap.",
      output: operating({
        Convert(cut, routine) {
          const stored = routine.definitionOf(cut.value);
          const whole = stored?.kind === "Convert" && stored.conversion === "zext16" ? stored.value : cut.value;
          return cut.conversion === "zext16" && routine.isNew(cut.to) && routine.replace(cut, whole);
        },
      }),
    }),
    `var ticks: Word;
    function F(n: LongInt): LongInt; noinline; var sum: LongInt;
    begin sum := 0; repeat sum := sum + ticks; ticks := ticks + 1; n := n - 1 until n <= 0; F := sum end;
    begin ticks := 65535; WriteLn(F(2)) end.`,
  ),
  shownBy(
    mutant({
      name: "division-hoisted-past-guard",
      of: hoistInvariants,
      summary: "A division leaves its loop, and so goes ahead of the test that its divisor is not 0.",
      input: { Routine: hoisting((node) => node.kind === "Binary" && /^[su](div|rem)$/.test(node.operator)) },
    }),
    `function F(n: LongInt; a, b: QWord): QWord; noinline; var sum: QWord;
    begin sum := 0; repeat if b <> 0 then sum := sum + a div b; n := n - 1 until n <= 0; F := sum end;
    begin WriteLn(F(2, 7, 0)) end.`,
  ),
  shownBy(
    mutant({
      name: "load-hoisted-past-other-pointer",
      of: hoistInvariants,
      summary: "A load through one parameter leaves a loop that stores only through others.",
      input: { Routine: hoisting(isThroughUnwrittenParameter) },
    }),
    `procedure F(n: LongInt; var sum, step: LongInt); noinline;
    begin repeat sum := sum + step; n := n - 1 until n <= 0 end;
    var x: LongInt; begin x := 1; F(2, x, x); WriteLn(x) end.`,
  ),
  shownBy(
    mutant({
      name: "counter-copied-as-word",
      of: leaveSsa,
      summary: "The copy for a counter that starts at 0 or 1 moves only 16 bits, so it wraps after 65,536 rounds.",
      input: operating({
        Binary(next, routine) {
          const [counter, phi] = [routine.counterIn(next.left), routine.definitionOf(next.left)];
          const isStep = phi?.kind === "Phi" && phi.values.includes(next.to) && next.type === "i32";
          if (!isStep || counter?.step !== 1n || (counter.start !== 0n && counter.start !== 1n)) return undefined;
          const whole = routine.fresh("i32");
          return [{ ...next, to: whole }, graph.Convert(next.to, "zext16", "i32", whole)];
        },
      }),
    }),
    `function F(n: LongInt): LongInt; noinline; var count: LongInt;
    begin count := 0; repeat count := count + 1; n := n - 1 until n <= 0; F := count end;
    begin WriteLn(F(70000)) end.`,
    { needsManyRounds: true },
  ),
];
