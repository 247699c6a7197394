import { never } from "./never.ts";

export const slotsHaveAddresses = never(
  "only-slots-have-addresses",
  "A slot is reached only through its address, and a variable never.",
  (node, { locals }) => {
    if (node.kind !== "Local" && node.kind !== "SlotAddress") return false;
    const { kind, name } = locals[node.local];
    return (kind === "Slot") !== (node.kind === "SlotAddress") && `${name} is a ${kind}, but is used as a ${node.kind}`;
  },
);
