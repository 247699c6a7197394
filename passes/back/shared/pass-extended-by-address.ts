/**
 * y: f80 := call F(x: f80)  =>  [slot a] := x; call F(slot r, slot a); y := f80[slot r]
 *
 * Neither target has a register that can carry 80 bits into a routine. This comes after the optimisers, so that to them
 * an Extended is a value like any other.
 */
import { NarrowCalls } from "../../../languages/generated/NarrowCalls.ts";
import * as graph from "../../../languages/generated/PhiFree.ts";
import { streamingPass } from "../../driver/pass.ts";
import { eachRoutine } from "../../graph/kit/routine-pass.ts";
import { ExtendedSlots } from "./extended-slots.ts";

export const passExtendedByAddress = streamingPass({
  name: "pass-extended-by-address",
  summary: "Passes and returns each Extended through memory.",
  from: graph.PhiFree,
  to: NarrowCalls,
  start: (tables, { options }) =>
    eachRoutine(tables, (routine: graph.Routine) =>
      routine.registerTypes.includes("f80") ? byAddress(routine, new ExtendedSlots(routine, options.target)) : routine,
    ),
});

function byAddress(routine: graph.Routine, slots: ExtendedSlots): graph.Routine {
  const entry: graph.Instruction[] = [];
  const resultAddress = routine.result === "f80" ? slots.newPointer("resultAddress") : null;
  const parameters = routine.parameters.map((parameter) => {
    if (!slots.isExtended(parameter)) return parameter;
    const address = slots.newPointer(`${routine.registerNames[parameter]}Address`);
    entry.push(graph.Load(parameter, "f80", address, 0, routine.span));
    return address;
  });

  function call(original: graph.Call | graph.CallIndirect, body: graph.Instruction[]): void {
    const { to, span } = original;
    // A callee copies its arguments on entry, so all calls can share the slots.
    const args = original.args.map((argument, index) => {
      if (!slots.isExtended(argument)) return argument;
      const address = slots.addressOf(`argument${index + 1}`, body, span);
      body.push(graph.Store("f80", address, 0, argument, span));
      return address;
    });
    if (to === null || !slots.isExtended(to)) body.push({ ...original, args });
    else {
      const address = slots.addressOf("result", body, span);
      body.push({ ...original, to: null, args: [address, ...args] }, graph.Load(to, "f80", address, 0, span));
    }
  }

  const blocks = routine.blocks.map((block, number) => {
    const { end } = block;
    const body = number === 0 ? entry : [];
    for (const instruction of block.body) {
      if (instruction.kind === "Call" || instruction.kind === "CallIndirect") call(instruction, body);
      else body.push(instruction);
    }
    if (end.kind !== "Return" || end.value === null || resultAddress === null) return { ...block, body };
    body.push(graph.Store("f80", resultAddress, 0, end.value, end.span));
    return { ...block, body, end: graph.Return(null, end.span) };
  });
  const changed = { ...routine, ...slots.tables, blocks, parameters };
  return resultAddress === null ? changed : { ...changed, parameters: [resultAddress, ...parameters], result: null };
}
