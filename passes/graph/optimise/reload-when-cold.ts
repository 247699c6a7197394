/**
 * x := f64[p]; y := x * k; if y is finite goto on else cold   cold: call Signal(mul, x, k)
 *   =>   ...   cold: z := f64[p]; call Signal(mul, z, k)
 *
 * The runtime repeats a formula that has failed, and so needs its operands. If it loads them again, the usual path is
 * their only user: they need no register, and can be memory operands. This comes last, since `reuse-loads` would undo it.
 */
import { Reloaded } from "../../../languages/generated/Reloaded.ts";
import * as ssa from "../../../languages/generated/Ssa.ts";
import { successorsOf } from "../../../languages/graph/flow.ts";
import { mapOperands, remake, resultOf } from "../../../languages/graph/operands.ts";
import type { BlockId, RegisterId } from "../../../languages/kit/ids.ts";
import { streamingPass } from "../../driver/pass.ts";
import { mayWrite, signalsReal } from "../analysis/effects.ts";
import { flowOf } from "../analysis/flow.ts";
import { Registers, withBlocks, withBody } from "../kit/editing.ts";
import { eachRoutine } from "../kit/routine-pass.ts";

export const reloadWhenCold = streamingPass({
  name: "reload-when-cold",
  summary: "Loads the operands of a failed formula on reals again, so that the usual path need not keep them.",
  from: ssa.Ssa,
  to: Reloaded,
  start: (tables) => eachRoutine(tables, (routine: ssa.Routine) => (hasReals(routine) ? reload(routine) : routine)),
});

const hasReals = ({ registerTypes }: ssa.Routine): boolean =>
  registerTypes.includes("f64") || registerTypes.includes("f32");

function reload(routine: ssa.Routine): ssa.Routine {
  const { order, predecessors } = flowOf(routine.blocks);
  const blocks = routine.blocks.slice();
  const registers = new Registers(routine);
  /** The blocks that signal, and that only this one leads to. */
  const signallersAfter = (block: BlockId): BlockId[] =>
    successorsOf(blocks[block].end).filter((next) => {
      const { body } = blocks[next];
      return predecessors[next].length === 1 && body.some(signalsReal) && body[0].kind !== "Phi";
    });

  for (const block of order) {
    for (const first of signallersAfter(block)) {
      const repeater = new Repeater(blocks[block].body, registers);
      if (!repeater.hasLoads) continue;
      // Where exceptions can be caught, a test for one follows each step of the formula.
      const steps = new Set([first]);
      for (const step of steps) {
        const body = blocks[step].body.map((node) => (signalsReal(node) ? mapOperands(node, repeater.operand) : node));
        blocks[step] = withBody(blocks[step], body);
        for (const next of signallersAfter(step)) steps.add(next);
      }
      blocks[first] = withBody(blocks[first], [...repeater.instructions, ...blocks[first].body]);
    }
  }
  return registers.types.length > routine.registerTypes.length ? withBlocks(routine, blocks, registers) : routine;
}

/** How many instructions of an address are repeated too, so that the usual path can still fold them into its load. */
const addressDepth = 2;

/** Repeats those of a block's loads that no store or call follows. */
class Repeater {
  readonly instructions: ssa.Instruction[] = [];
  readonly hasLoads: boolean;
  private readonly registers: Registers;
  private readonly definitions: ReadonlyMap<RegisterId, ssa.Instruction>;
  private readonly copies = new Map<RegisterId, RegisterId>();

  constructor(body: readonly ssa.Instruction[], registers: Registers) {
    const last = body.slice(body.findLastIndex(mayWrite) + 1);
    this.registers = registers;
    this.definitions = new Map(last.map((node) => [resultOf(node), node]));
    this.hasLoads = last.some(isLoadOfReal);
  }

  readonly operand = (register: RegisterId): RegisterId => {
    const load = this.definitions.get(register);
    return load && isLoadOfReal(load) ? this.repeat(load, addressDepth) : register;
  };

  private repeat(node: ssa.Instruction, depth: number): RegisterId {
    const known = this.copies.get(resultOf(node));
    if (known !== undefined) return known;
    const term = (register: RegisterId): RegisterId => {
      const part = this.definitions.get(register);
      const isFolded = part?.kind === "Binary" && (part.operator === "add" || part.operator === "shl");
      return isFolded && depth > 0 ? this.repeat(part, depth - 1) : register;
    };
    const to = this.registers.like(resultOf(node));
    this.copies.set(resultOf(node), to);
    this.instructions.push(remake(node, term, to));
    return to;
  }
}

const isLoadOfReal = (node: ssa.Instruction): boolean =>
  node.kind === "Load" && (node.cell === "f64" || node.cell === "f32");
