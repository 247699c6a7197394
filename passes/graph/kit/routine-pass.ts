import * as forms from "../../../languages/generated/GraphForms.ts";

type Data = forms.Data<forms.Relocation>;

export interface Mapping<From, To> {
  readonly tables: forms.Program<never>;
  map(definition: From | Data): readonly (To | Data)[];
}

/** Starts a pass that changes each routine by itself, and leaves data alone. */
export function eachRoutine<From extends { readonly kind: "Routine" }, To>(
  { name, span }: { readonly name: string; readonly span: number },
  change: (routine: From) => To,
): Mapping<From, To> {
  return {
    tables: forms.Program<never>(name, [], span),
    map: (definition) => [definition.kind === "Data" ? definition : change(definition)],
  };
}

/** The same for a whole program at once, as a plug-in is given it. */
export const mapRoutines = <From extends { readonly kind: "Routine" }, To>(
  { name, definitions, span }: forms.Program<From | Data>,
  change: (routine: From) => To,
): forms.Program<To | Data> => forms.Program(name, definitions.flatMap(eachRoutine({ name, span }, change).map), span);
