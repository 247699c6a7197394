import { inlinedCallsIn } from "../data/inlined-calls.ts";
import type { Data } from "../generated/AnyTree.ts";
import type { OwnRoutines } from "./backtraces.ts";
import type { RuntimeIn } from "./outcome.ts";
import { type Find, staticData } from "./symbols.ts";

interface Named {
  readonly kind: string;
  readonly name: string;
}

interface Flat<Routine> {
  readonly definitions: readonly (Routine | Data)[];
}

const isData = (definition: Named): definition is Data => definition.kind === "Data";

/** `Family.find` for a language whose definitions are routines and `Data`. */
export function findIn<Routine extends Named>(
  program: Flat<Routine>,
  runtime: RuntimeIn<unknown, Routine | Data>,
): Find<Routine> {
  const definitions = new Map(program.definitions.map((definition) => [definition.name, definition]));
  return (symbol) => {
    const own = definitions.get(symbol);
    const found = own ?? runtime.find(symbol);
    return found && (isData(found) ? staticData(found, !own) : { kind: "routine", routine: found });
  };
}

/** `Family.ownRoutines` for such a language. */
export function ownRoutinesOf({ definitions }: Flat<Named>): OwnRoutines {
  const [names, tables] = [new Set(definitions.map(({ name }) => name)), inlinedCallsIn(definitions)];
  return (symbol) => (names.has(symbol) ? (tables.get(symbol) ?? []) : undefined);
}
