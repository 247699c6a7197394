import type { Instruction } from "../../../languages/generated/PhiFree.ts";

const kinds = ["Int", "Real", "SymbolAddress", "SlotAddress", "ThreadAddress"] as const;

/** An instruction that both back ends would rather repeat at each use than keep in a register. */
export type Constant = Extract<Instruction, { kind: (typeof kinds)[number] }>;

const kindSet: ReadonlySet<string> = new Set(kinds);

export const isConstant = (node: Instruction): node is Constant => kindSet.has(node.kind);
