/** The pass that the user is writing. A starter, or a pass from a link, is listed once it is edited or allowed to run. */
import { batch } from "@preact/signals";
import { flushEdits, flushEditsAfter, ownPass } from "../state.ts";
import { type OwnPass, savedPasses } from "./shelves.ts";
import { freshId } from "./storage.ts";
import type { PassWork } from "./work.ts";

/** Longer than for a program, since a pass that is half typed leaves nothing to show. */
const typingPause = 700;

export const unlistedPass = ({ file, text, exercise }: PassWork, isHeld: boolean): OwnPass => ({
  ...{ id: freshId(), title: file, revision: "" },
  ...{ file, text, exercise, isHeld },
});

/** The list's version of the pass, if it has one, is the later. */
export function showPass(pass: OwnPass | null): void {
  batch(() => {
    ownPass.value = pass && (savedPasses.find(pass.id) ?? pass);
    flushEdits();
  });
}

function save(pass: OwnPass): OwnPass {
  return savedPasses.save(savedPasses.find(pass.id) ? pass : { ...pass, title: savedPasses.freeTitle(pass.file) });
}

export function editPass(change: Partial<PassWork>): void {
  const shown = ownPass.value;
  if (!shown) return;
  // An entry that found room only later has a revision that the shown one lacks.
  const listed = savedPasses.find(shown.id);
  ownPass.value = save({ ...(listed?.text === shown.text ? listed : shown), isHeld: shown.isHeld, ...change });
  flushEditsAfter(typingPause);
}

/** The entry for a pass that the user vouches for, which is added unless the list has it. */
export function adoptPass(pass: OwnPass): OwnPass {
  const same = savedPasses.entries.value.find(
    ({ file, text, exercise }) => file === pass.file && text === pass.text && exercise === pass.exercise,
  );
  return save({ ...(same ?? pass), isHeld: false });
}

export function allowPass(): void {
  if (ownPass.value) showPass(adoptPass(ownPass.value));
}
