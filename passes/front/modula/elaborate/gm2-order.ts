/** gm2 goes from left to right, an assignment's target first, but reads each variable only when its operation happens. */
import { operandsOf } from "../../shared/order/effects.ts";
import type { OrderRule } from "../../shared/order/reorder.ts";

export const gm2Order: OrderRule = (node) => {
  if (node.kind === "Assign") return { operands: [node.target, node.value] };
  if (node.kind === "Include") return { operands: [node.target, node.element] };
  const isOperation = ["Binary", "Overflowing", "Divide", "Compare", "Call", "In", "SetBinary", "SetCompare"].includes(
    node.kind,
  );
  return isOperation ? { operands: operandsOf(node), late: operandsOf(node) } : null;
};
