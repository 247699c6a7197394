/** The address holds the view in plain words, and the program and the pass gzipped, whose checksum shows any damage. */
import { isMatching, P } from "ts-pattern";
import { fromArray, toArray } from "../../bytes.ts";
import type { Program } from "../../project.ts";
import { compiled, current } from "../answers.ts";
import * as state from "../state.ts";
import { optionsPattern, type PassWork, passPattern, programPattern, type Work } from "./work.ts";

/** Work whose program is left out if it is the one that the site opens with. */
export interface Contents extends Omit<Work, "program"> {
  readonly program?: Program;
}

export interface Link {
  /** Null if the program, its options and its input are all the site's own. */
  readonly contents: Contents | null;
  readonly pass: PassWork | null;
  readonly view: URLSearchParams;
}

const isContents = isMatching({ program: P.optional(programPattern), options: optionsPattern, input: P.string });

/** Its name goes into commands and onto the disk, so it must be a plain one. */
const isPassWork = isMatching({ ...passPattern, file: P.string.regex(/^[^/\\\p{Cc}]+\.mts$/u) });

/** Browsers refuse addresses not much longer. */
const longestLink = 1_000_000;

async function pack(contents: Contents | PassWork): Promise<string> {
  const zipped = new Blob([JSON.stringify(contents)]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(zipped).arrayBuffer());
  return btoa(fromArray(bytes)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function unpack(text: string): Promise<unknown> {
  const bytes = toArray(atob(text.replaceAll("-", "+").replaceAll("_", "/")));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

export function wordsForView(): URLSearchParams {
  const fields = {
    // Until the program is compiled, `current` is a pass of the one before.
    pass: (compiled.value && current.value?.id) ?? state.wantedPass.value,
    view: state.view.value === "changes" ? null : state.view.value,
    panel: state.panel.value === "pass" ? null : state.panel.value,
    workshop: state.isWriting.value ? state.tool.value : null,
    routine: state.routine.value,
    mutant: state.mutant.value,
    unchanged: state.hidesUnchanged.value ? "hide" : null,
  };
  const words = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) if (value !== null) words.set(name, value);
  return words;
}

const viewIn = (words: URLSearchParams): state.View | undefined =>
  state.views.find((name) => name === (words.get("view") ?? "changes"));

const panelIn = (words: URLSearchParams): state.Panel | undefined =>
  state.panels.find((name) => name === (words.get("panel") ?? "pass"));

/** The pass must be shown first. */
export function showView(words: URLSearchParams): void {
  state.wantedPass.value = words.get("pass") ?? "elaborate";
  state.view.value = viewIn(words) ?? "changes";
  state.panel.value = panelIn(words) ?? "pass";
  state.isWriting.value = words.has("workshop") && state.ownPass.value !== null;
  state.tool.value = state.tools.find((name) => name === words.get("workshop")) ?? "lesson";
  state.routine.value = words.get("routine");
  state.mutant.value = words.get("mutant");
  state.hidesUnchanged.value = words.get("unchanged") === "hide";
}

/** Null if the program does not fit. */
export async function linkToView(contents: Contents | null): Promise<string | null> {
  const [words, pass] = [wordsForView(), state.ownPass.value];
  if (contents) words.set(contents.program ? "program" : "settings", await pack(contents));
  if (pass) words.set("plugin", await pack({ file: pass.file, text: pass.text, exercise: pass.exercise }));
  const link = new URL(`#${words}`, location.href).href;
  return link.length > longestLink ? null : link;
}

/** Reads the part of an address after its `#`. Null if that is damaged. */
export async function readLink(fragment: string): Promise<Link | null> {
  const view = new URLSearchParams(fragment);
  if (!viewIn(view) || !panelIn(view)) return null;
  const packedPass = view.get("plugin");
  const pass = packedPass === null ? null : await unpack(packedPass).catch(() => undefined);
  if (pass !== null && !isPassWork(pass)) return null;
  const packed = view.get("program") ?? view.get("settings");
  if (packed === null) return view.has("pass") ? { contents: null, pass, view } : null;
  const contents = await unpack(packed).catch(() => undefined);
  if (!isContents(contents)) return null;
  const { program } = contents;
  return !program || Object.hasOwn(program.files, program.main) ? { contents, pass, view } : null;
}
