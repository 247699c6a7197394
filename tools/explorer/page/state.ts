/** What the user has chosen. Everything else is worked out from it, in `answers.ts`. */

import { batch, computed, signal } from "@preact/signals";
import { produce } from "immer";
import type { Options } from "../../../passes/driver/options.ts";
import type { Job, PassFile, Program, Project } from "../project.ts";
import { gallery } from "./gallery.ts";
import type { OwnPass } from "./keeping/shelves.ts";
import type { Work } from "./keeping/work.ts";

export const views = ["changes", "graph", "registers"] as const;
export const panels = ["pass", "run", "memory"] as const;
export const tools = ["lesson", "grammars", "log", "fuzz", "grade"] as const;

export type View = (typeof views)[number];
export type Panel = (typeof panels)[number];
export type Tool = (typeof tools)[number];

/** The spans that are lit in every pane, `to` excluded. */
export interface Selection {
  readonly from: number;
  readonly to: number;
  readonly madeIn: "editor" | "listing";
}

export const project: Project = await (await fetch("project.json")).json();

export const program = signal<Program>(project.program ?? gallery[0].program);
export const options = signal<Partial<Options>>(project.options);
export const mutant = signal<string | null>(project.mutant);
export const input = signal("");
export const work = computed<Work>(() => ({ program: program.value, options: options.value, input: input.value }));

export const ownPass = signal<OwnPass | null>(null);

/** No pass reaches a worker but through this, so one that is held never runs. */
const allowedPass = computed<PassFile | undefined>(() => {
  const pass = ownPass.value;
  return pass && !pass.isHeld ? { file: pass.file, text: pass.text } : undefined;
});

/** `program` and `ownPass` follow each keystroke, and these the pauses between them. */
const debouncedPass = signal<PassFile | undefined>(undefined);
const debouncedProgram = signal<Program>(program.value);
export const job = computed<Job>(() => ({
  program: debouncedProgram.value,
  options: options.value,
  mutant: mutant.value,
  pass: debouncedPass.value,
}));

/** Where a route has no such pass, the last one before it is shown. */
export const wantedPass = signal(project.program ? "elaborate" : gallery[0].pass);
export const routine = signal<string | null>(null);
export const view = signal<View>("changes");
export const panel = signal<Panel>("pass");
/** Whether the user's pass and its tools are shown, in place of the source and the panels. */
export const isWriting = signal(false);
export const tool = signal<Tool>("lesson");
export const search = signal("");
export const hidesUnchanged = signal(false);
export const selection = signal<Selection | null>(null);
export const notice = signal<string | null>(null);

const typingPause = 150;
let pause: ReturnType<typeof setTimeout> | undefined;

/** Compiles what has been typed, without waiting for a pause. */
export function flushEdits(): void {
  batch(() => {
    [debouncedProgram.value, debouncedPass.value] = [program.value, allowedPass.value];
  });
}

export function flushEditsAfter(milliseconds: number): void {
  clearTimeout(pause);
  pause = setTimeout(flushEdits, milliseconds);
}

export function editFile(path: string, bytes: string): void {
  program.value = produce(program.value, ({ files }) => {
    files[path] = bytes;
  });
  selection.value = null;
  flushEditsAfter(typingPause);
}

/** Gives the program other files, or other names for them. */
export function setProgram(changed: Program): void {
  setWork({ ...work.value, program: changed });
}

export function setWork(opened: Work): void {
  batch(() => {
    [program.value, options.value, input.value] = [opened.program, opened.options, opened.input];
    selection.value = null;
    flushEdits();
  });
}

export function selectNode(span: number): void {
  selection.value =
    span === 0 || selection.value?.from === span ? null : { from: span, to: span + 1, madeIn: "listing" };
}
