import type { Framed } from "../../../languages/generated/Framed.ts";
import type { Invariant } from "../../../languages/kit/invariant.ts";
import { findFault } from "../../../languages/tree/check/never.ts";

/** A run would seldom show this: a slot that is too small does no harm until something is put beside it. */
export const slotsHoldTheirVariables: Invariant<Framed["parent"], Framed> = {
  name: "slots-hold-their-variables",
  summary: "A slot whose address is taken has the size and alignment of the variable that it replaces.",
  check(program, { before }) {
    const routines = new Map(before.definitions.map((definition) => [definition.name, definition]));
    let original: (typeof before.definitions)[number] | undefined;
    return findFault(program, (node, { types, locals }) => {
      if (node.kind === "Routine") original = routines.get(node.name);
      if (node.kind !== "SlotAddress" || original?.kind !== "Routine") return false;
      const [slot, variable] = [locals[node.local], original.locals[node.local]];
      if (slot.kind !== "Slot" || variable?.kind !== "Variable") return false;
      const { size, align } = types[variable.type];
      return (slot.size < size || slot.align < align) && `the slot of ${slot.name} does not hold its ${size} bytes`;
    });
  },
};
