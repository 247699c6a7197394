/** Statements that hold others or jump. Those that look like calls are in `actions.ts`. */

import type * as tree from "../../generated/AnyTree.ts";
import { indented, type Line, line, type Phrase, phrase } from "../../kit/listing.ts";
import { type Action, printAction } from "./actions.ts";
import { printExpr, printMember } from "./expressions.ts";
import { printEnumeration } from "./members.ts";
import { labelName, localName, type Names } from "./names.ts";
import { list } from "./notation.ts";
import { printPlace } from "./places.ts";

/** Blocks inside blocks mean nothing, so they do not show. */
const flattened = (statement: tree.Stmt): readonly tree.Stmt[] =>
  statement.kind === "Block" ? statement.body.flatMap(flattened) : [statement];

export function printStatement(names: Names, statement: tree.Stmt): Line[] {
  const say = (...parts: Phrase[]): Line => line(phrase(statement.span, ...parts));
  const expr = (value: tree.Expr): Phrase => printExpr(names, value).text;
  const place = (target: tree.Place): Phrase => printPlace(names, target).text;
  const inside = (body: tree.Stmt): Line[] => indented(printStatement(names, body));
  const governing = (heading: Line, body: tree.Stmt): Line[] => [heading, ...printBody(names, body, ";")];
  switch (statement.kind) {
    case "Block":
      return statement.body.flatMap((inner) => printStatement(names, inner));
    case "If":
      return printIf(names, statement, "if ");
    case "Case":
      return [
        say("case ", expr(statement.selector), " of"),
        ...indented(statement.arms.flatMap((arm) => printArm(names, arm))),
        ...(statement.otherwise ? [say("else"), ...inside(statement.otherwise)] : []),
        say("end;"),
      ];
    case "While":
      return governing(say("while ", expr(statement.condition), " do"), statement.body);
    case "Repeat":
      return [say("repeat"), ...inside(statement.body), say("until ", expr(statement.until), ";")];
    case "For": {
      const { counter, first, last, downward, body } = statement;
      return governing(
        say("for ", place(counter), " := ", expr(first), downward ? " downto " : " to ", expr(last), " do"),
        body,
      );
    }
    case "ForIn":
      return governing(say("for ", place(statement.item), " in ", expr(statement.collection), " do"), statement.body);
    case "Enumerate":
      return governing(say(...printEnumeration(names, statement)), statement.body);
    case "With":
      return governing(
        say("with ", localName(names, statement.local), " = ", place(statement.place), " do"),
        statement.body,
      );
    case "Loop":
      return [say("loop"), ...inside(statement.body), say("end;")];
    case "Region":
      return [say(`region ${labelName(names, statement.label)}`), ...inside(statement.body), say("end;")];
    case "Scope": {
      const temporaries = statement.temporaries.map((local) => localName(names, local)).join(", ");
      return [say(`scope ${temporaries}`), ...inside(statement.body), say("end;")];
    }
    case "TryFinally":
      return [say("try"), ...inside(statement.body), say("finally"), ...inside(statement.cleanup), say("end;")];
    case "TryExcept": {
      const handlers = statement.handlers.flatMap((handler) => printHandler(names, handler));
      return [say("try"), ...inside(statement.body), say("except"), ...indented(handlers), say("end;")];
    }
    case "Catch":
      return [
        say("try"),
        ...inside(statement.body),
        say("catch ", place(statement.exception)),
        ...inside(statement.handler),
        say("end;"),
      ];
    case "Destruct":
      return governing(
        say(`destroy ${localName(names, statement.local)} := `, expr(statement.instance), " with"),
        statement.destroying,
      );
    case "Attempt":
      return [say("attempt ", expr(statement.self)), ...inside(statement.body), say("end;")];
    case "Fail":
    case "Break":
    case "Continue":
    case "Exit":
      return [say(`${statement.kind};`)];
    case "Leave":
      return [say(`leave ${labelName(names, statement.label)};`)];
    case "Label":
      return [say(`${labelName(names, statement.label)}:`)];
    case "Goto":
      return [say(`goto ${labelName(names, statement.label)};`)];
    case "OuterGoto":
      return [say("goto ", place(statement.marker), `[${statement.site}];`)];
    case "Landing": {
      const labels = statement.labels.map((label) => labelName(names, label)).join(", ");
      return [
        say("catch jumps to ", place(statement.marker), ` = (${labels}) in`),
        ...inside(statement.body),
        say("end;"),
      ];
    }
    case "JumpTable": {
      const labels = statement.labels.map((label) => labelName(names, label)).join(", ");
      return [say(`goto (${labels})[`, expr(statement.index), "];")];
    }
    default:
      return [say(printAction(names, statement satisfies Action).text, ";")];
  }
}

/** `ending` is empty before `else`, where an inner `if` also needs `begin` and `end`, or it would take the `else`. */
function printBody(names: Names, body: tree.Stmt, ending: ";" | ""): Line[] {
  const lines = printStatement(names, body);
  const statements = flattened(body);
  const alone = statements.length === 1 && statements[0].kind !== "Label";
  if (alone && ending === ";") return indented(lines);
  if (alone && lines.length === 1) return [line(withoutSemicolon(lines[0].text), 1)];
  return [line("begin"), ...indented(lines), line(`end${ending}`)];
}

function withoutSemicolon(text: Phrase): Phrase {
  if (typeof text === "string") return text.replace(/;$/, "");
  return phrase(text.span, ...text.parts.slice(0, -1), ...text.parts.slice(-1).map(withoutSemicolon));
}

function printIf(names: Names, { condition, whenTrue, whenFalse, span }: tree.If, keyword: string): Line[] {
  const heading = line(phrase(span, keyword, printExpr(names, condition).text, " then"));
  if (!whenFalse) return [heading, ...printBody(names, whenTrue, ";")];
  const [first, ...others] = flattened(whenFalse);
  const otherwise =
    first?.kind === "If" && others.length === 0
      ? printIf(names, first, "else if ")
      : [line(phrase(span, "else")), ...printBody(names, whenFalse, ";")];
  return [heading, ...printBody(names, whenTrue, ""), ...otherwise];
}

function printArm(names: Names, { labels, body, span }: tree.CaseArm): Line[] {
  const heading = phrase(span, ...list(labels.map((label) => printMember(names, label))), ":");
  const lines = printBody(names, body, ";");
  return lines.length === 1 ? [line(phrase(span, heading, " ", lines[0].text))] : [line(heading), ...lines];
}

function printHandler(names: Names, { catching, variable, body, span }: tree.Handler): Line[] {
  const named = variable ? [printPlace(names, variable).text, ": "] : [];
  const heading = catching
    ? phrase(span, "on ", ...named, printExpr(names, catching).text, " do")
    : phrase(span, "else");
  return [line(heading), ...printBody(names, body, ";")];
}
