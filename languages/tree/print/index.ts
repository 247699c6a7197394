/** Prints a program of any tree language as Pascal, with a little notation for what Pascal cannot say. */

import { printData } from "../../data/print.ts";
import type * as tree from "../../generated/AnyTree.ts";
import type { TypeId } from "../../kit/ids.ts";
import { type Line, type Listing, line, type Phrase, phrase, separated } from "../../kit/listing.ts";
import { printClassTable } from "./classes.ts";
import { printCell, printExpr } from "./expressions.ts";
import { type Names, programNames, symbolName } from "./names.ts";
import { printRoutine, section } from "./routines.ts";

type Filter = (definitionName: string) => boolean;

/** `only` chooses definitions by symbol. A nested routine is shown inside the routines around it. */
export function printTree(program: tree.Program, only: Filter = () => true): Listing {
  const names = programNames(program);
  const definitions = program.definitions.filter((definition) => isChosen(definition, only));
  const variables = definitions.filter((definition) => definition.kind === "GlobalVariable");
  const others = definitions.filter((definition) => definition.kind !== "GlobalVariable");
  const sections = [
    printThreadStorage(names, program.threads, only),
    section(
      "var",
      variables.flatMap((variable) => printDefinition(names, variable)),
    ),
    ...others.map((definition) => printDefinition(names, definition)),
  ];
  // Only now is it known which types the listing names.
  const types = section("type", names.types.declarations());
  const spaced = [types, ...sections].flatMap((lines) => (lines.length === 0 ? [] : [line(""), ...lines]));
  return [line(phrase(program.span, `program ${program.name};`)), ...spaced];
}

const isChosen = (definition: tree.Definition, only: Filter): boolean =>
  definition.kind === "Nest"
    ? [definition.routine, ...definition.inner].some((part) => isChosen(part, only))
    : only(definition.name);

function printDefinition(names: Names, definition: tree.Definition, inner: readonly tree.Definition[] = []): Line[] {
  switch (definition.kind) {
    case "Routine":
      return printRoutine(names, definition, (inside) => inner.flatMap((nested) => printDefinition(inside, nested)));
    case "Nest":
      return printDefinition(names, definition.routine, definition.inner);
    case "GlobalVariable":
      return [line(phrase(definition.span, declare(names, definition), ...initialValue(names, definition), ";"))];
    case "ClassTable":
      return printClassTable(names, definition);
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
