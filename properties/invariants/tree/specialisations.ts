import type { SpecialisationFree } from "../../../languages/generated/SpecialisationFree.ts";
import type { Invariant } from "../../../languages/kit/invariant.ts";

interface Named {
  readonly name?: string;
  readonly routine?: Named;
}

const nameOf = ({ name = "", routine }: Named): string => (routine ? nameOf(routine) : name);

/** The strings, numbers and other leaves of some plain data. */
const leavesOf = (data: unknown): unknown[] =>
  typeof data === "object" && data !== null ? Object.values(data).flatMap(leavesOf) : [data];

/** A run cannot show this: a method that nothing calls only takes time to compile. */
export const noUnnamedSpecialisation: Invariant<SpecialisationFree["parent"], SpecialisationFree> = {
  name: "no-unnamed-specialisation",
  summary: "A definition of a specialisation is kept only if another definition, or a type, names it.",
  check(program, { before }) {
    const specialised = new Set(
      before.definitions.flatMap((each) => (each.kind === "Specialisation" ? each.definitions.map(nameOf) : [])),
    );
    const named = new Set(leavesOf(program.types));
    for (const definition of specialised.size > 0 ? program.definitions : []) {
      const own = nameOf(definition);
      for (const text of leavesOf(definition)) if (text !== own) named.add(text);
    }
    const node = program.definitions.find((each) => specialised.has(nameOf(each)) && !named.has(nameOf(each)));
    return node && { node, message: `nothing names ${nameOf(node)}, yet it is kept` };
  },
};
