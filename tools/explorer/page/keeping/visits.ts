/** What each entry of the tab's history shows. Its address will not do: that is written late, and holds an old copy of the text. */
import { isMatching, P } from "ts-pattern";
import type { Options } from "../../../../passes/driver/options.ts";
import type { Program } from "../../project.ts";
import { type OwnPass, ownPassPattern, savedPrograms } from "./shelves.ts";
import { Drawer } from "./storage.ts";
import { optionsPattern, programPattern } from "./work.ts";

export interface Visit {
  /** The program's id in the list, if it has one. */
  readonly origin: string | null;
  /** For when the list does not have it. */
  readonly program: Program | null;
  /** Null for the command's own, which may be others after a reload. */
  readonly options: Partial<Options> | null;
  readonly input: string;
  /** The list's version of it comes first, if there is one. */
  readonly pass?: OwnPass;
  /** In the words of a link. */
  readonly view: string;
}

const isVisit = isMatching({
  ...{ origin: P.union(P.string, null), program: P.union(programPattern, null) },
  ...{ options: P.union(optionsPattern, null), input: P.string, view: P.string, pass: P.optional(ownPassPattern) },
});

const sinceLoading = new Map<string, Visit>();
const drawer = new Drawer("sessionStorage", "visit");
const latestKey = "latest";

export function recordVisit(id: string, visit: Visit): void {
  sinceLoading.set(id, visit);
  // After a reload the list has the program, unless it could not be saved.
  const lasting = savedPrograms.isUnsaved(visit.origin) ? { ...visit, origin: null } : { ...visit, program: null };
  // An old record would be worse than the address.
  if (!drawer.write(id, lasting)) drawer.remove(id);
  if (!drawer.write(latestKey, id)) drawer.remove(latestKey);
}

/** The visit that the tab showed last, if the page came by a reload. */
export function reloadedVisitId(): string | undefined {
  const [navigation] = performance.getEntriesByType("navigation");
  const isReload = navigation instanceof PerformanceNavigationTiming && navigation.type === "reload";
  const id = drawer.read(latestKey);
  return isReload && typeof id === "string" ? id : undefined;
}

export function recallVisit(id: string): Visit | undefined {
  const stored = drawer.read(id);
  return sinceLoading.get(id) ?? (isVisit(stored) ? stored : undefined);
}
