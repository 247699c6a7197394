/** A constructor's arguments are evaluated before there is an instance, but its call can only come after. */
import { isHandle, scalarOf, type Types } from "../../../languages/facts/representation.ts";
import * as tree from "../../../languages/generated/AnyTree.ts";
import { traversal } from "../../../languages/generated/TreeForms.ts";
import { mapChildren } from "../../../languages/kit/node.ts";
import { isFunctionCall } from "../../../languages/tree/calls.ts";
import { may } from "../../../languages/tree/effects.ts";
import { isExpr } from "../../../languages/tree/sorts.ts";
import { holdsInterface } from "../kit/interfaces.ts";
import type { RoutineEditor } from "../kit/routine-editor.ts";
import { pinned, saved } from "../kit/sharing.ts";

/**
 * Evaluates the arguments in `setUp`, and gives what is left of them for the call. Like any operand, a string, array or
 * record in a variable is read only by the call, unless it is to be `copied`.
 */
export function earlyArguments<Argument extends tree.Argument>(
  { types, editor }: { readonly types: Types; readonly editor: RoutineEditor },
  setUp: tree.Stmt[],
  args: readonly Argument[],
  copied: boolean = false,
): Argument[] {
  const callsCode = args.some((argument) => may(argument, "call"));

  function needsLocal(value: tree.Expr): boolean {
    if (scalarOf(types[value.type]) && !isHandle(types[value.type])) return true;
    // A local would keep the interface alive.
    if (holdsInterface(types, value.type)) return isFunctionCall(value);
    // A managed local costs its routine a clean-up, so a string is made late when nothing can tell.
    return value.kind !== "Load" && callsCode && may(value, "read");
  }

  function evaluated(node: tree.Node): tree.Node {
    if (node.kind === "Sequence") {
      setUp.push(node.first);
      return evaluated(node.value);
    }
    if (isExpr(node) && needsLocal(node)) return saved(editor, setUp, "argument", node);
    return mapChildren(traversal, node, evaluated);
  }

  function emptied(place: tree.Place): tree.Place {
    const found = pinned(editor, setUp, "argument", place);
    setUp.push(tree.Finalize(found));
    return found;
  }

  const copy = (value: tree.Expr): tree.Node =>
    types[value.type].kind === "InterfaceType" ? evaluated(value) : saved(editor, setUp, "argument", value);

  return args
    .map((argument) => (argument.kind === "ByOut" ? mapChildren(traversal, argument, emptied) : argument))
    .map((argument) =>
      copied && argument.kind === "ByValue"
        ? mapChildren(traversal, argument, (value: tree.Node) => (isExpr(value) ? copy(value) : value))
        : mapChildren(traversal, argument, evaluated),
    );
}
