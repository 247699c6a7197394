/** Puts callees' bodies in place of calls, which by the meaning of a call changes nothing. */

import * as graph from "../../../languages/generated/AnyGraph.ts";
import { remake, resultOf, retarget } from "../../../languages/generated/GraphOperands.ts";
import { type BlockId, none, type RegisterId } from "../../../languages/kit/ids.ts";
import type { Node } from "../../../languages/kit/node.ts";

export interface Callee {
  readonly routine: graph.Routine;
  /** The runtime's spans are not in the program's files, so its instructions take the call's. */
  readonly isLibrary: boolean;
}

const takes = (callee: graph.Routine, { args, to }: graph.Call, { registerTypes }: graph.Routine): boolean =>
  String(args.map((argument) => registerTypes[argument])) ===
    String(callee.parameters.map((each) => callee.registerTypes[each])) &&
  (to === null || registerTypes[to] === callee.result);

/** Arguments and results are passed by copies. A callee's slots join its caller's, where they hold any bytes at first. */
export function unfold(caller: graph.Routine, calleeOf: (call: graph.Call) => Callee | undefined): graph.Routine {
  const [blocks, slots] = [[...caller.blocks], [...caller.slots]];
  const [registerTypes, registerNames] = [[...caller.registerTypes], [...caller.registerNames]];

  /** Appends a copy of the callee, which returns to the block after it; gives the instructions that enter it. */
  function append(call: graph.Call, { routine, isLibrary }: Callee): graph.Instruction[] {
    const [firstBlock, firstSlot, firstRegister] = [blocks.length, slots.length, registerTypes.length];
    const spanOf = ({ span }: Node): number => (isLibrary || span === 0 ? call.span : span);
    const renamed = (register: RegisterId): RegisterId => (register === none ? none : firstRegister + register);
    const moved = (block: BlockId): BlockId => firstBlock + block;
    const copy = (original: graph.Instruction): graph.Instruction => {
      const node = remake(original, renamed, renamed(resultOf(original)), spanOf(original));
      if (node.kind === "SlotAddress") return { ...node, slot: firstSlot + node.slot };
      return node.kind === "Phi" ? { ...node, sources: node.sources.map(moved) } : node;
    };
    for (const slot of routine.slots) slots.push({ ...slot, span: spanOf(slot) });
    for (const type of routine.registerTypes) registerTypes.push(type);
    for (const name of routine.registerNames) registerNames.push(name);
    for (const block of routine.blocks) {
      const [body, end] = [block.body.map(copy), retarget(remake(block.end, renamed, none, spanOf(block.end)), moved)];
      if (end.kind === "Return" && end.value !== null && call.to !== null)
        body.push(graph.Copy(call.to, end.value, end.span));
      blocks.push({
        ...block,
        body,
        end: end.kind === "Return" ? graph.Jump(moved(routine.blocks.length), end.span) : end,
      });
    }
    return routine.parameters.map((parameter, index) => graph.Copy(renamed(parameter), call.args[index], call.span));
  }

  const lastPieces = caller.blocks.map((block, number) => {
    let [piece, body]: [BlockId, graph.Instruction[]] = [number, []];
    for (const node of block.body) {
      const callee = node.kind === "Call" ? calleeOf(node) : undefined;
      if (node.kind !== "Call" || !callee || !takes(callee.routine, node, caller)) body.push(node);
      else {
        const end = graph.Jump(blocks.length, node.span);
        blocks[piece] = { ...block, body: [...body, ...append(node, callee)], end };
        [piece, body] = [blocks.push(block) - 1, []];
      }
    }
    blocks[piece] = { ...block, body };
    return piece;
  });
  if (blocks.length === caller.blocks.length) return caller;
  for (const number of lastPieces.keys()) {
    const body = blocks[number].body.map((node) =>
      node.kind === "Phi" ? { ...node, sources: node.sources.map((source) => lastPieces[source]) } : node,
    );
    blocks[number] = { ...blocks[number], body };
  }
  return { ...caller, blocks, slots, registerTypes, registerNames };
}
