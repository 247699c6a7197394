import { never } from "./never.ts";

export const noCheckedReal = never(
  "no-checked-real",
  "Only operations on ordinals are still checked.",
  (node, { types }) =>
    (node.kind === "Overflowing" || node.kind === "Divide" || node.kind === "Narrow") &&
    types[node.type].kind === "RealType" &&
    `a ${node.kind} gives a real`,
);
