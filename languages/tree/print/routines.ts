import type * as tree from "../../generated/AnyTree.ts";
import type { LocalId } from "../../kit/ids.ts";
import { indented, type Line, line, type Phrase, phrase, separated } from "../../kit/listing.ts";
import { localName, type Names, routineNames, symbolName } from "./names.ts";
import { printPlace } from "./places.ts";
import { printStatement } from "./statements.ts";

export const section = (keyword: string, lines: Line[]): Line[] =>
  lines.length === 0 ? [] : [line(keyword), ...indented(lines)];

/** `printInner` gives the routines that are declared inside this one. */
export function printRoutine(outer: Names, routine: tree.Routine, printInner: (names: Names) => Line[]): Line[] {
  const names = routineNames(outer, routine);
  const parameters = new Set(routine.parameters.map(({ local }) => local));
  const locals = routine.locals.flatMap((declaration, local) =>
    parameters.has(local) ? [] : [line(phrase(declaration.span, declare(names, routine, local), ";"))],
  );
  return [
    line(heading(names, routine, symbolName(outer, routine.name))),
    ...section("var", locals),
    ...indented(printInner(names)),
    line("begin"),
    ...indented([...printStatement(names, routine.body), ...returning(names, routine)]),
    line("end;"),
  ];
}

function heading(names: Names, routine: tree.Routine, name: string): Phrase {
  const { parameters, result, inlining, span } = routine;
  const declared = parameters.map((parameter) =>
    phrase(parameter.span, modeOf(parameter), declare(names, routine, parameter.local)),
  );
  return phrase(
    span,
    `${result ? "function" : "procedure"} ${name}`,
    ...(declared.length > 0 ? ["(", ...separated(declared, "; "), ")"] : []),
    result ? `: ${names.types.name(result.type)};` : ";",
    { requested: " inline;", allowed: "", forbidden: " noinline;" }[inlining],
  );
}

function modeOf(parameter: tree.Parameter): string {
  switch (parameter.kind) {
    case "ValueParameter":
      return parameter.borrowed ? "const " : "";
    case "RefParameter":
      return parameter.mode === "const" ? "constref " : `${parameter.mode} `;
    case "ResultParameter":
      return "result ";
    case "OpenParameter":
      return parameter.copied ? "" : "var ";
  }
}

function declare(names: Names, routine: tree.Routine, local: LocalId): string {
  const [name, declaration] = [localName(names, local), routine.locals[local]];
  switch (declaration.kind) {
    case "Variable":
      return `${name}: ${names.types.name(declaration.type)}`;
    case "Temporary":
      return `${name}: temporary ${names.types.name(declaration.type)}`;
    case "Slot":
      return `${name}: slot of ${declaration.size} bytes, align ${declaration.align}`;
  }
}

/** Returning the variable called Result goes without saying. */
function returning(names: Names, { result }: tree.Routine): Line[] {
  if (!result || (result.kind === "Local" && localName(names, result.local) === "Result")) return [];
  return [line(phrase(result.span, "Exit(", printPlace(names, result).text, ");"))];
}
