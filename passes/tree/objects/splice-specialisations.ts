/**
 * specialisation TStack<T> with T = Byte: Push, Pop, Peek end; Main  =>  Push; Pop; Main, if nothing names Peek
 *
 * A template may have a hundred methods of which a program calls three, so only the definitions that are reached go on.
 * Each is put ahead of the first that names it, since later passes want callees first. The pass comes first, so that no
 * other spends time on the rest.
 */
import { type Definition, SpecialisationFree } from "../../../languages/generated/SpecialisationFree.ts";
import { Typed, type Definition as TypedDefinition } from "../../../languages/generated/Typed.ts";
import { forEachSymbol, symbolOf } from "../../../languages/tree/mentions.ts";
import { wholePass } from "../../driver/pass.ts";

function spliced(definition: TypedDefinition): Definition[] {
  if (definition.kind === "Specialisation") return definition.definitions.flatMap(spliced);
  if (definition.kind !== "Nest") return [definition];
  return [{ ...definition, routine: spliced(definition.routine)[0], inner: definition.inner.flatMap(spliced) }];
}

export const spliceSpecialisations = wholePass({
  name: "splice-specialisations",
  summary: "Makes the definitions of generics that the program reaches ordinary ones, and drops the rest.",
  from: Typed,
  to: SpecialisationFree,
  optional: true,
  run(program) {
    const specialised = program.definitions.filter(({ kind }) => kind === "Specialisation").flatMap(spliced);
    const ordinary = program.definitions.filter(({ kind }) => kind !== "Specialisation").flatMap(spliced);
    const unreached = new Map(specialised.map((definition) => [symbolOf(definition), definition]));
    const definitions: Definition[] = [];

    function place(definition: Definition): void {
      const named = new Set<string>();
      if (unreached.size > 0) forEachSymbol(definition, (symbol) => named.add(symbol));
      named.forEach(reach);
      definitions.push(definition);
    }
    function reach(symbol: string): void {
      const definition = unreached.get(symbol);
      unreached.delete(symbol);
      if (definition) place(definition);
    }

    ordinary.forEach(place);
    for (const type of program.types) forEachSymbol(type, reach);
    return { ...program, definitions };
  },
});
