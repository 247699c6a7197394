/** Faults in the pass that removes specialisations. */
import type { Program, Specialisation } from "../../languages/generated/AnyTree.ts";
import { spliceSpecialisations } from "../../passes/tree/objects/splice-specialisations.ts";
import type { Mutant } from "./mutant.ts";
import { mutant } from "./trees.ts";

/** The variable of the same name and type in the template's first specialisation. */
function firstNamesake({ definitions }: Program, symbol: string, type: number): string | undefined {
  const all = definitions.filter((each): each is Specialisation => each.kind === "Specialisation");
  const own = all.find(({ name }) => symbol.startsWith(`${name}.`));
  const first = all.find(({ template }) => template.span === own?.template.span);
  const namesake = own && first && first.name + symbol.slice(own.name.length);
  const isThere = first?.definitions.some(
    (it) => it.kind === "GlobalVariable" && it.name === namesake && it.type === type,
  );
  return isThere ? namesake : undefined;
}

export const genericMutants: readonly Mutant[] = [
  mutant({
    name: "specialisations-share-variables",
    of: spliceSpecialisations,
    summary: "All the specialisations of a template have one set of class variables, as if types were erased.",
    input: {
      Global: (global, { tables }) => ({
        ...global,
        name: firstNamesake(tables, global.name, global.type) ?? global.name,
      }),
    },
  }),
];
