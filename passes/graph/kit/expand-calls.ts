/** The mechanics of inlining: a call's block is cut in two, and a copy of the callee's blocks goes between. */

import type { InlinedCalls } from "../../../languages/data/inlined-calls.ts";
import * as ssa from "../../../languages/generated/Ssa.ts";
import { mapTargets } from "../../../languages/graph/flow.ts";
import { remake, resultOf } from "../../../languages/graph/operands.ts";
import { identityTable, none, table } from "../../../languages/graph/tables.ts";
import type { BlockId, RegisterId } from "../../../languages/kit/ids.ts";
import { inCopy } from "../../../languages/kit/sources.ts";
import { dropUnreachable, mapPhis, mapSources, Registers, withBlocks, withBody } from "./editing.ts";

/** A routine, and the calls that have been expanded in it. */
export interface Expanded {
  readonly routine: ssa.Routine;
  readonly calls: InlinedCalls;
}

export interface Callee extends Expanded {
  /** The runtime's spans are not in the program's sources, so its instructions take the span of the call. */
  readonly fromLibrary: boolean;
}

export function expandCalls(original: Expanded, choose: (call: ssa.Call, block: BlockId) => Callee | null): Expanded {
  const { routine } = original;
  let caller: Caller | undefined;
  routine.blocks.forEach((block, number) => {
    let piece = number;
    let start = 0;
    let results: ssa.Instruction[] = [];
    for (let index = 0; index < block.body.length; index++) {
      const call = block.body[index];
      if (call.kind !== "Call") continue;
      const callee = choose(call, number);
      if (callee === null || !fits(call, routine, callee.routine)) continue;
      caller ??= new Caller(original);
      const entry = ssa.Jump(caller.blocks.length, call.span);
      caller.blocks[piece] = withBody(block, results.concat(block.body.slice(start, index)), entry);
      results = caller.copyIn(callee, call);
      piece = caller.blocks.push(block) - 1;
      start = index + 1;
    }
    if (caller === undefined || piece === number) return;
    caller.blocks[piece] = ssa.Block(results.concat(block.body.slice(start)), block.end, block.span);
    caller.lastPiece[number] = piece;
  });
  if (caller === undefined) return original;
  const { blocks, lastPiece, registers, slots, calls } = caller;
  for (let number = 0; number < lastPiece.length; number++) {
    blocks[number] = mapPhis(blocks[number], (phi) => mapSources(phi, (source) => lastPiece[source]));
  }
  return { routine: withBlocks(routine, dropUnreachable(blocks), registers, slots), calls };
}

/** A call through a cast procedural value, once its target is known, may disagree with that target. */
export const fits = ({ args, to }: ssa.Call, { registerTypes }: ssa.Routine, callee: ssa.Routine): boolean =>
  args.length === callee.parameters.length &&
  args.every((argument, index) => registerTypes[argument] === callee.registerTypes[callee.parameters[index]]) &&
  (to === null || registerTypes[to] === callee.result);

class Caller {
  readonly blocks: ssa.Block[];
  readonly slots: ssa.Slot[];
  readonly registers: Registers;
  readonly calls: ssa.Relocation[];
  /** For each original block, the block that now has its ending. */
  readonly lastPiece: number[];

  constructor({ routine, calls }: Expanded) {
    this.calls = calls.slice();
    this.blocks = routine.blocks.slice();
    this.slots = routine.slots.slice();
    this.registers = new Registers(routine);
    this.lastPiece = identityTable(routine.blocks.length);
  }

  /** Appends the callee's blocks, which return to the block after them. Gives the phi that collects their result. */
  copyIn(callee: Callee, call: ssa.Call): ssa.Instruction[] {
    const { routine } = callee;
    const { blocks, slots, registers } = this;
    const [firstBlock, firstSlot] = [blocks.length, slots.length];
    const copies = table(routine.registerTypes.length, none);
    routine.parameters.forEach((parameter, index) => {
      copies[parameter] = call.args[index];
    });
    const copyOf = (register: RegisterId): number => {
      if (register === none) return none;
      if (copies[register] === none)
        copies[register] = registers.add(routine.registerTypes[register], routine.registerNames[register]);
      return copies[register];
    };
    const shifted = (block: BlockId): number => firstBlock + block;
    const moved = this.noteCall(callee, call);
    const copy = (original: ssa.Instruction): ssa.Instruction => {
      const made = remake(original, copyOf, copyOf(resultOf(original)), moved(original.span));
      if (made.kind === "SlotAddress") return ssa.SlotAddress(made.to, firstSlot + made.slot, made.span);
      return made.kind === "Phi" ? mapSources(made, shifted) : made;
    };

    const returning: number[] = [];
    const returned: number[] = [];
    for (const { name, size, align, span } of routine.slots) slots.push(ssa.Slot(name, size, align, moved(span)));
    for (const block of routine.blocks) {
      const body = block.body.map(copy);
      let end = mapTargets(remake(block.end, copyOf, none, moved(block.end.span)), shifted);
      if (end.kind === "Return") {
        returning.push(blocks.length);
        returned.push(end.value ?? none);
        end = ssa.Jump(shifted(routine.blocks.length), end.span);
      }
      blocks.push(ssa.Block(body, end, moved(block.span)));
    }
    return call.to === null ? [] : [ssa.Phi(call.to, returning, returned, call.span)];
  }

  /** Gives the new copy a number, and those inside it the next ones. The result takes a span into the new copy. */
  private noteCall({ routine, calls, fromLibrary }: Callee, call: ssa.Call): (span: number) => number {
    const hasNoLines = fromLibrary || (routine.span === 0 && calls.length === 0);
    if (hasNoLines) return () => call.span;
    const note = (callee: string, span: number): number =>
      this.calls.push(ssa.Relocation(8 * this.calls.length, callee, 0, span));
    const copy = note(routine.name, call.span);
    const moved = (span: number): number => (span === 0 ? call.span : inCopy(span, copy));
    for (const { symbol, span } of calls) note(symbol, moved(span));
    return moved;
  }
}
