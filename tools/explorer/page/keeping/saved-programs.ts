/** The user's programs. Those that the browser will not store stay here for as long as the page is open. */
import { computed, signal } from "@preact/signals";
import { isMatching, P } from "ts-pattern";
import type { Program } from "../../project.ts";
import { Drawer, freshId } from "./storage.ts";
import { optionsPattern, programPattern, type Work } from "./work.ts";

export interface SavedProgram extends Work {
  readonly id: string;
  readonly title: string;
  /** New each time that it is stored, so that a tab can tell when another has changed it. */
  readonly revision: string;
  /** The command's files as they were, if this is an edit of them. */
  readonly basis: Program | null;
}

const isSavedProgram = isMatching({
  ...{ id: P.string, title: P.string, revision: P.string, basis: P.union(programPattern, null) },
  ...{ program: programPattern, options: optionsPattern, input: P.string },
});

const drawer = new Drawer("localStorage", "program");

export function readStored(id: string): SavedProgram | null {
  const value = drawer.read(id);
  return isSavedProgram(value) ? value : null;
}

const readAll = (): Map<string, SavedProgram | null> => new Map(drawer.ids().map((id) => [id, readStored(id)]));

/** By id. What this release cannot read is null, and is left alone. */
const stored = signal<ReadonlyMap<string, SavedProgram | null>>(readAll());

// Another tab has changed the storage, perhaps while this page was frozen in the history.
for (const event of ["storage", "pageshow"]) addEventListener(event, () => (stored.value = readAll()));

export const unsaved = signal<readonly SavedProgram[]>([]);

export const isUnsaved = (id: string | null): boolean => unsaved.value.some((entry) => entry.id === id);

/** Oldest first. */
export const savedPrograms = computed<readonly SavedProgram[]>(() => {
  const saved = [...stored.value.values()].flatMap((entry) => (entry && !isUnsaved(entry.id) ? entry : []));
  return [...saved, ...unsaved.value].toSorted((a, b) => (a.id < b.id ? -1 : 1));
});

export const unreadableCount = computed(() => [...stored.value.values()].filter((entry) => entry === null).length);

export function forgetUnsaved(id: string): void {
  unsaved.value = unsaved.value.filter((entry) => entry.id !== id);
}

/** Gives the program with its new revision, or as it was if the browser would not store it. */
export function put(entry: SavedProgram): SavedProgram {
  const revised = { ...entry, revision: freshId() };
  const isSaved = drawer.write(entry.id, revised);
  if (isSaved) stored.value = new Map(stored.value).set(entry.id, revised);
  forgetUnsaved(entry.id);
  if (!isSaved) unsaved.value = [...unsaved.value, entry];
  return isSaved ? revised : entry;
}

export function remove(id: string): void {
  drawer.remove(id);
  stored.value = readAll();
  forgetUnsaved(id);
}
