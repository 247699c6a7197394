import type { Data, Definition } from "../../languages/generated/AnyGraph.ts";
import * as forms from "../../languages/generated/GraphForms.ts";

interface Mapping<From, To> {
  readonly tables: forms.Program<never>;
  map(definition: From | Data): readonly (To | Data)[];
}

/** Starts a pass that changes each routine by itself, and leaves data alone. */
export function eachRoutine<From extends Exclude<Definition, Data>, To>(
  { name, span }: forms.Program<unknown>,
  change: (routine: From) => To,
): Mapping<From, To> {
  return {
    tables: forms.Program<never>(name, [], span),
    map: (definition) => [definition.kind === "Data" ? definition : change(definition)],
  };
}
