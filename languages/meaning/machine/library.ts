import type { Data } from "../../generated/AnyTree.ts";
import { type Find, staticData } from "./symbols.ts";

interface Named {
  readonly kind: string;
  readonly name: string;
}

interface Flat<Routine> {
  readonly definitions: readonly (Routine | Data)[];
}

const positions = new WeakMap<object, Map<string, number>>();

/** The runtime is the same object from run to run, so it is indexed once. */
function lookUp<Routine extends Named>({ definitions }: Flat<Routine>, symbol: string): Routine | Data | undefined {
  const index = positions.get(definitions) ?? new Map(definitions.map(({ name }, position) => [name, position]));
  positions.set(definitions, index);
  const position = index.get(symbol);
  return position === undefined ? undefined : definitions[position];
}

const isData = (definition: Named): definition is Data => definition.kind === "Data";

/** `Family.find` for a language whose definitions are routines and `Data`. */
export function findIn<Routine extends Named>(program: Flat<Routine>, runtime: Flat<Routine>): Find<Routine> {
  return (symbol) => {
    const own = lookUp(program, symbol);
    const found = own ?? lookUp(runtime, symbol);
    return found && (isData(found) ? staticData(found, !own) : { kind: "routine", routine: found });
  };
}
