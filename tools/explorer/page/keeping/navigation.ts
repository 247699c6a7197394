/** Each program that is opened gets an entry in the browser's history, to which Back, Forward and a reload return. */
import { batch, effect, signal } from "@preact/signals";
import type { Options } from "../../../../passes/driver/options.ts";
import { isSnapshot, type Program } from "../../project.ts";
import { input, notice, options, program, project, routine, wantedPass, work } from "../state.ts";
import { type Contents, type Link, linkToView, readLink, showView, wordsForView } from "./link.ts";
import {
  adopt,
  commandFile,
  discard,
  isSavedProgram,
  listed,
  type Origin,
  opening,
  origin,
  show,
  unlisted,
} from "./programs.ts";
import type { SavedProgram } from "./saved-programs.ts";
import { freshId } from "./storage.ts";
import { recallVisit, recordVisit, reloadedVisitId, type Visit } from "./visits.ts";
import { isSameOptions } from "./work.ts";

/** The id of the history's current entry. It is null while the page still shows the one that was left. */
const visitId = signal<string | null>(null);

/** A snapshot has options of its own, and so has the command's file. An example takes those that are set. */
function optionsFor(opened: Program): Partial<Options> {
  if (opened === project.program) return project.options;
  if (isSnapshot(opened)) return {};
  return isSnapshot(program.value) ? project.options : options.value;
}

function open(entry: Origin, pass: string, only: string | null = null): void {
  const id = freshId();
  history.pushState(id, "", "#");
  batch(() => {
    visitId.value = id;
    show(entry, { options: optionsFor(entry.program), input: input.value });
    wantedPass.value = { id: pass, done: 0 };
    routine.value = only;
  });
}

export function choose(id: string): void {
  const entry = listed(id);
  if (!entry) return;
  if (isSavedProgram(entry)) open(entry, "elaborate");
  else open(entry, entry.pass, entry.routine);
}

export function openProgram(opened: Program): void {
  const entry = adopt({ program: opened, options: optionsFor(opened), input: input.value });
  open(entry, isSnapshot(opened) ? "" : "elaborate");
}

export function deleteProgram(entry: SavedProgram): void {
  choose(opening.id);
  discard(entry);
  notice.value = `${entry.title} is deleted. If that was a mistake, go Back.`;
}

const ownSettings = { options: project.options, input: "" };

function followLink({ contents, view }: Link): void {
  const entry = contents?.program ? adopt({ ...contents, program: contents.program }) : opening;
  show(entry, contents ?? ownSettings);
  showView(view);
}

/** `linked` is the program in the entry's address. */
function returnTo(visit: Visit, linked: Program | undefined): void {
  const settings = { options: visit.options ?? project.options, input: visit.input };
  const [entry, copy] = [listed(visit.origin), visit.program ?? linked];
  showView(new URLSearchParams(visit.view));
  if (entry) show(entry, settings);
  else if (!copy) {
    show(opening, ownSettings);
    notice.value = "What was here was deleted, or was a snapshot too large to keep. Open its file again.";
  } else if (visit.origin === null) show(adopt({ ...settings, program: copy }), settings);
  else {
    show(unlisted(copy), settings);
    notice.value = "This program was deleted. Edit it to keep it again.";
  }
}

/** An address with nothing after its `#`. */
const frontDoor: Link = {
  contents: null,
  view: new URLSearchParams({ pass: opening.pass, ...(project.mutant === null ? {} : { mutant: project.mutant }) }),
};

let arrivals = 0;

/** Shows the history's current entry. */
async function arrive(): Promise<void> {
  const arrival = ++arrivals;
  visitId.value = null;
  const id = typeof history.state === "string" ? history.state : freshId();
  const link = location.hash === "" ? frontDoor : await readLink(location.hash.slice(1));
  // The user has gone on meanwhile.
  if (arrival !== arrivals || visitId.value !== null) return;
  history.replaceState(id, "");
  const visit = recallVisit(id);
  batch(() => {
    if (visit) returnTo(visit, link?.contents?.program);
    else if (link) followLink(link);
    else notice.value = "This link is damaged, perhaps cut short, so this is not the view that it was made from.";
    visitId.value = id;
  });
}

/** The command's files are left out while they are untouched, so that loading the address reads them again. */
function contentsForAddress(): Contents | null {
  if (origin.value !== commandFile) return work.value;
  const isOwn = isSameOptions(options.value, project.options) && input.value === "";
  return isOwn ? null : { options: options.value, input: input.value };
}

/** Browsers limit how often an address may change. */
const writingDelay = 200;

function keepEntryCurrent(): (() => void) | undefined {
  const id = visitId.value;
  if (id === null) return undefined;
  const chosen = isSameOptions(options.value, project.options) ? null : options.value;
  recordVisit(id, { ...work.value, origin: origin.value.id, options: chosen, view: `${wordsForView()}` });
  const contents = contentsForAddress();
  let isStale = false;
  const timer = setTimeout(async () => {
    const link = await linkToView(contents);
    if (!isStale) history.replaceState(id, "", link ?? "#");
  }, writingDelay);
  return () => {
    isStale = true;
    clearTimeout(timer);
  };
}

export async function followHistory(): Promise<void> {
  // Chromium drops an entry's state if its address is written while a reload is under way.
  history.replaceState(history.state ?? reloadedVisitId(), "");
  addEventListener("popstate", arrive);
  await arrive();
  effect(keepEntryCurrent);
}
