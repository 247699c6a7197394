/** The live ranges that the register allocator works with, and where it puts each. */
import type * as x86 from "../../../languages/generated/Conventional.ts";
import { blockListings } from "../../../languages/x86/print/blocks.ts";
import { registerText } from "../../../languages/x86/print/operands.ts";
import { physical } from "../../../languages/x86/registers.ts";
import { allocateRegisters, chooseHomes } from "../../../passes/back/x86/allocate-registers/index.ts";
import { type LiveRange, unassigned } from "../../../passes/back/x86/allocate-registers/live-range.ts";
import { definitionsOf } from "../../../passes/driver/run-passes.ts";
import { chosenRoutine, type Wanted } from "./flow.ts";
import { flatten, type ShownLine } from "./lines.ts";
import type { Trace } from "./trace.ts";

export interface Range {
  /** The virtual registers that were merged into it. */
  readonly names: readonly string[];
  /** In lines of the listing. An instruction reads in the upper half of its line and writes in the lower. */
  readonly stretches: readonly { readonly from: number; readonly to: number }[];
}

export interface Allocation {
  readonly routine: string;
  readonly lines: readonly ShownLine[];
  /** The registers in use, then the spill slots. */
  readonly homes: readonly { readonly name: string; readonly isSlot: boolean; readonly ranges: readonly Range[] }[];
}

const mostLines = 2000;

/** The chart, or why there is none. */
export function allocation(trace: Trace, wanted: Wanted): Allocation | string {
  const { start } = trace;
  const index = start.plan.steps.findIndex(({ builtIn }) => builtIn === allocateRegisters);
  if (index < 0) return `The route to ${start.plan.setting.options.target} allocates no registers.`;
  if (start.plan.steps[index].isPlugin)
    return `A plug-in replaces ${allocateRegisters.name}, and keeps its own ranges.`;
  const before = trace.before(index + 1)?.skipUntaken();
  const program = before?.done === index ? before.program : undefined;
  if (!program) return `This program does not pass through ${allocateRegisters.name}.`;
  const routines = definitionsOf(program).filter((definition): definition is x86.Routine => "blocks" in definition);
  const routine = chosenRoutine(routines, wanted);
  if (!routine) return `There is no routine ${wanted.name} at this stage.`;
  const lines = blockListings(routine).flat().map(flatten);
  if (lines.length > mostLines) return `${routine.name} has more than ${mostLines} lines. Pick another routine.`;

  const { survey, ranges } = chooseHomes(routine);
  // Each block's label takes a line too.
  const lineAt = (position: number): number => position / 2 + survey.blockOf[position >> 1] + 1;
  const shown = (range: LiveRange): Range => ({
    names: survey.rangeOfVirtual.flatMap((own, number) =>
      own?.leader() === range ? [`%${own.name && `${own.name}.`}${number}`] : [],
    ),
    stretches: range.segments.flatMap((from, at) =>
      at % 2 === 0 ? [{ from: lineAt(from), to: lineAt(range.segments[at + 1] - 1) + 0.5 }] : [],
    ),
  });
  const inRegisters = physical.map((register) => ({
    name: registerText(register, "i64"),
    isSlot: false,
    ranges: ranges.filter((range) => range.register === register.number).map(shown),
  }));
  const spilled = ranges.filter(({ register }) => register === unassigned);
  const inSlots = [...new Set(spilled.map(({ slot }) => slot))].map((slot) => ({
    name: `spill ${slot}`,
    isSlot: true,
    ranges: spilled.filter((range) => range.slot === slot).map(shown),
  }));
  const homes = [...inRegisters, ...inSlots].filter((home) => home.ranges.length > 0);
  return { routine: routine.name, lines, homes };
}
