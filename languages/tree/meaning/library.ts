/** What a program's symbols stand for. */

import { littleEndian } from "../../facts/numbers.ts";
import { isManaged, type Types } from "../../facts/representation.ts";
import { programSymbols, threadBlock } from "../../facts/runtime.ts";
import * as tree from "../../generated/AnyTree.ts";
import type { Quantity } from "../../kit/ids.ts";
import type { World } from "../../machine/outcome.ts";
import { Preparations } from "../../machine/preparations.ts";
import { type Code, type StaticData, staticData } from "../../machine/symbols.ts";
import { CallStack, take } from "./call-stack.ts";
import { classTable } from "./class-tables.ts";
import { isSameSemantics, type Semantics } from "./context.ts";
import { partsOfDescription } from "./descriptions.ts";
import type { Procedure, Routine, TreeMachine } from "./frame.ts";
import { Layout } from "./layout.ts";
import { packedData } from "./packed-data.ts";
import { fragmentOf, procedureOf } from "./routines.ts";
import { partsOfSideTable } from "./side-tables.ts";

type Entry = Code<Routine> | ((machine: TreeMachine) => StaticData);

export type Library = (symbol: string) => Entry | undefined;

function lazy<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** Where a definition is: all that its meaning depends on. */
interface Setting {
  readonly types: Types;
  readonly semantics: Semantics;
}

type Entries = readonly (readonly [symbol: string, entry: Entry])[];

function entriesOf(
  definition: tree.Definition,
  setting: Setting,
  parent: () => Layout | null = () => null,
  inner: readonly tree.Definition[] = [],
): Entries {
  const { types, semantics } = setting;
  const { inRuntime } = semantics;
  switch (definition.kind) {
    case "Nest":
      return entriesOf(definition.routine, setting, parent, definition.inner);
    case "Specialisation":
      return definition.definitions.flatMap((specialised) => entriesOf(specialised, setting, parent));
    case "Routine": {
      const layout = lazy(() => new Layout(types, definition, parent()));
      const routine = lazy(() => procedureOf(definition, types, layout(), semantics));
      return [
        [definition.name, { kind: "routine", routine }],
        ...inner.flatMap((nested) => entriesOf(nested, setting, layout)),
      ];
    }
    case "ClassTable":
      return [[definition.name, (machine) => classTable(machine, types, definition, inRuntime)]];
    case "TypeDescription":
      return [
        [definition.name, (machine) => packedData(machine, partsOfDescription(machine, types, definition), inRuntime)],
      ];
    case "SideTable": {
      const { name, contents } = definition;
      return [
        [name, (machine) => packedData(machine, partsOfSideTable(contents, machine.memory.pointerSize), inRuntime)],
      ];
    }
    case "GlobalVariable": {
      const { size, align } = extentOf(definition, types);
      const filler = lazy(() => fillerOf(definition, types));
      const initialize = (machine: TreeMachine): void =>
        definition.cells.length > 0 ? fill(machine, filler()) : undefined;
      return [
        [
          definition.name,
          (machine) => ({ kind: "data", size, align, inRuntime, initialize: () => initialize(machine) }),
        ],
      ];
    }
    case "Data": {
      const data = staticData(definition, inRuntime);
      return [[definition.name, () => data]];
    }
  }
}

/** A definition means something else in another setting, so each has a list. */
const meant = new Preparations<tree.Definition, (Setting & { readonly entries: Entries })[]>();

function knownEntriesOf(definition: tree.Definition, { types, semantics }: Setting, world: World | null): Entries {
  const head = definition.kind === "Nest" ? definition.routine : definition;
  const known = meant.of(definition, "name" in head ? head.name : "", world, () => []);
  const found = known.find((each) => each.types === types && isSameSemantics(each.semantics, semantics));
  if (found) return found.entries;
  const entries = entriesOf(definition, { types, semantics });
  known.push({ types, semantics, entries });
  return entries;
}

/** Nothing is worked out until it is used, and then it serves every run. `world` is null for a unit of the runtime. */
export function libraryOf(
  program: tree.Program,
  semantics: Semantics,
  world: World | null,
  findMore?: (symbol: string) => tree.Definition | undefined,
): Library {
  const setting = { types: program.types, semantics };
  const library = new Map<string, Entry>();
  function define(definition: tree.Definition): void {
    for (const [symbol, entry] of knownEntriesOf(definition, setting, world)) library.set(symbol, entry);
  }
  if (!semantics.inRuntime) threadSymbols(program).forEach(define);
  program.definitions.forEach(define);
  return (symbol) => {
    const known = library.get(symbol);
    const more = known ? undefined : findMore?.(symbol);
    if (more) define(more);
    return more ? library.get(symbol) : known;
  };
}

const procedure = (name: string, body: readonly tree.Stmt[]): tree.Routine =>
  tree.Routine(name, "allowed", [], [], [], tree.Block(body), null);

/** A variable with no type, such as a class table, is as large as its cells. */
function extentOf({ type, cells }: tree.GlobalVariable, types: Types): { size: Quantity; align: Quantity } {
  if (types[type].kind !== "VoidType") return types[type];
  return {
    size: cells.reduce((end, { offset, value }) => Math.max(end, offset + types[value.type].size), 0),
    align: 8,
  };
}

/** An initial value means the same as storing each of its cells. */
function fillerOf({ name, type, cells }: tree.GlobalVariable, types: Types): Procedure {
  const stores = cells.map(({ offset, value }) =>
    tree.Store(value, tree.Field(tree.Global(name, type), "", offset, value.type)),
  );
  return fragmentOf(tree.Block(stores), types);
}

/** Cells call nothing, so their steps can be taken on the spot. */
function fill(machine: TreeMachine, filler: Procedure): void {
  const thread = machine.scheduler.current;
  const { stackPointer } = thread;
  const { frame } = new CallStack(machine, thread, filler, { args: [] });
  while (frame.next < filler.steps.length) take(filler.steps[frame.next++], frame);
  thread.stackPointer = stackPointer;
}

/** What `assign-tls-offsets` will define. Until then, no threadvar is in the thread's block. */
function threadSymbols({ threads, types }: tree.Program): tree.Definition[] {
  if (threads.kind !== "ThreadVariables") return [];
  const managed = threads.variables.filter(({ type }) => isManaged(types, type));
  const releases = managed.map(({ name, type }) => tree.Finalize(tree.ThreadGlobal(name, type)));
  const size = tree.Data(programSymbols.threadBlockSize, 8, 8, littleEndian(threadBlock.programStart, 8), []);
  return [procedure(programSymbols.releaseThreadvars, releases), size];
}
