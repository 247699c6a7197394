/** The last step of `elaborate` under `debugInfo`: it adds the program's description, and at level 0 the tables of homes. */

import {
  type DescribedRoutine,
  type DescribedVariable,
  descriptionSymbol,
  type Home,
  tableBytes,
} from "../../../../languages/data/debug-info.ts";
import { routineNameOf } from "../../../../languages/data/places.ts";
import { builtin } from "../../../../languages/facts/builtin-types.ts";
import { alignUp } from "../../../../languages/facts/numbers.ts";
import * as tree from "../../../../languages/generated/Typed.ts";
import type { LocalId, Quantity, TypeId } from "../../../../languages/kit/ids.ts";
import { keepsVariables } from "../../../driver/options.ts";
import type { Setting } from "../../../driver/setting.ts";
import type { Builder } from "../building/builder.ts";
import { atSpan } from "../origin.ts";
import { isAddress, isOrdinal, type Signature, type Type } from "../types/types.ts";
import { type Housed, withHomes } from "./homes.ts";
import type { DebugNotes, Dialect, NotedVariable } from "./notes.ts";
import { TypeDescriptions } from "./type-descriptions.ts";

/** A debugger widens a Single argument, as C does where it has no prototype. */
const isPassedAsInC = (type: Type): boolean =>
  isOrdinal(type) || isAddress(type) || (type.kind === "real" && type.size === 8 && !type.storage);

const isCallable = ({ parameters, result }: Signature): boolean =>
  parameters.every(({ passing, type }) => (passing === "value" || passing === "const") && isPassedAsInC(type)) &&
  (result.kind === "void" || isPassedAsInC(result));

/** From the first. They lie in their order, each as it is aligned. */
function threadvarOffsets({ threads, types }: tree.Program): Map<string, Quantity> {
  const offsets = new Map<string, Quantity>();
  let end = 0;
  for (const { name, type } of threads.variables) {
    const offset = alignUp(end, types[type].align);
    offsets.set(name, offset);
    end = offset + types[type].size;
  }
  return offsets;
}

/** A routine that others are nested in. */
interface Parent {
  readonly symbol: string;
  readonly table: LocalId | null;
}

function described(program: tree.Program, notes: DebugNotes, shapes: TypeDescriptions, pins: boolean): tree.Program {
  const types = [...program.types];
  const routines: DescribedRoutine[] = [];
  const threadvars = threadvarOffsets(program);
  const tableTypes: TypeId[] = [];

  function tableType(words: number): TypeId {
    const { size, align } = types[builtin.Pointer];
    tableTypes[words] ??= types.length;
    types[tableTypes[words]] ??= tree.ArrayType("homes", words * size, align, 0, words - 1, builtin.Pointer);
    return tableTypes[words];
  }

  function sharedHome({ storage }: NotedVariable): Home {
    if (storage.kind === "global") return { kind: "static", symbol: storage.symbol };
    const offset = storage.kind === "thread" ? threadvars.get(storage.symbol) : undefined;
    return offset === undefined ? { kind: "unknown" } : { kind: "thread", offset };
  }

  function variableOf(variable: NotedVariable, home: Home, isParameter: boolean): DescribedVariable {
    const { name, type, span, scope } = variable;
    return { name, type: shapes.numberOf(type), home, span, isParameter, scope };
  }

  function variablesOf(
    routine: tree.Routine,
    noted: readonly NotedVariable[],
    housed: Housed | null,
  ): DescribedVariable[] {
    const passed = new Set(routine.parameters.flatMap(({ kind, local }) => (kind === "ResultParameter" ? [] : local)));
    let listed = 0;
    return noted.map((variable) => {
      const { storage } = variable;
      if (storage.kind !== "local") return variableOf(variable, sharedHome(variable), false);
      // Only the first name of a parameter is the parameter. Another is a variable that is laid over it.
      const isParameter = passed.delete(storage.local);
      if (housed) return variableOf(variable, { kind: "listed", word: housed.words[listed++] }, isParameter);
      // A parameter's slot may be only a stop on its way to the frame that nested routines share.
      const isPassed = routine.parameters.some(({ local }) => local === storage.local);
      const { name, span, type } = routine.locals[storage.local];
      const { size, align } = types[type];
      return variableOf(
        variable,
        isPassed ? { kind: "unknown" } : { kind: "slot", name, span, size, align },
        isParameter,
      );
    });
  }

  function describeRoutine(routine: tree.Routine, parent: Parent | null): Housed | null {
    // The runtime's templates have no lines.
    if (routine.span === 0) return null;
    const symbol = routine.name;
    const noted = notes.variables.get(symbol) ?? [];
    const { name = routineNameOf(symbol), signature, end = 0 } = notes.routines.get(symbol) ?? {};
    const listed = noted.flatMap(({ storage }) => (storage.kind === "local" ? { isIndirect: false, ...storage } : []));
    const around = { outerTable: parent?.table ?? null, firstThreadvar: program.threads.variables[0], tableType };
    const housed = pins ? withHomes(routine, listed, around) : null;
    routines.push({
      ...{ symbol, name, end },
      parent: parent?.symbol ?? null,
      result: signature && signature.result.kind !== "void" ? shapes.numberOf(signature.result) : null,
      isCallable: !parent && signature !== undefined && isCallable(signature),
      variables: variablesOf(routine, noted, housed),
    });
    return housed;
  }

  function describe(definition: tree.Definition, parent: Parent | null): tree.Definition {
    if (definition.kind === "Routine") return describeRoutine(definition, parent)?.routine ?? definition;
    if (definition.kind === "Specialisation")
      return { ...definition, definitions: definition.definitions.map((each) => describe(each, null)) };
    if (definition.kind !== "Nest" || definition.routine.kind !== "Routine") return definition;
    const housed = describeRoutine(definition.routine, parent);
    const self = { symbol: definition.routine.name, table: housed?.table ?? null };
    const inner = definition.inner.map((nested) => describe(nested, self));
    return { ...definition, routine: housed?.routine ?? definition.routine, inner };
  }

  const definitions = program.definitions.map((definition) => describe(definition, null));
  const globals = (notes.variables.get(null) ?? []).map((global) => variableOf(global, sharedHome(global), false));
  const json = tree.Constant(tableBytes({ globals, routines, types: shapes.finish() }), builtin.Void);
  const cell = tree.Cell(0, tree.AddressOf(json, builtin.Pointer));
  definitions.push(tree.GlobalVariable(descriptionSymbol, builtin.Pointer, [cell]));
  return { ...program, types, definitions };
}

/** Without `debugInfo`, the program stays as it is. */
export function withDebugInfo(
  program: tree.Program,
  cx: Builder,
  { options, remarks }: Setting,
  dialect: Dialect,
): tree.Program {
  const { debugNotes, words } = cx;
  if (!debugNotes) return program;
  if (remarks) remarks.asWritten = program;
  const shapes = new TypeDescriptions(dialect, words.Pointer);
  return atSpan(0, () => described(program, debugNotes, shapes, keepsVariables(options)));
}
