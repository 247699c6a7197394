/** Routines with their parameters and locals, static variables, and threadvars. */

import { checkData, entryPoints, rejectEntryPoint, rejectUndefined } from "../../../data/check/linkage.ts";
import { checkSlot, expectBetween, largestSize } from "../../../data/check/numbers.ts";
import { programSymbols, threadBlock } from "../../../facts/runtime.ts";
import type * as tree from "../../../generated/AnyTree.ts";
import { inDefinition, reject } from "../../../kit/rejection.ts";
import { type Checker, nothingToCheck, type SomeRules } from "../checker.ts";
import { aPointer, aValue } from "../representation.ts";
import { RoutineScope } from "../routine-scope.ts";
import { headOf } from "../symbols.ts";
import { isStatic } from "./static-values.ts";
import { checkCellsWithin } from "./values.ts";

export function checkEntryPoints(program: tree.Program, { symbols, setting }: Checker): void {
  if (!setting.isRuntime && !symbols.own(programSymbols.main)) rejectUndefined(program, programSymbols.main);
  for (const symbol of entryPoints) {
    const declared = symbols.own(symbol);
    if (!declared) continue;
    const { definition, parent } = declared;
    if (definition.kind !== "Routine" || parent || definition.parameters.length > 0 || definition.result)
      rejectEntryPoint(definition);
  }
}

/** Leaves the routine's scope open, for the routines inside it. */
function enterRoutine(routine: tree.Routine, checker: Checker): void {
  inDefinition(routine, () => {
    const scope = new RoutineScope(routine, checker.innermost);
    checker.innermost = scope;
    routine.locals.forEach(checker.check);
    routine.parameters.forEach(checker.check);
    if (routine.result) checkResult(routine.result, checker);
    checker.check(routine.body);
    scope.checkJumps();
  });
}

function checkResult(result: tree.Place, checker: Checker): void {
  if (result.kind !== "Local") reject(result, `the result is a ${result.kind}, but a Local is expected`);
  checker.check(result);
  checker.expect("result", result, aValue);
  // The caller supplies the memory of an aggregate result, so no argument can be there.
  if (!checker.of(result).scalar && checker.scope.parameters.has(result.local))
    reject(result, "an aggregate parameter is also the result");
}

function variableOf({ local }: tree.Parameter, checker: Checker): tree.Variable {
  const declared = checker.scope.routine.locals[local];
  return declared.kind === "Variable"
    ? declared
    : checker.reject(`names ${declared.name}, which is a ${declared.kind}`);
}

const largestThreadBlock = threadBlock.programStart + threadBlock.maxProgramBytes;

const checkThreadBlock = (block: tree.ThreadLayout | tree.ThreadBlock): void =>
  expectBetween(block, "the size of the thread's block", block.size, threadBlock.runtimeStart, largestThreadBlock);

export const definitionRules = {
  Routine: {
    topDown(routine, checker) {
      const outer = checker.innermost;
      enterRoutine(routine, checker);
      checker.innermost = outer;
    },
  },
  Nest: {
    topDown(nest, checker) {
      const outer = checker.innermost;
      enterRoutine(headOf(nest), checker);
      nest.inner.forEach(checker.check);
      checker.innermost = outer;
    },
  },
  ValueParameter: (parameter, checker) => checker.expect("type", variableOf(parameter, checker), aValue),
  RefParameter: variableOf,
  OpenParameter: (parameter, checker) => checker.expectKind("type", variableOf(parameter, checker), "OpenArrayType"),
  Variable: nothingToCheck,
  Temporary: (temporary, checker) => checker.expect("type", temporary, aValue),
  Slot: checkSlot,

  GlobalVariable: {
    topDown: (global, checker) =>
      inDefinition(global, () => {
        for (const cell of global.cells) {
          if (!isStatic(cell.value, checker)) reject(cell, `the ${cell.value.kind} at ${cell.offset} is not constant`);
          checker.check(cell);
        }
        // A variable with no type is as large as its cells.
        const { kind, size } = checker.of(global).type;
        checkCellsWithin(kind === "VoidType" ? largestSize : size, global.cells, checker);
      }),
  },
  Data: {
    topDown: (data, checker) =>
      inDefinition(data, () => {
        checkData(data, checker.setting);
        data.pointers.forEach(checker.check);
      }),
  },
  Relocation: (pointer, checker) => checker.symbols.resolve(pointer, pointer.symbol),

  ThreadVariables(_, { symbols }) {
    for (const symbol of [programSymbols.releaseThreadvars, programSymbols.threadBlockSize]) {
      const early = symbols.own(symbol)?.definition;
      if (early) reject(early, `${symbol} is defined before the threadvars have offsets`);
    }
  },
  ThreadVariable: nothingToCheck,
  ThreadLayout: checkThreadBlock,
  ThreadSlot: nothingToCheck,
  ThreadBlock: checkThreadBlock,
  TlsBase(base, checker) {
    expectBetween(base, "the offset in the thread's block", base.offset, 0, largestThreadBlock);
    checker.expect("result", base, aPointer);
  },
} satisfies SomeRules;
