import type { If, Stmt, TryExcept } from "../../generated/AnySyntax.ts";
import { indented, type Line, type Listing, line, type Phrase, phrase } from "../../kit/listing.ts";
import { showExpr, showExprs, showOptional } from "./expressions.ts";
import { spellName } from "./spelling.ts";
import { showType } from "./types.ts";

/** An indented list, each statement with its semicolon. */
export const printStatements = (body: readonly Stmt[]): Listing =>
  indented(body.flatMap((statement) => terminated(printStatement(statement))));

function terminated(lines: Listing): Listing {
  const { text, indent } = lines[lines.length - 1];
  return lines.with(-1, line(phrase(typeof text === "string" ? 0 : text.span, text, ";"), indent));
}

/** The statement that another governs. A `begin` stays level with it. */
const governed = (body: Stmt): Listing =>
  body.kind === "Compound" ? printStatement(body) : indented(printStatement(body));

function printStatement(node: Stmt): Listing {
  const first = (...parts: Phrase[]): Line => line(phrase(node.span, ...parts));
  const headed = (body: Stmt, ...parts: Phrase[]): Listing => [first(...parts), ...governed(body)];
  switch (node.kind) {
    case "Empty":
      return [first("{ nothing }")];
    case "Assign":
      return [first(showExpr(node.target), " := ", showExpr(node.value))];
    case "Update":
      return [first(showExpr(node.target), ` ${node.operator}= `, showExpr(node.value))];
    case "Perform":
      return [first(showExpr(node.call))];
    case "Compound":
      return [first("begin"), ...printStatements(node.body), line("end")];
    case "If":
      return printIf(node);
    case "Case": {
      const { arms, otherwise } = node;
      const printed = arms.flatMap(({ labels, body, span }) =>
        terminated([line(phrase(span, showExprs(labels), ":")), ...governed(body)]),
      );
      const ending = otherwise ? [line("else"), ...printOtherwise(otherwise)] : [];
      return [first("case ", showExpr(node.selector), " of"), ...indented(printed), ...ending, line("end")];
    }
    case "While":
      return headed(node.body, "while ", showExpr(node.condition), " do");
    case "Repeat": {
      const ending = phrase(node.condition.span, "until ", showExpr(node.condition));
      return [first("repeat"), ...printStatements(node.body), line(ending)];
    }
    case "For": {
      const bounds = [showExpr(node.first), node.downward ? " downto " : " to ", showExpr(node.last)];
      return headed(node.body, "for ", showExpr(node.variable), " := ", ...bounds, " do");
    }
    case "ForIn":
      return headed(node.body, "for ", showExpr(node.variable), " in ", showExpr(node.collection), " do");
    case "With":
      return headed(node.body, "with ", showExprs(node.records), " do");
    case "Raise":
      return [
        first(
          "raise",
          ...showOptional(" ", node.exception),
          ...(node.at.length > 0 ? [" at ", showExprs(node.at)] : []),
        ),
      ];
    case "TryFinally":
      return [
        first("try"),
        ...printStatements(node.body),
        line("finally"),
        ...printStatements(node.cleanup),
        line("end"),
      ];
    case "TryExcept":
      return [first("try"), ...printStatements(node.body), line("except"), ...printHandlers(node), line("end")];
    case "Goto":
      return [first("goto ", spellName(node.label))];
    case "Labelled":
      return [first(spellName(node.label), ":"), ...printStatement(node.body)];
  }
}

const printOtherwise = (body: Stmt): Listing => printStatements(body.kind === "Compound" ? body.body : [body]);

function printHandlers({ handlers, otherwise }: TryExcept): Listing {
  const printed = handlers.flatMap(({ variable, type, body, span }) => {
    const heading = phrase(span, "on ", variable ? `${spellName(variable.name)}: ` : "", showType(type), " do");
    return indented(terminated([line(heading), ...governed(body)]));
  });
  if (!otherwise) return printed;
  return [...printed, ...(handlers.length > 0 ? [line("else")] : []), ...printOtherwise(otherwise)];
}

/** A loop along the `else if`s, because there may be very many. */
function printIf(first: If): Listing {
  const branches: Listing[] = [];
  let node: Stmt | null = first;
  for (; node?.kind === "If"; node = node.whenFalse) {
    const heading = phrase(node.span, node === first ? "if " : "else if ", showExpr(node.condition), " then");
    branches.push([line(heading), ...governed(node.whenTrue)]);
  }
  return [...branches.flat(), ...(node ? [line("else"), ...governed(node)] : [])];
}
