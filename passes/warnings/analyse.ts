/** Takes each of a program's routines through the analyses. docs/warnings.md describes them. */
import { isAggregate } from "../../languages/facts/representation.ts";
import { programSymbols } from "../../languages/facts/runtime.ts";
import { forEachNode } from "../../languages/generated/AnyTree.ts";
import type { Definition, Program, Routine } from "../../languages/generated/Typed.ts";
import type { Complaint } from "../../languages/kit/diagnostics.ts";
import { symbolOf } from "../../languages/tree/mentions.ts";
import { constantComparisons } from "./constant-comparisons.ts";
import { flowOf } from "./flow/build.ts";
import type { VariableKey } from "./flow/parts.ts";
import { type Subject, writtenAt } from "./subject.ts";
import { unreachableCode } from "./unreachable.ts";
import { unsetVariables } from "./unset/uninitialised.ts";

export function analyse({ definitions }: Program, subject: Subject): Complaint[] {
  const neverReturning = new Set<string>();
  const writtenElsewhere = new Set<VariableKey>();
  /** By the span of the routine, which all the specialisations of a generic share. */
  const found = new Map<number, Complaint[]>();

  /** `shared` has, for the routine and each around it, the variables that the routines inside it write. */
  function inRoutine(routine: Routine, shared: readonly Set<VariableKey>[], isGeneric: boolean): void {
    // The runtime's generics have no spans.
    if (routine.span === 0) return;
    const flow = flowOf(routine, subject.types);
    const isMain = routine.name === programSymbols.main;
    const unsetGlobals = isMain ? globalsOfBody(definitions, writtenElsewhere, subject) : new Map();
    const neighbours = { neverReturning, shared: shared[0], unsetGlobals };
    const complaints = [
      ...unsetVariables(flow, subject, neighbours),
      ...unreachableCode(flow, subject),
      // Whether a comparison is constant may depend on the type that it is given.
      ...(isGeneric ? [] : constantComparisons(flow, subject)),
    ];
    const earlier = found.get(routine.span);
    found.set(routine.span, earlier && isGeneric ? common(earlier, complaints) : [...(earlier ?? []), ...complaints]);
    for (const { steps } of flow.blocks) {
      for (const step of steps) {
        const root = step.kind === "write" ? step.part?.root : undefined;
        if (root?.kind === "Outer") shared[root.up].add(root.local);
        if (root?.kind === "Global") writtenElsewhere.add(root.name);
      }
    }
  }

  function inDefinition(definition: Definition, around: readonly Set<VariableKey>[], isGeneric: boolean): void {
    const shared = [new Set<VariableKey>(), ...around];
    if (definition.kind === "Specialisation") for (const each of definition.definitions) inDefinition(each, [], true);
    if (definition.kind === "Nest") for (const inner of definition.inner) inDefinition(inner, shared, isGeneric);
    const routine = definition.kind === "Nest" ? definition.routine : definition;
    if (routine.kind === "Routine") inRoutine(routine, shared, isGeneric);
  }

  // Callees come first. Generics may call any routine, and the program's body must know what all the others write.
  const turnOf = (each: Definition): number =>
    each.kind === "Specialisation" ? 1 : symbolOf(each) === programSymbols.main ? 2 : 0;
  for (const definition of definitions.toSorted((a, b) => turnOf(a) - turnOf(b))) inDefinition(definition, [], false);
  return [...found.values()].flat();
}

function common(some: readonly Complaint[], others: readonly Complaint[]): Complaint[] {
  const keys = new Set(others.map(({ code, span }) => `${code} ${span}`));
  return some.filter(({ code, span }) => keys.has(`${code} ${span}`));
}

/**
 * The simple variables of the program that only its body can set, with their names. They start as zero, but work as the
 * body's locals. A table or a counter that routines share is often meant to start so.
 */
function globalsOfBody(
  definitions: readonly Definition[],
  writtenElsewhere: ReadonlySet<VariableKey>,
  subject: Subject,
): Map<VariableKey, string> {
  const globals = definitions.filter((definition) => definition.kind === "GlobalVariable");
  const own = globals.filter(
    ({ name, type }) =>
      subject.remarks.programVariables.has(name) && !writtenElsewhere.has(name) && !isAggregate(subject.types[type]),
  );
  const names = new Map<VariableKey, string>(own.map(({ name, span }) => [name, writtenAt(subject, span)]));
  // An initial value may hold a variable's address.
  for (const global of globals) forEachNode(global, (node) => node.kind === "Global" && names.delete(node.name));
  return names;
}
