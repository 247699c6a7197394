/** Statements of one line: assignments, and whatever Pascal writes as a call. */

import { isManaged } from "../../facts/representation.ts";
import type * as tree from "../../generated/AnyTree.ts";
import { printCount, printExpr, printTag } from "./expressions.ts";
import { printConstruction, printProperty, printUnits } from "./members.ts";
import type { Names } from "./names.ts";
import { applied, atom, list, spanning, type Term } from "./notation.ts";
import { printBits, printPlace } from "./places.ts";

type Control = "Block" | "If" | "Case" | "While" | "Repeat" | "For" | "ForIn" | "With" | "Loop" | "Region" | "Scope";
type Protection = "Attempt" | "TryExcept" | "TryFinally" | "Catch" | "Destruct" | "Enumerate" | "Landing";
type Jump = "Fail" | "Break" | "Continue" | "Exit" | "Leave" | "Label" | "Goto" | "OuterGoto" | "JumpTable";

export type Action = Exclude<tree.Stmt, { kind: Control | Protection | Jump }>;

export function printAction(names: Names, action: Action): Term {
  const expr = (value: tree.Expr): Term => printExpr(names, value);
  const place = (target: tree.Place): Term => printPlace(names, target);
  const count = (amount: tree.Count): Term => printCount(names, amount);
  const item = (written: tree.WriteItem): Term => {
    const parts = [written.value, written.width, written.decimals].filter((part) => part !== null);
    return spanning(written, atom(...list(parts.map(expr), ":")));
  };
  switch (action.kind) {
    case "Assign":
    case "Store":
      return atom(place(action.target).text, " := ", expr(action.value).text);
    case "AssignBits":
      return atom(printBits(names, action.bits).text, " := ", expr(action.value).text);
    case "Compute": {
      const { target, computation } = action;
      if (!target) return expr(computation);
      // Unlike an assignment, this releases nothing and retains nothing.
      const operator = isManaged(names.types.table, target.type) ? " takes " : " := ";
      return atom(place(target).text, operator, expr(computation).text);
    }
    case "Raise":
      return action.exception ? atom("raise ", expr(action.exception).text) : atom("raise");
    case "Throw":
      return atom("throw ", expr(action.exception).text);
    case "Evaluate":
      return expr(action.value);
    case "WriteProperty":
      return printProperty(names, action);
    case "DestroyInstance":
    case "DisposeObject":
      return printConstruction(names, action);
    case "InitializeUnits":
    case "FinalizeUnits":
      return printUnits(names, action);
    case "Include":
      return applied(action.present ? "Include" : "Exclude", place(action.target), expr(action.element));

    case "Write":
      return applied(ioName(action), place(action.file), ...action.items.map(item));
    case "Read":
      return applied(ioName(action), place(action.file), ...action.targets.map(place));
    case "Str":
      return applied("Str", item(action.item), place(action.target));
    case "Val":
      return applied("Val", expr(action.text), place(action.target), ...(action.code ? [place(action.code)] : []));

    case "Append":
      return applied("Append", place(action.target), expr(action.part), ...printTag(action.tag));
    case "ResizeString":
      return applied("SetLength", place(action.target), count(action.length), ...printTag(action.tag));
    case "InsertString":
      return applied("Insert", expr(action.source), place(action.target), count(action.index), ...printTag(action.tag));
    case "DeleteString":
      return applied("Delete", place(action.target), count(action.index), count(action.count), ...printTag(action.tag));
    case "Unshare":
      return applied("UniqueString", place(action.target), ...printTag(action.tag));
    case "ResizeArray":
      return applied("SetLength", place(action.target), ...action.lengths.map(expr));
    case "InsertElements":
      return applied("Insert", expr(action.source), place(action.target), expr(action.index));
    case "DeleteElements":
      return applied("Delete", place(action.target), expr(action.index), expr(action.count));
    case "Initialize":
    case "Finalize":
      return applied(action.kind, place(action.target));
    case "Manage":
      return applied(`${action.operator}Records`, place(action.target));
    case "ManagedCopy":
      return applied("copyRecords", place(action.source), place(action.target));
    case "InsertRecords":
      return applied("insertRecords", place(action.elements), place(action.target), expr(action.index));
    case "Receive":
      return atom(place(action.target).text, " receives ", expr(action.value).text);
    case "Dispose":
      return applied("Dispose", expr(action.pointer));
  }
}

const ioName = ({ kind, newline, ioChecked }: tree.Write | tree.Read): string =>
  `${ioChecked ? "" : "{$I-} "}${kind}${newline ? "Ln" : ""}`;
