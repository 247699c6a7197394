/**
 * y := x * 8; z := y + 0; if (x and 7) < 8 goto a else b   =>   y := x shl 3; goto a
 *
 * The rules are a table, in `algebra/rules.ts`. The pass follows `propagate-constants`, since most rules need a constant
 * operand, and comes before `number-values`, which can then see that two expressions in normal form are equal.
 */
import { Simplified } from "../../../languages/generated/Simplified.ts";
import * as ssa from "../../../languages/generated/Ssa.ts";
import { isReal } from "../../../languages/graph/values.ts";
import type { RegisterId } from "../../../languages/kit/ids.ts";
import { streamingPass } from "../../driver/pass.ts";
import type { Folder } from "../kit/folder.ts";
import { type Rewrite, rewriteInstructions, untilPhisAreNeeded } from "../kit/rewriting.ts";
import { eachRoutine } from "../kit/routine-pass.ts";
import { simplifyLoad, simplifyStore } from "./algebra/addresses.ts";
import { Matcher } from "./algebra/matcher.ts";

export const simplifyAlgebra = streamingPass({
  name: "simplify-algebra",
  summary: "Rewrites arithmetic, comparisons and addresses by algebraic rules.",
  from: ssa.Ssa,
  to: Simplified,
  start: (tables) =>
    eachRoutine(
      tables,
      untilPhisAreNeeded((routine) => rewriteInstructions(routine, byRules)),
    ),
});

function byRules(folder: Folder): Rewrite {
  const matcher = new Matcher(folder);

  function compare(node: ssa.Compare): RegisterId {
    const test = matcher.simplifyComparison(node);
    if (typeof test === "boolean") return folder.constant("i32", Number(test));
    return folder.emit(
      test === node ? node : ssa.Compare(node.to, test.relation, test.type, test.left, test.right, node.span),
    );
  }

  function select(node: ssa.Select): RegisterId {
    const { to, whenTrue, whenFalse, span } = node;
    const test = whenTrue === whenFalse || matcher.simplifyComparison(node);
    if (typeof test === "boolean") return test ? whenTrue : whenFalse;
    if (test === node || isReal(test.type)) return folder.emit(node);
    return folder.emit(ssa.Select(to, test.relation, test.type, test.left, test.right, whenTrue, whenFalse, span));
  }

  return {
    instruction(node) {
      if (node.kind === "Binary" || node.kind === "Convert") return matcher.simplify(node);
      if (node.kind === "Load") return folder.emit(simplifyLoad(node, folder));
      if (node.kind === "Store") return folder.emit(simplifyStore(node, folder));
      if (node.kind === "Compare") return compare(node);
      return node.kind === "Select" ? select(node) : folder.emit(node);
    },
    branch(node) {
      const { whenTrue, whenFalse, span } = node;
      const test = matcher.simplifyComparison(node);
      if (typeof test === "boolean") return ssa.Jump(test ? whenTrue : whenFalse, span);
      return test === node
        ? node
        : ssa.Branch(test.relation, test.type, test.left, test.right, whenTrue, whenFalse, span);
    },
  };
}
