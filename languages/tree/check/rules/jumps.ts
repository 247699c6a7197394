/** Jumps out of a routine. */
import { builtin } from "../../../facts/builtin-types.ts";
import { jumpBufferSize } from "../../../facts/runtime.ts";
import type * as tree from "../../../generated/AnyTree.ts";
import { misplacedSetJumps } from "../../set-jumps.ts";
import type { Checker, SomeRules } from "../checker.ts";
import { aPointer } from "../representation.ts";

function expectMarker(marker: tree.Place, checker: Checker): void {
  checker.expect("marker", marker, aPointer);
  if (marker.kind !== "Local" && marker.kind !== "Outer" && marker.kind !== "Global")
    checker.reject("has a marker that is not a whole variable");
}

export const jumpRules = {
  Landing: {
    topDown(landing, checker) {
      const { marker, labels, body } = landing;
      checker.check(marker);
      expectMarker(marker, checker);
      if (misplacedSetJumps(body).length > 0) checker.reject("has a SetJump that its statement does not start with");
      const { scope } = checker;
      const outer = scope.zone;
      scope.zone = landing;
      for (const label of labels) scope.jump(landing, label);
      checker.check(body);
      scope.zone = outer;
    },
  },
  OuterGoto({ marker, site }, checker) {
    expectMarker(marker, checker);
    if (site < 0) checker.reject("has a negative site");
  },
  SetJump(node, checker) {
    if (checker.scope.zone.kind !== "Landing") checker.reject("is not directly in a Landing");
    if (checker.of(node.buffer).type.size < jumpBufferSize) checker.reject("has a buffer that is too small");
    checker.expectAlike("result", node, checker.types.at(builtin.LongInt));
  },
} satisfies SomeRules;
