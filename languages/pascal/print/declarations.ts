import type { Declaration, GenericRoutine, Routine } from "../../generated/AnySyntax.ts";
import { indented, type Listing, line, type Phrase, phrase } from "../../kit/listing.ts";
import { routineIn } from "../generics.ts";
import { publicNamesIn } from "../public-names.ts";
import { showExpr, showOptional } from "./expressions.ts";
import { genericWord, showTypeParameters } from "./generics.ts";
import { printProperty } from "./objects.ts";
import { spellBytes, spellName } from "./spelling.ts";
import { printStatements } from "./statements.ts";
import { between, printType, showHeading, showNames } from "./types.ts";

const sectionOf: Partial<Record<Declaration["kind"], string>> = {
  Constant: "const",
  TypedConstant: "const",
  Variables: "var",
  AbsoluteVariable: "var",
  ExternalVariable: "var",
  ThreadVariables: "threadvar",
};

/** Neighbours of one kind share a section. */
export function printDeclarations(declarations: readonly Declaration[]): Listing {
  return declarations.flatMap((declaration, index) => {
    const section = sectionOf[declaration.kind];
    const lines = printDeclaration(declaration);
    if (!section) return lines;
    const continues = index > 0 && sectionOf[declarations[index - 1].kind] === section;
    return [...(continues ? [] : [line(phrase(declaration.span, section))]), ...indented(lines)];
  });
}

function printDeclaration(node: Declaration): Listing {
  const { span } = node;
  switch (node.kind) {
    // These are printed with the heading.
    case "ProgramParameters":
      return [];
    case "Labels":
      return [line(phrase(span, "label ", ...showNames(node.names), ";"))];
    case "Constant":
      return [line(phrase(span, spellName(node.name), " = ", showExpr(node.value), ";"))];
    case "TypeSection": {
      const definitions = node.definitions.flatMap(({ name, distinct, type, span }) => {
        const generic = type.kind === "GenericType" ? type : null;
        const defined = [genericWord(generic), spellName(name), ...showTypeParameters(generic)];
        return between(span, [...defined, distinct ? " = type " : " = "], printType(type), ";");
      });
      return [line(phrase(span, "type")), ...indented(definitions)];
    }
    case "Routine":
      return printRoutine(node, null);
    case "GenericRoutine":
      return printRoutine(routineIn(node), node);
    case "Property":
      return printProperty(node);
    case "TypedConstant":
    case "Variables":
    case "ThreadVariables":
    case "AbsoluteVariable":
    case "ExternalVariable": {
      const names = "names" in node ? showNames(node.names) : [spellName(node.name)];
      return between(span, [...names, ": "], printType(node.type), ...afterType(node), ";");
    }
  }
}

function afterType(node: Declaration): Phrase[] {
  if (node.kind === "TypedConstant") return [" = ", showExpr(node.value)];
  if (node.kind === "Variables") return showOptional(" = ", node.initial);
  if (node.kind === "AbsoluteVariable") return [" absolute ", showExpr(node.target)];
  return node.kind === "ExternalVariable" ? ["; external name ", spellBytes(node.symbol)] : [];
}

function showRoutineHeading(node: Routine, generic: GenericRoutine | null): Phrase {
  const { role, isClass, owners, name, resultName, signature, span } = node;
  const keyword = role !== "routine" ? role : signature.isFunction ? "function" : "procedure";
  const path = [...owners.map(spellName), role === "operator" ? name : spellName(name)].join(".");
  const start = `${genericWord(generic)}${isClass ? "class " : ""}${keyword} ${path}`;
  return showHeading(phrase(span, start, ...showTypeParameters(generic)), signature, resultName);
}

function printRoutine(node: Routine, generic: GenericRoutine | null): Listing {
  const { directives, externalName, body, span } = node;
  const shown = directives.map((word) => {
    const [name] = word === "external" && externalName !== null ? [externalName] : publicNamesIn([word]);
    return name === undefined ? ` ${word};` : ` ${word.split(" ")[0]} name ${spellBytes(name)};`;
  });
  const heading = line(phrase(span, showRoutineHeading(node, generic), ";", ...shown));
  if (!body) return [heading];
  const locals = printDeclarations(body.declarations);
  const hasRoutines = body.declarations.some(({ kind }) => kind === "Routine");
  return [
    line(""),
    heading,
    ...(hasRoutines ? indented(locals) : locals),
    line(phrase(body.span, "begin")),
    ...printStatements(body.body),
    line("end;"),
  ];
}
