/**
 * cmp a, [p + 8]; setl t; movzx t, t   =>   x := i32[p + 8]; t := a < x
 *
 * Each instruction becomes what the processor does for it, whatever `select-instructions` meant. Blocks keep their
 * numbers and spans. The flags, the physical registers and the x87's stack are followed only within a block.
 */
import * as graph from "../../../../languages/generated/AnyGraph.ts";
import type * as x86 from "../../../../languages/generated/Selected.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import { origin } from "../../../../languages/kit/node.ts";
import { isReal } from "../../../../languages/x86/registers.ts";
import { unliftable } from "../unliftable.ts";
import { binary, convert } from "./arithmetic.ts";
import { Builder } from "./builder.ts";
import { comparisonFor, type Flags } from "./flags.ts";
import { Operands } from "./operands.ts";
import { packed } from "./packed.ts";
import { constantOf } from "./real-pool.ts";
import { holdsReal, valueTypeOf } from "./registers.ts";
import { WideUnit } from "./wide.ts";
import { X87Stack } from "./x87.ts";

export function liftSelected(routine: x86.Routine, program: x86.Program): graph.Routine {
  const out = new Builder();
  const operands = new Operands(out, program);
  const { registers } = operands;
  const wide = new WideUnit(operands);
  const x87 = new X87Stack(operands);
  const first = routine.blocks[0].body.at(0);
  const parameters = (first?.kind === "Receive" ? first.parameters : []).map((each) => registers.homeOf(virtual(each)));
  let flags: Flags = null;

  function liftInstruction(node: x86.Instruction): void {
    switch (node.kind) {
      case "Move":
        operands.write(node.to, node.type, operands.read(node.from, node.type));
        break;
      case "Clear": {
        const type = node.to.kind === "Virtual" ? node.to.type : holdsReal(node.to) ? "f64" : "i64";
        const zero = type === "v128" ? out.vectors.constant(0n) : constantOf(out, type, 0n);
        wide.noteZero(zero);
        registers.write(node.to, type, zero);
        break;
      }
      case "Lea":
        if (node.address.base?.kind === "ThreadBase") unliftable("lea is given a segment, which it ignores");
        registers.write(node.to, node.type, operands.address(node.address, node.type));
        break;
      case "Convert":
        registers.write(node.to, node.type, convert(operands, node));
        break;
      case "Binary":
        operands.write(node.to, node.type, binary(operands, node));
        break;
      case "Scale":
        registers.write(node.to, node.type, out.binaryWith("mul", operands.read(node.from, node.type), node.factor));
        break;
      case "Unary":
        operands.write(node.to, node.type, out.unary(node.operator, operands.read(node.to, node.type)));
        break;
      case "SpreadSign":
        wide.spreadSign(node);
        break;
      case "Wide":
        wide.operate(node);
        break;
      case "Compare":
        flags = compare(node);
        break;
      case "SetIf":
        registers.write(node.to, "i8", out.truth(comparisonFor(out, flags, node.condition)));
        break;
      case "MoveIf": {
        // The load happens, and the upper half is cleared, whether the condition holds or not.
        const [moved, kept] = [operands.read(node.from, node.type), registers.read(node.to, node.type)];
        registers.write(node.to, node.type, out.select(comparisonFor(out, flags, node.condition), moved, kept));
        break;
      }
      case "Packed":
      case "PackedConvert":
      case "PackedShift":
      case "Shuffle":
      case "SignMask":
        registers.write(node.to, node.kind === "SignMask" ? "i32" : "v128", packed(operands, node));
        break;
      case "X87Load":
        x87.load(node);
        break;
      case "X87Store":
        x87.store(node);
        break;
      case "X87Operate":
        x87.operate(node);
        break;
      case "X87Compare":
        flags = x87.compare();
        break;
      case "Receive":
        if (node !== first) unliftable("the parameters are not received first");
        break;
      case "Invoke":
        invoke(node);
        break;
      default:
        node satisfies never;
    }
  }

  /** `test a, b` leaves the flags as `cmp (a and b), 0` does. */
  function compare({ operator, type, left, right }: x86.Compare): Flags {
    const [a, b] = [operands.read(left, type), operands.read(right, type)];
    if (operator === "cmp") return { left: a, right: b };
    return { left: a === b ? a : out.binary("and", a, b), right: out.int(valueTypeOf(type), 0) };
  }

  function invoke({ to, target, args, types }: x86.Invoke): void {
    x87.expectEmpty("a call");
    const values = args.map((argument, index) => operands.read(argument, types[index]));
    const type = to && virtual(to).type;
    const result = type && out.newRegister(valueTypeOf(type));
    if (target.kind === "SymbolAddress") out.emit(graph.Call(result, target.name, values));
    else out.emit(graph.CallIndirect(result, operands.read(target, "i64"), values));
    registers.forgetPhysical();
    if (to !== null && type !== null && result !== null) registers.write(to, type, result);
  }

  function liftEnding(end: x86.Ending): graph.Ending {
    switch (end.kind) {
      case "Jump":
        return graph.Jump(end.target);
      case "Branch": {
        const { relation, type, left, right } = comparisonFor(out, flags, end.condition);
        return graph.Branch(relation, type, left, right, end.whenTrue, end.whenFalse);
      }
      case "JumpTable":
        return graph.Switch(narrowIndex(out, registers.read(end.index, "i64")), end.targets);
      case "Return":
        return graph.Return(end.value && operands.read(end.value, end.type));
      case "Trap":
        return graph.Unreachable();
    }
  }

  const blocks = routine.blocks.map(({ body, end, span }) => {
    flags = null;
    for (const node of body) {
      origin.span = node.span;
      liftInstruction(node);
      if (spoilsFlags(node)) flags = null;
    }
    origin.span = end.span;
    const ending = liftEnding(end);
    x87.expectEmpty("the end of a block");
    registers.endBlock();
    return graph.Block(out.takeBody(), ending, span);
  });
  const { name, span } = routine;
  const slots = routine.slots.map((slot) => graph.Slot(slot.name, slot.size, slot.align, slot.span));
  return graph.Routine(name, "allowed", parameters, resultTypeOf(routine), out.types, out.names, slots, blocks, span);
}

const virtual = (register: x86.Register): x86.Virtual =>
  register.kind === "Virtual" ? register : unliftable("a parameter or a result is in a physical register");

/** Whether an instruction may leave the flags as no comparison would. */
function spoilsFlags(node: x86.Instruction): boolean {
  if (node.kind === "Clear") return !holdsReal(node.to);
  if (node.kind === "Binary") return !isReal(node.type);
  return ["Scale", "Unary", "SpreadSign", "Wide", "Invoke"].includes(node.kind);
}

/** An index that is out of range must stay so. */
function narrowIndex(out: Builder, index: RegisterId): RegisterId {
  const isNarrow = out.comparison("eq", out.binaryWith("shr", index, 32), out.int("i64", 0));
  return out.select(isNarrow, out.reinterpret("i32", index), out.int("i32", -1));
}

/** Only the returns tell it, so it is null for a function that has none. */
function resultTypeOf({ blocks }: x86.Routine): graph.ValueType | null {
  const types = new Set(
    blocks.flatMap(({ end }) => (end.kind === "Return" ? [end.value && valueTypeOf(end.type)] : [])),
  );
  if (types.size > 1) unliftable("the returns differ in type");
  return [...types].at(0) ?? null;
}
