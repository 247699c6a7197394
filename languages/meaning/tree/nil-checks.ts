/** Until `insert-checks` writes them out, a program that catches has nil checks by its meaning. */
import { runErrors } from "../../facts/runtime.ts";
import type * as tree from "../../generated/AnyTree.ts";
import { nilZone } from "../machine/address-space.ts";
import type { Context } from "./context.ts";
import { type Evaluate, fail, type Value } from "./frame.ts";

function isThroughPointer(place: tree.Place): boolean {
  switch (place.kind) {
    case "Field":
      return isThroughPointer(place.record);
    case "Index":
      return isThroughPointer(place.array);
    case "View":
      return isThroughPointer(place.place);
    case "Bounded":
      return isThroughPointer(place.element);
    default:
      return place.kind === "Deref" || place.kind === "Alias" || place.kind === "ArrayElement";
  }
}

/** An address that is about to be used, checked if a handler could catch its being nil. */
export function notNil({ checksNil }: Context, address: Evaluate): Evaluate<number> {
  return (frame) => {
    const found = Number(address(frame));
    return checksNil && Math.abs(found) < nilZone ? fail(runErrors.accessViolation) : found;
  };
}

/** The address of a place that is read or assigned to. */
export const reached = <T extends Value>(
  context: Context,
  place: tree.Place,
  address: Evaluate<T>,
): Evaluate<T | number> => (context.checksNil && isThroughPointer(place) ? notNil(context, address) : address);
