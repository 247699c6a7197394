/** The expressions that may be an initial value: those that the linker can work out. */
import { match, P } from "ts-pattern";
import type * as tree from "../../../generated/AnyTree.ts";
import type { Checker } from "../checker.ts";

const isInt = ({ kind }: tree.Expr): boolean => kind === "Int";

const isConstantMember = (member: tree.Member): boolean =>
  member.kind === "Single" ? isInt(member.value) : isInt(member.low) && isInt(member.high);

const isConstantBytes = (place: tree.Place): boolean =>
  place.kind === "View" ? isConstantBytes(place.place) : place.kind === "Constant";

export function isStatic(value: tree.Expr, checker: Checker): boolean {
  if (["Int", "Real", "EmptyHandle", "ShortText"].includes(value.kind)) return true;
  if (value.kind === "SetValue") return value.members.every(isConstantMember);
  if (value.kind === "Load") return !checker.of(value).scalar && isConstantBytes(value.place);
  return isStaticAddress(value, checker);
}

/** A symbol's address plus a constant. */
function isStaticAddress(value: tree.Expr, checker: Checker): boolean {
  if (!checker.of(value).isPointerSized) return false;
  return match(value)
    .with({ kind: P.union("RoutineAddress", "SymbolAddress", "Text", "PagedText") }, () => true)
    .with({ kind: "AddressOf" }, ({ place }) => isStaticPlace(place, checker))
    .with({ kind: "Convert" }, (conversion) => isStaticAddress(conversion.value, checker))
    .with({ kind: "Advance" }, ({ pointer, count }) => isInt(count) && isStaticAddress(pointer, checker))
    .with(
      { kind: "Binary", operator: P.union("add", "sub") },
      ({ left, right }) => isInt(right) && isStaticAddress(left, checker),
    )
    .otherwise(() => false);
}

function isStaticPlace(place: tree.Place, checker: Checker): boolean {
  switch (place.kind) {
    case "Global":
    case "Constant":
      return true;
    case "Field":
      return isStaticPlace(place.record, checker);
    case "PropertyField":
      return isStaticPlace(place.owner, checker);
    case "View":
      return isStaticPlace(place.place, checker);
    case "Index":
      return isInt(place.index) && isStaticPlace(place.array, checker);
    case "Deref":
      return isStaticAddress(place.pointer, checker);
    case "Local":
    case "Referent":
    case "OpenString":
    case "Outer":
    case "ThreadGlobal":
    case "ThreadIdent":
    case "Alias":
    case "Materialized":
    case "ArrayElement":
    case "StringElement":
    case "UniqueElement":
    case "Bounded":
      return false;
  }
}
