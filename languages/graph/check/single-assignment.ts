import type * as graph from "../../generated/AnyGraph.ts";
import type { BlockId, RegisterId } from "../../kit/ids.ts";
import type { Violation } from "../../kit/invariant.ts";
import { forEachOperand, resultOf } from "../operands.ts";
import { none } from "../tables.ts";
import { listed, nameOf, ofRoutinesAlone } from "./checking.ts";
import { dominanceIn } from "./dominance.ts";

function firstFault(routine: graph.Routine): Violation | undefined {
  const { blocks, parameters, registerTypes } = routine;
  // Where each register is set. A parameter is, before the entry's first instruction.
  const homes = new Array<BlockId>(registerTypes.length).fill(none);
  const positions = new Array<number>(registerTypes.length).fill(-1);
  for (const parameter of parameters) homes[parameter] = 0;
  for (let block = 0; block < blocks.length; block++) {
    const { body } = blocks[block];
    for (let index = 0; index < body.length; index++) {
      const to = resultOf(body[index]);
      if (to === none) continue;
      if (homes[to] !== none) return { message: `${nameOf(routine, to)} is set twice`, node: body[index] };
      homes[to] = block;
      positions[to] = index;
    }
  }

  const dominates = dominanceIn(routine);
  let [block, index, unset] = [0, 0, none];
  const expectSet = (register: RegisterId, where: BlockId, before: number): void => {
    const home = homes[register];
    const isSet = home !== none && (home === where ? positions[register] < before : dominates(home, where));
    if (!isSet && unset === none) unset = register;
  };
  const expectSetHere = (register: RegisterId): void => expectSet(register, block, index);
  for (; block < blocks.length; block++) {
    const { body, end } = blocks[block];
    for (index = 0; index <= body.length; index++) {
      const node = index < body.length ? body[index] : end;
      // A phi reads each value at the end of the block that it comes from.
      if (node.kind !== "Phi") forEachOperand(node, expectSetHere);
      else for (const [nth, value] of node.values.entries()) expectSet(value, node.sources[nth], Infinity);
      if (unset !== none)
        return { message: `${nameOf(routine, unset)} may be read in block ${block} before it is set`, node };
    }
  }
  return undefined;
}

export const singleAssignment = ofRoutinesAlone(
  "single-assignment",
  "Each register is set once, at a point that dominates all its uses.",
  (routine) => listed(firstFault(routine)),
);
