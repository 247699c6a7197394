import type { Stmt } from "../../generated/AnyModulaSyntax.ts";
import { indented, type Line, line, type Phrase, phrase } from "../../kit/listing.ts";
import { commas, show, showRanges } from "./expressions.ts";

/** FINALLY stands level with its BEGIN. */
export const printStatements = (body: readonly Stmt[]): Line[] =>
  body.flatMap((node) => (node.kind === "Finally" ? printStatement(node) : indented(printStatement(node))));

function printStatement(node: Stmt): Line[] {
  const row = (...parts: Phrase[]): Line => line(phrase(node.span, ...parts));
  const around = (body: readonly Stmt[], ...head: Phrase[]): Line[] => [
    row(...head),
    ...printStatements(body),
    row("END;"),
  ];
  switch (node.kind) {
    case "Assign":
      return [row(show(node.target), " := ", show(node.value), ";")];
    case "Perform":
      return [row(show(node.callee), ...(node.args.length > 0 ? ["(", commas(node.args.map(show)), ")"] : []), ";")];
    case "If":
      return [
        ...node.branches.flatMap(({ condition, body }, index) => [
          row(index === 0 ? "IF " : "ELSIF ", show(condition), " THEN"),
          ...printStatements(body),
        ]),
        ...(node.otherwise.length > 0 ? around(node.otherwise, "ELSE") : [row("END;")]),
      ];
    case "Case":
      return [
        row("CASE ", show(node.selector), " OF"),
        ...node.arms.flatMap(({ labels, body }) => [row("| ", showRanges(labels), ":"), ...printStatements(body)]),
        ...(node.otherwise ? around(node.otherwise.body, "ELSE") : [row("END;")]),
      ];
    case "While":
      return around(node.body, "WHILE ", show(node.condition), " DO");
    case "Repeat":
      return [row("REPEAT"), ...printStatements(node.body), row("UNTIL ", show(node.until), ";")];
    case "For": {
      const step = node.step ? [" BY ", show(node.step)] : [];
      return around(
        node.body,
        "FOR ",
        show(node.counter),
        " := ",
        show(node.first),
        " TO ",
        show(node.last),
        ...step,
        " DO",
      );
    }
    case "Loop":
      return around(node.body, "LOOP");
    case "Exit":
      return [row("EXIT;")];
    case "With":
      return around(node.body, "WITH ", show(node.record), " DO");
    case "Return":
      return [node.value ? row("RETURN ", show(node.value), ";") : row("RETURN;")];
    case "Finally":
      return [row("FINALLY"), ...printStatements(node.body)];
  }
}
