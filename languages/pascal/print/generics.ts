import type { GenericRoutine, GenericType, Specialise, SpecialisedType } from "../../generated/AnySyntax.ts";
import { type Phrase, phrase, separated } from "../../kit/listing.ts";
import { spellName } from "./spelling.ts";
import { showNames, showType } from "./types.ts";

export const genericWord = (generic: GenericType | GenericRoutine | null): string =>
  generic?.marked ? "generic " : "";

export function showTypeParameters(generic: GenericType | GenericRoutine | null): Phrase[] {
  const groups = generic?.parameters.map(({ names, kinds, ancestors, span }) => {
    const constraints = separated([...ancestors.map(showType), ...kinds], ", ");
    return phrase(span, ...showNames(names), constraints.length > 0 ? ": " : "", ...constraints);
  });
  return groups ? ["<", ...separated(groups, "; "), ">"] : [];
}

export const showSpecialised = ({ marked, name, args }: Specialise | SpecialisedType): Phrase[] => [
  `${marked ? "specialize " : ""}${spellName(name)}<`,
  ...separated(args.map(showType), ", "),
  ">",
];
