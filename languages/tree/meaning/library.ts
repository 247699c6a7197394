/** What a program's symbols stand for. */

import { littleEndian } from "../../facts/numbers.ts";
import { isManaged, type Types } from "../../facts/representation.ts";
import { programSymbols, threadBlock } from "../../facts/runtime.ts";
import * as tree from "../../generated/AnyTree.ts";
import type { Quantity } from "../../kit/ids.ts";
import { type Code, type StaticData, staticData } from "../../machine/symbols.ts";
import { CallStack } from "./call-stack.ts";
import { classTable } from "./class-tables.ts";
import type { Semantics } from "./context.ts";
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

/** Nothing is worked out until it is used, and then it serves every run. */
export function libraryOf(
  program: tree.Program,
  inRuntime: boolean,
  semantics: Semantics,
  findMore?: (symbol: string) => tree.Definition | undefined,
): Library {
  const { types } = program;
  const library = new Map<string, Entry>();

  function define(
    definition: tree.Definition,
    parent: () => Layout | null,
    inner: readonly tree.Definition[] = [],
  ): void {
    switch (definition.kind) {
      case "Nest":
        define(definition.routine, parent, definition.inner);
        return;
      case "Specialisation":
        for (const specialised of definition.definitions) define(specialised, parent);
        return;
      case "Routine": {
        const layout = lazy(() => new Layout(types, definition, parent()));
        library.set(definition.name, {
          kind: "routine",
          routine: lazy(() => procedureOf(definition, types, layout(), semantics)),
        });
        for (const nested of inner) define(nested, layout);
        return;
      }
      case "ClassTable":
        library.set(definition.name, (machine) => classTable(machine, types, definition, inRuntime));
        return;
      case "TypeDescription":
        library.set(definition.name, (machine) =>
          packedData(machine, partsOfDescription(machine, types, definition), inRuntime),
        );
        return;
      case "SideTable":
        library.set(definition.name, (machine) =>
          packedData(machine, partsOfSideTable(definition.contents, machine.memory.pointerSize), inRuntime),
        );
        return;
      case "GlobalVariable": {
        const { size, align } = extentOf(definition, types);
        const filler = lazy(() => fillerOf(definition, types));
        const initialize = (machine: TreeMachine): void =>
          definition.cells.length > 0 ? fill(machine, filler()) : undefined;
        library.set(definition.name, (machine) => ({
          kind: "data",
          size,
          align,
          inRuntime,
          initialize: () => initialize(machine),
        }));
        return;
      }
      case "Data":
        library.set(definition.name, () => staticData(definition, inRuntime));
    }
  }

  for (const definition of [...(inRuntime ? [] : threadSymbols(program)), ...program.definitions])
    define(definition, () => null);
  return (symbol) => {
    const more = library.has(symbol) ? undefined : findMore?.(symbol);
    if (more) define(more, () => null);
    return library.get(symbol);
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
  while (frame.next < filler.steps.length) filler.steps[frame.next++].run(frame);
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
