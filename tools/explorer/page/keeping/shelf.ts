/** A list of the user's work. What the browser will not store stays here for as long as the page is open. */
import { computed, type Signal, signal } from "@preact/signals";
import { notice } from "../state.ts";
import { Drawer, freshId } from "./storage.ts";

export interface Shelved {
  readonly id: string;
  readonly title: string;
  /** New each time that it is stored, so that a tab can tell when another has changed it. */
  readonly revision: string;
}

export class Shelf<T extends Shelved> {
  readonly unsaved = signal<readonly T[]>([]);
  private readonly drawer: Drawer;
  private readonly isEntry: (value: unknown) => value is T;
  /** By id. What this release cannot read is null, and is left alone. */
  private readonly stored: Signal<ReadonlyMap<string, T | null>>;

  /** Oldest first. */
  readonly entries = computed<readonly T[]>(() => {
    const saved = [...this.stored.value.values()].flatMap((entry) =>
      entry && !this.isUnsaved(entry.id) ? [entry] : [],
    );
    return [...saved, ...this.unsaved.value].toSorted((a, b) => (a.id < b.id ? -1 : 1));
  });

  readonly unreadableCount = computed(() => [...this.stored.value.values()].filter((entry) => entry === null).length);

  constructor(subject: string, isEntry: (value: unknown) => value is T) {
    this.drawer = new Drawer("localStorage", subject);
    this.isEntry = isEntry;
    this.stored = signal(this.readAll());
    // Another tab has changed the storage, perhaps while this page was frozen in the history.
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => (this.stored.value = this.readAll()));
  }

  find(id: string | null): T | undefined {
    return this.entries.value.find((entry) => entry.id === id);
  }

  isUnsaved(id: string | null): boolean {
    return this.unsaved.value.some((entry) => entry.id === id);
  }

  /** The name, with a number if an entry has it, or one of `others`. */
  freeTitle(name: string, others: readonly Pick<Shelved, "title">[] = []): string {
    const titles = [...others, ...this.entries.value].map(({ title }) => title);
    let title = name;
    for (let number = 2; titles.includes(title); number++) title = `${name} (${number})`;
    return title;
  }

  /** Stores an entry, but never over another tab's change to it. Gives it as it then stands. */
  save(entry: T): T {
    if ((this.read(entry.id) ?? entry).revision === entry.revision) return this.put(entry);
    this.forgetUnsaved(entry.id);
    const copy = this.put({ ...entry, id: freshId(), title: this.freeTitle(entry.title) });
    notice.value = `Another tab has changed ${entry.title}, so this version is kept as ${copy.title}.`;
    return copy;
  }

  remove(id: string): void {
    this.drawer.remove(id);
    this.stored.value = this.readAll();
    this.forgetUnsaved(id);
  }

  /** For when there may be room again. */
  saveUnsaved(): void {
    for (const entry of this.unsaved.value) this.save(entry);
  }

  private put(entry: T): T {
    const revised = { ...entry, revision: freshId() };
    const isSaved = this.drawer.write(entry.id, revised);
    if (isSaved) this.stored.value = new Map(this.stored.value).set(entry.id, revised);
    this.forgetUnsaved(entry.id);
    if (!isSaved) this.unsaved.value = [...this.unsaved.value, entry];
    return isSaved ? revised : entry;
  }

  private forgetUnsaved(id: string): void {
    this.unsaved.value = this.unsaved.value.filter((entry) => entry.id !== id);
  }

  private read(id: string): T | null {
    const value = this.drawer.read(id);
    return this.isEntry(value) ? value : null;
  }

  private readAll(): Map<string, T | null> {
    return new Map(this.drawer.ids().map((id) => [id, this.read(id)]));
  }
}
