/** Prints a program of any tree language as Pascal, with a little notation for what Pascal cannot say. */

import { printData } from "../../data/print.ts";
import type * as tree from "../../generated/AnyTree.ts";
import type { TypeId } from "../../kit/ids.ts";
import { indented, type Line, type Listing, line, type Phrase, phrase, separated } from "../../kit/listing.ts";
import { printClassTable } from "./classes.ts";
import { printDescription, printSideTable } from "./descriptions.ts";
import { printCell, printExpr } from "./expressions.ts";
import { type Names, programNames, symbolName } from "./names.ts";
import { printRoutine, section } from "./routines.ts";

type Filter = (definitionName: string) => boolean;

/** `only` chooses definitions by symbol. A nested routine is shown inside the routines around it. */
export function printTree(program: tree.Program, only: Filter = () => true): Listing {
  const names = programNames(program);
  const sections = [printThreadStorage(names, program.threads, only), ...sectionsOf(names, program.definitions, only)];
  // Only now is it known which types the listing names.
  const types = section("type", names.types.declarations());
  return [line(phrase(program.span, `program ${program.name};`)), ...spaced([types, ...sections])];
}

const spaced = (sections: readonly Line[][]): Line[] =>
  sections.flatMap((lines) => (lines.length === 0 ? [] : [line(""), ...lines]));

function sectionsOf(names: Names, all: readonly tree.Definition[], only: Filter): Line[][] {
  const definitions = all.filter((definition) => isChosen(definition, only));
  const variables = definitions.filter((definition) => definition.kind === "GlobalVariable");
  const others = definitions.filter((definition) => definition.kind !== "GlobalVariable");
  return [
    section(
      "var",
      variables.flatMap((variable) => printDefinition(names, variable)),
    ),
    ...others.map((other) =>
      other.kind === "Specialisation" ? printSpecialisation(names, other, only) : printDefinition(names, other),
    ),
  ];
}

/** The first word belongs to the use, and the template's name to its declaration. */
function printSpecialisation(names: Names, node: tree.Specialisation, only: Filter): Line[] {
  const { name, template, types, definitions, span } = node;
  const generic = phrase(template.span, `${template.name}<${template.parameters.join(", ")}>`);
  const bindings = types.map((type, at) => `${template.parameters[at]} = ${names.types.name(type)}`).join(", ");
  const heading = line(phrase(span, "specialize ", generic, ` with ${bindings} as ${symbolName(names, name)};`));
  const body = spaced(sectionsOf(names, definitions, only)).slice(1);
  return body.length > 0 ? [heading, ...indented(body), line("end;")] : [heading];
}

function isChosen(definition: tree.Definition, only: Filter): boolean {
  if (definition.kind === "Nest") return [definition.routine, ...definition.inner].some((part) => isChosen(part, only));
  const parts = definition.kind === "Specialisation" ? definition.definitions : [];
  return only(definition.name) || parts.some((part) => isChosen(part, only));
}

function printDefinition(names: Names, definition: tree.Definition, inner: readonly tree.Definition[] = []): Line[] {
  switch (definition.kind) {
    case "Routine":
      return printRoutine(names, definition, (inside) => inner.flatMap((nested) => printDefinition(inside, nested)));
    case "Nest":
      return printDefinition(names, definition.routine, definition.inner);
    case "Specialisation":
      return printSpecialisation(names, definition, () => true);
    case "GlobalVariable":
      return [line(phrase(definition.span, declare(names, definition), ...initialValue(names, definition), ";"))];
    case "ClassTable":
      return printClassTable(names, definition);
    case "TypeDescription":
      return printDescription(names, definition);
    case "SideTable":
      return printSideTable(names, definition);
    case "Data":
      return [...printData(definition)];
  }
}

const declare = (names: Names, { name, type }: { name: string; type: TypeId }): string =>
  `${symbolName(names, name)}: ${names.types.name(type)}`;

function initialValue(names: Names, { cells, type }: tree.GlobalVariable): Phrase[] {
  if (cells.length === 0) return [];
  if (cells.length === 1 && cells[0].value.type === type) return [" = ", printExpr(names, cells[0].value).text];
  const parts = cells.map((cell) => printCell(names, cell).text);
  return [" = (", ...separated(parts, ", "), ")"];
}

function printThreadStorage(names: Names, threads: tree.ThreadStorage, only: Filter): Line[] {
  const declared = (variable: tree.ThreadVariable | tree.ThreadSlot): Line[] => {
    const offset = variable.kind === "ThreadSlot" ? ` {thread +${variable.offset}}` : "";
    return only(variable.name) ? [line(phrase(variable.span, `${declare(names, variable)};${offset}`))] : [];
  };
  switch (threads.kind) {
    case "ThreadVariables":
      return section("threadvar", threads.variables.flatMap(declared));
    case "ThreadLayout":
      return section(`threadvar {in a block of ${threads.size} bytes}`, threads.slots.flatMap(declared));
    case "ThreadBlock":
      return [line(phrase(threads.span, `{Each thread has a block of ${threads.size} bytes.}`))];
  }
}
