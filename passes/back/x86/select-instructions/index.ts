/**
 * t1 = shl i, 2; t2 = add Table, t1; t3 = load t2; sum = add sum, t3  =>  add sum, [Table + i*4]
 *
 * This is the first pass that knows x86-64. It comes before `allocate-registers`, which must see the very instructions
 * that will run: folding changes which values need a register at all.
 *
 * Each block is read backwards. An instruction folds in whatever definitions of its operands it can, and a definition
 * is selected on its own only if some instruction still wants it in a register.
 */

import { NarrowCalls } from "../../../../languages/generated/NarrowCalls.ts";
import type * as graph from "../../../../languages/generated/PhiFree.ts";
import * as x86 from "../../../../languages/generated/Selected.ts";
import { isVectorInstruction } from "../../../../languages/graph/vectors.ts";
import type { BlockId, RegisterId } from "../../../../languages/kit/ids.ts";
import { streamingPass } from "../../../driver/pass.ts";
import { flowOf } from "../../../graph/analysis/flow.ts";
import { type Constant, isConstant } from "../../shared/constants.ts";
import { arrange, placesIn } from "../arrange.ts";
import { selectBinary, selectConvert, selectLoad, selectStore, selectUnary } from "./arithmetic.ts";
import { selectCompare, selectComparison, selectSelect } from "./comparisons.ts";
import { RealPool } from "./real-pool.ts";
import { Selector } from "./selector.ts";
import { hasEffect, Usage } from "./usage.ts";
import { selectVector, selectVectorStore } from "./vectors.ts";

export const selectInstructions = streamingPass({
  name: "select-instructions",
  summary: "Covers three-address code with x86-64 instructions and their addressing modes.",
  from: NarrowCalls,
  to: x86.Selected,
  start({ name, span }, _, newSummaries) {
    const reals = new RealPool(newSummaries("pool"));
    return {
      tables: x86.Program(name, [], span),
      map(definition) {
        if (definition.kind === "Data") return [definition];
        const routine = selectRoutine(definition, reals);
        return [...reals.takeAdded(), routine];
      },
    };
  },
});

function selectRoutine(routine: graph.Routine, reals: RealPool): x86.Routine {
  const { order, depth } = arrange(flowOf(routine.blocks));
  const places = placesIn(order, routine.blocks.length);
  const s = new Selector(routine, new Usage(routine, order), reals);
  const receive = x86.Receive(
    routine.parameters.map((parameter) => s.virtual(parameter)),
    routine.span,
  );
  const blocks = order.toReversed().map((number) => {
    const block = routine.blocks[number];
    s.code = [];
    s.stepBack(block.end);
    const end = selectEnding(s, block.end, places);
    s.code.reverse();
    selectBackwards(s, block.body);
    if (number === 0) s.emit(receive);
    return x86.Block(depth[number], s.code.reverse(), end, block.span);
  });
  return x86.Routine(routine.name, s.x87.slots, blocks.reverse(), routine.span);
}

/** Adds a body's code, last instruction first. */
function selectBackwards(s: Selector, body: readonly graph.Instruction[]): void {
  const { code } = s;
  for (let index = body.length - 1; index >= 0; index--) {
    const start = code.length;
    s.stepBack(body[index]);
    selectInstruction(s, body[index]);
    for (let low = start, high = code.length - 1; low < high; low++, high--) {
      const first = code[low];
      code[low] = code[high];
      code[high] = first;
    }
  }
}

function selectInstruction(s: Selector, instruction: graph.Instruction): void {
  if (instruction.kind === "Store") selectStore(s, instruction);
  else if (instruction.kind === "VectorStore") selectVectorStore(s, instruction);
  else if (instruction.kind === "Call" || instruction.kind === "CallIndirect") selectCall(s, instruction);
  else if (s.types[instruction.to] === "f80") {
    if (s.usage.definition[instruction.to] === null || isNeeded(s, instruction, instruction.to))
      s.x87.define(instruction.to, instruction);
  } else if (s.usage.definition[instruction.to] !== null) {
    if (isNeeded(s, instruction, instruction.to)) selectValue(s, s.virtual(instruction.to), instruction);
  } else {
    // A register with several definitions may be among its own operands.
    const to = s.virtual(instruction.to);
    const result = instruction.kind === "Copy" ? to : s.temporary(to.type, to.name);
    selectValue(s, result, instruction);
    if (result !== to) s.emit(x86.Move(to.type, to, result));
  }
}

function isNeeded(s: Selector, instruction: graph.Instruction, to: RegisterId): boolean {
  // Even a load that nothing uses may be there to fault.
  if (instruction.kind === "Load") return !s.isAbsorbed[to];
  return s.isWanted[to] ? !isConstant(instruction) && s.vectorConstant(to) === null : hasEffect(instruction);
}

type Computation = Exclude<graph.Instruction, graph.Store | graph.VectorStore | graph.Call | graph.CallIndirect>;

function selectValue(s: Selector, to: x86.Virtual, instruction: Computation): void {
  switch (instruction.kind) {
    case "Copy":
      s.copy(to, instruction.from);
      break;
    case "Binary":
      selectBinary(s, to, instruction);
      break;
    case "Unary":
      selectUnary(s, to, instruction);
      break;
    case "Convert":
      if (s.types[instruction.value] === "f80") s.x87.convert(to, instruction);
      else selectConvert(s, to, instruction);
      break;
    case "Compare":
      selectCompare(s, to, instruction);
      break;
    case "Select":
      selectSelect(s, to, instruction);
      break;
    case "Load":
      selectLoad(s, to, instruction.cell, s.addresses.memory(instruction.address, instruction.offset));
      break;
    default:
      if (isVectorInstruction(instruction)) selectVector(s, to, instruction);
      else s.makeConstant(to, instruction satisfies Constant);
  }
}

function selectCall(s: Selector, call: graph.Call | graph.CallIndirect): void {
  const target = call.kind === "Call" ? x86.SymbolAddress(call.name) : s.operand(call.address);
  const args = call.args.map((argument) => s.direct(argument));
  const types = call.args.map((argument) => s.typeOf(argument));
  const isConstantTarget = target.kind === "Immediate" && call.kind === "CallIndirect";
  const to = call.to === null ? null : s.virtual(call.to);
  s.emit(x86.Invoke(to, isConstantTarget ? s.register(call.address) : target, args, types));
}

function selectEnding(s: Selector, end: graph.Ending, places: readonly BlockId[]): x86.Ending {
  switch (end.kind) {
    case "Jump":
      return x86.Jump(places[end.target]);
    case "Branch":
      return x86.Branch(selectComparison(s, end), places[end.whenTrue], places[end.whenFalse]);
    case "Switch": {
      const index = s.temporary("i64");
      s.convert("unsigned", index, "i32", s.place(end.index));
      return x86.JumpTable(
        index,
        end.targets.map((target) => places[target]),
      );
    }
    case "Return":
      return end.value === null ? x86.Return("i64", null) : x86.Return(s.typeOf(end.value), s.operand(end.value));
    case "Unreachable":
      return x86.Trap();
  }
}
