/** What a program's symbols stand for. */
import { littleEndian } from "../../facts/numbers.ts";
import { isManaged, type Types } from "../../facts/representation.ts";
import { programSymbols, threadBlock } from "../../facts/runtime.ts";
import * as tree from "../../generated/AnyTree.ts";
import { type Code, type StaticData, staticData } from "../machine/symbols.ts";
import { Activity, type Procedure, type Routine, type TreeMachine } from "./frame.ts";
import { Layout } from "./layout.ts";
import { procedureOf } from "./routines.ts";

export type Library = ReadonlyMap<string, Code<Routine> | ((machine: TreeMachine) => StaticData)>;

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** Nothing is worked out until it is used, and then it serves every run. */
export function libraryOf(program: tree.Program, inRuntime: boolean, counting: boolean): Library {
  const { types } = program;
  const library = new Map<string, Code<Routine> | ((machine: TreeMachine) => StaticData)>();

  function define(
    definition: tree.Definition,
    parent: () => Layout | null,
    inner: readonly tree.Definition[] = [],
  ): void {
    switch (definition.kind) {
      case "Nest":
        define(definition.routine, parent, definition.inner);
        return;
      case "Routine": {
        const layout = once(() => new Layout(types, definition, parent()));
        library.set(definition.name, {
          kind: "routine",
          routine: once(() => procedureOf(definition, types, layout(), counting)),
        });
        for (const nested of inner) define(nested, layout);
        return;
      }
      case "GlobalVariable": {
        const { size, align } = types[definition.type];
        const filler = once(() => fillerOf(definition, types));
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
  return library;
}

const procedure = (name: string, body: readonly tree.Stmt[]): tree.Routine =>
  tree.Routine(name, "allowed", [], [], [], tree.Block(body), null);

/** An initial value means the same as storing each of its cells. */
function fillerOf({ name, type, cells }: tree.GlobalVariable, types: Types): Procedure {
  const stores = cells.map(({ offset, value }) =>
    tree.Store(value, tree.Field(tree.Global(name, type), "", offset, value.type)),
  );
  const routine = procedure(name, stores);
  return procedureOf(routine, types, new Layout(types, routine, null), false);
}

/** Cells call nothing, so their steps can be taken on the spot, all but the return. */
function fill(machine: TreeMachine, filler: Procedure): void {
  const thread = machine.scheduler.current;
  const { stackPointer } = thread;
  const { frame } = new Activity(machine, thread, filler, { args: [] });
  while (frame.next < filler.steps.length - 1) filler.steps[frame.next++].run(frame);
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
