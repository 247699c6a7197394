/** Takes each of a program's routines through the analyses. docs/warnings.md describes them. */
import { programSymbols } from "../../languages/facts/runtime.ts";
import type { Definition, Program, Routine } from "../../languages/generated/Typed.ts";
import type { Complaint } from "../../languages/kit/diagnostics.ts";
import { symbolOf } from "../../languages/tree/mentions.ts";
import { constantComparisons } from "./constant-comparisons.ts";
import { flowOf } from "./flow/build.ts";
import type { VariableKey } from "./flow/parts.ts";
import type { Subject } from "./subject.ts";
import { unreachableCode } from "./unreachable.ts";
import { unsetVariables } from "./unset/uninitialised.ts";

/** What the analyses find in a definition. That of a generic depends on its other specialisations, so it has no complaints. */
export interface Findings {
  readonly complaints: readonly Complaint[];
  /** Those of its routines from which no path returns. */
  readonly neverReturning: readonly string[];
}

/** Lets the cache answer for a definition, given the earlier routines from which no path returns. */
export type Shortcut = (
  definition: Definition,
  neverReturning: ReadonlySet<string>,
  examine: (definition: Definition) => Findings,
) => Findings;

export function analyse({ definitions }: Program, subject: Subject, shortcut: Shortcut): Complaint[] {
  const neverReturning = new Set<string>();
  /** By the span of the routine, which all the specialisations of a generic share. */
  const inGenerics = new Map<number, Complaint[]>();
  const inLatest: Complaint[] = [];

  /** `shared` has, for the routine and each around it, the variables that the routines inside it write. */
  function inRoutine(routine: Routine, shared: readonly Set<VariableKey>[], isGeneric: boolean): void {
    // The runtime's generics have no spans.
    if (routine.span === 0) return;
    const flow = flowOf(routine, subject.types);
    const neighbours = { neverReturning, shared: shared[0] };
    const complaints = [
      ...unsetVariables(flow, subject, neighbours),
      ...unreachableCode(flow, subject),
      // Whether a comparison is constant may depend on the type that it is given.
      ...(isGeneric ? [] : constantComparisons(flow, subject)),
    ];
    const earlier = inGenerics.get(routine.span);
    if (isGeneric) inGenerics.set(routine.span, earlier ? common(earlier, complaints) : complaints);
    else for (const complaint of complaints) inLatest.push(complaint);
    for (const { steps } of flow.blocks) {
      for (const step of steps) {
        const root = step.kind === "write" ? step.part?.root : undefined;
        if (root?.kind === "Outer") shared[root.up].add(root.local);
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

  function examine(definition: Definition): Findings {
    const known = neverReturning.size;
    inDefinition(definition, [], false);
    const added = neverReturning.size > known ? [...neverReturning].slice(known) : [];
    return { complaints: inLatest.splice(0), neverReturning: added };
  }

  // Callees come first. Generics may call any routine, and the program's body may call those.
  const turnOf = (each: Definition): number =>
    each.kind === "Specialisation" ? 1 : symbolOf(each) === programSymbols.main ? 2 : 0;
  const complaints = definitions
    .toSorted((a, b) => turnOf(a) - turnOf(b))
    .flatMap((definition) => {
      const findings = shortcut(definition, neverReturning, examine);
      for (const symbol of findings.neverReturning) neverReturning.add(symbol);
      return findings.complaints;
    });
  return [...complaints, ...[...inGenerics.values()].flat()];
}

function common(some: readonly Complaint[], others: readonly Complaint[]): Complaint[] {
  const keys = new Set(others.map(({ code, span }) => `${code} ${span}`));
  return some.filter(({ code, span }) => keys.has(`${code} ${span}`));
}
