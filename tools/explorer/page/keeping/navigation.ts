/** Each program or pass that is opened gets an entry in the browser's history, to which Back, Forward and a reload return. */
import { batch, effect, signal } from "@preact/signals";
import type { Options } from "../../../../passes/driver/options.ts";
import { isSnapshot, type Program } from "../../project.ts";
import {
  input,
  isWriting,
  mutant,
  notice,
  options,
  ownPass,
  program,
  project,
  routine,
  tool,
  view,
  wantedPass,
  work,
} from "../state.ts";
import { type Contents, type Link, linkToView, readLink, showView, wordsForView } from "./link.ts";
import { showPass, unlistedPass } from "./passes.ts";
import {
  adopt,
  commandFile,
  isSavedProgram,
  listed,
  type Offered,
  type Origin,
  opening,
  origin,
  practicePrograms,
  show,
  unlisted,
} from "./programs.ts";
import { discard, type OwnPass, type SavedProgram, savedPasses, savedPrograms } from "./shelves.ts";
import { freshId } from "./storage.ts";
import { recallVisit, recordVisit, reloadedVisitId, type Visit } from "./visits.ts";
import { isSameOptions, type Work } from "./work.ts";

/** The id of the history's current entry. It is null while the page still shows the one that was left. */
const visitId = signal<string | null>(null);

/** A snapshot has options of its own, and so has the command's file. An example takes those that are set. */
function optionsFor(opened: Program): Partial<Options> {
  if (opened === project.program) return project.options;
  if (isSnapshot(opened)) return {};
  return isSnapshot(program.value) ? project.options : options.value;
}

/** Makes a change in a new entry of the history. */
function advance(change: () => void): void {
  const id = freshId();
  history.pushState(id, "", "#");
  batch(() => {
    visitId.value = id;
    change();
  });
}

function showAt(entry: Origin, pass: string, settings?: Omit<Work, "program">): void {
  show(entry, settings ?? { options: optionsFor(entry.program), input: input.value });
  wantedPass.value = pass;
  routine.value = null;
  isWriting.value = false;
}

function showOffered(entry: Offered): void {
  showAt(entry, entry.pass, entry.settings);
  routine.value = entry.routine ?? null;
}

export function choose(id: string): void {
  const entry = listed(id);
  if (entry) advance(() => (isSavedProgram(entry) ? showAt(entry, "elaborate") : showOffered(entry)));
}

export function openProgram(opened: Program): void {
  const entry = adopt({ program: opened, options: optionsFor(opened), input: input.value });
  advance(() => showAt(entry, isSnapshot(opened) ? "" : "elaborate"));
}

export function openCounterexample(found: Work, pass: string = "elaborate"): void {
  const entry = adopt(found);
  advance(() => showAt(entry, pass, found));
}

/** An exercise brings its program, whose options put its pass on the route. So does the template, when it `isNew`. */
export function openPass(pass: OwnPass | null, isNew: boolean = false): void {
  const isOtherExercise = pass?.exercise && pass.exercise !== ownPass.value?.exercise;
  const own = practicePrograms.find(({ title }) => title === pass?.exercise) ?? practicePrograms.at(-1);
  advance(() => {
    if (own && (isNew || isOtherExercise)) {
      showOffered(own);
      [mutant.value, view.value] = [null, "changes"];
    }
    if (isNew) tool.value = pass?.exercise ? "lesson" : "grammars";
    showPass(pass);
    isWriting.value = pass !== null;
  });
}

const deleted = (title: string): string => `${title} is deleted. If that was a mistake, go Back.`;

export function deleteProgram(entry: SavedProgram): void {
  choose(opening.id);
  discard(savedPrograms, entry);
  notice.value = deleted(entry.title);
}

export function deletePass(pass: OwnPass): void {
  openPass(null);
  discard(savedPasses, pass);
  notice.value = deleted(pass.title);
}

const ownSettings = { options: project.options, input: "" };

function followLink({ contents, pass, view }: Link): void {
  const entry = contents?.program ? adopt({ ...contents, program: contents.program }) : opening;
  show(entry, contents ?? ownSettings);
  showPass(pass && unlistedPass(pass, true));
  showView(view);
  // The user is to see the code, and be asked.
  if (pass) isWriting.value = true;
}

/** `linked` is the program in the entry's address. */
function returnTo(visit: Visit, linked: Program | undefined): void {
  const settings = { options: visit.options ?? project.options, input: visit.input };
  const [entry, copy] = [listed(visit.origin), visit.program ?? linked];
  showPass(visit.pass ?? null);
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
  pass: null,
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
  const pass = ownPass.value ?? undefined;
  recordVisit(id, { ...work.value, origin: origin.value.id, options: chosen, pass, view: `${wordsForView()}` });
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
