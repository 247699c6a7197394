/** The user's programs and passes. Storage holds these shapes, so they may only gain optional fields. */
import { computed } from "@preact/signals";
import { isMatching, P } from "ts-pattern";
import type { Program } from "../../project.ts";
import { Shelf, type Shelved } from "./shelf.ts";
import { optionsPattern, type PassWork, passPattern, programPattern, type Work } from "./work.ts";

export interface SavedProgram extends Work, Shelved {
  /** The command's files as they were, if this is an edit of them. */
  readonly basis: Program | null;
}

export interface OwnPass extends PassWork, Shelved {
  /** It came in a link, and the user has not yet said that it may run. */
  readonly isHeld: boolean;
}

const shelvedPattern = { id: P.string, title: P.string, revision: P.string };

export const ownPassPattern = { ...shelvedPattern, ...passPattern, isHeld: P.boolean };

export const savedPrograms = new Shelf<SavedProgram>(
  "program",
  isMatching({
    ...{ ...shelvedPattern, basis: P.union(programPattern, null) },
    ...{ program: programPattern, options: optionsPattern, input: P.string },
  }),
);

export const savedPasses = new Shelf<OwnPass>("pass", isMatching(ownPassPattern));

export const unsaved = computed<readonly Shelved[]>(() => [
  ...savedPrograms.unsaved.value,
  ...savedPasses.unsaved.value,
]);

export function discard(shelf: Pick<Shelf<Shelved>, "remove">, { id }: Shelved): void {
  shelf.remove(id);
  for (const each of [savedPrograms, savedPasses]) each.saveUnsaved();
}
