import type { Place } from "../generated/AnyTree.ts";
import type { LocalId } from "../kit/ids.ts";

/** The local that a place is part of. */
export function localOf(place: Place): LocalId | null {
  switch (place.kind) {
    case "Local":
      return place.local;
    case "Field":
      return localOf(place.record);
    case "PropertyField":
      return localOf(place.owner);
    case "Index":
      return localOf(place.array);
    case "View":
      return localOf(place.place);
    case "Bounded":
      return localOf(place.element);
    case "Referent":
    case "OpenString":
    case "Outer":
    case "Global":
    case "ThreadGlobal":
    case "ThreadIdent":
    case "Alias":
    case "Constant":
    case "Materialized":
    case "Deref":
    case "ArrayElement":
    case "StringElement":
    case "UniqueElement":
      return null;
  }
}
