/** The flags are never made. What set them is kept, and a condition becomes a comparison of that. */
import type * as graph from "../../../../languages/generated/AnyGraph.ts";
import type * as x86 from "../../../../languages/generated/Selected.ts";
import { isReal } from "../../../../languages/graph/values.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import { unliftable } from "../unliftable.ts";
import type { Builder, Comparison } from "./builder.ts";

/** The operands of the last comparison. Null once another instruction has changed the flags. */
export type Flags = { readonly left: RegisterId; readonly right: RegisterId } | null;

const afterCmp: Readonly<Record<x86.Condition, graph.Relation>> = {
  ...{ e: "eq", ne: "ne", l: "lt", ge: "ge", le: "le", g: "gt" },
  ...{ b: "ult", ae: "uge", be: "ule", a: "ugt" },
};

export function comparisonFor(out: Builder, flags: Flags, condition: x86.Condition): Comparison {
  if (flags === null) unliftable("the flags are read, but no comparison in the block was the last to set them");
  const { left, right } = flags;
  if (!isReal(out.types[left])) return out.comparison(afterCmp[condition], left, right);

  // `ucomis` and `fucomi` set ZF if equal, CF if less, and both if unordered. They clear SF and OF.
  const holds = (relation: graph.Relation): RegisterId => out.truth(out.comparison(relation, left, right));
  const zero = out.int("i32", 0);
  switch (condition) {
    case "a":
      return out.comparison("gt", left, right);
    case "ae":
      return out.comparison("ge", left, right);
    case "be":
      return out.comparison("eq", holds("gt"), zero);
    case "b":
      return out.comparison("eq", holds("ge"), zero);
    case "e":
    case "le":
      return out.comparison("eq", out.binary("or", holds("lt"), holds("gt")), zero);
    case "ne":
    case "g":
      return out.comparison("ne", out.binary("or", holds("lt"), holds("gt")), zero);
    case "l":
      return out.comparison("ne", zero, zero);
    case "ge":
      return out.comparison("eq", zero, zero);
  }
}
