/** The user's programs. Those that the browser will not store stay here for as long as the page is open. */
import { computed, signal } from "@preact/signals";
import { isMatching, P } from "ts-pattern";
import type { Program } from "../../project.ts";
import { Drawer, freshId } from "./storage.ts";
import { optionsPattern, programPattern, type Work } from "./work.ts";

export interface Kept extends Work {
  readonly id: string;
  readonly title: string;
  /** New each time that it is stored, so that a tab can tell when another has changed it. */
  readonly revision: string;
  /** The command's files as they were, if this is an edit of them. */
  readonly basis: Program | null;
}

const isKept = isMatching({
  ...{ id: P.string, title: P.string, revision: P.string, basis: P.union(programPattern, null) },
  ...{ program: programPattern, options: optionsPattern, input: P.string },
});

const drawer = new Drawer("localStorage", "program");

export function readStored(id: string): Kept | null {
  const value = drawer.read(id);
  return isKept(value) ? value : null;
}

const readAll = (): Map<string, Kept | null> => new Map(drawer.ids().map((id) => [id, readStored(id)]));

/** By id. What this release cannot read is null, and is left alone. */
const stored = signal<ReadonlyMap<string, Kept | null>>(readAll());

// Another tab has changed the storage, perhaps while this page was frozen in the history.
for (const event of ["storage", "pageshow"]) addEventListener(event, () => (stored.value = readAll()));

export const unsaved = signal<readonly Kept[]>([]);

export const isUnsaved = (id: string | null): boolean => unsaved.value.some((kept) => kept.id === id);

/** Oldest first. */
export const shelf = computed<readonly Kept[]>(() => {
  const saved = [...stored.value.values()].flatMap((kept) => (kept && !isUnsaved(kept.id) ? kept : []));
  return [...saved, ...unsaved.value].toSorted((a, b) => (a.id < b.id ? -1 : 1));
});

export const unreadableCount = computed(() => [...stored.value.values()].filter((kept) => kept === null).length);

export function forgetUnsaved(id: string): void {
  unsaved.value = unsaved.value.filter((kept) => kept.id !== id);
}

/** Gives the program with its new revision, or as it was if the browser would not store it. */
export function put(kept: Kept): Kept {
  const revised = { ...kept, revision: freshId() };
  const isSaved = drawer.write(kept.id, revised);
  if (isSaved) stored.value = new Map(stored.value).set(kept.id, revised);
  forgetUnsaved(kept.id);
  if (!isSaved) unsaved.value = [...unsaved.value, kept];
  return isSaved ? revised : kept;
}

export function remove(id: string): void {
  drawer.remove(id);
  stored.value = readAll();
  forgetUnsaved(id);
}
