/** The address holds the view in plain words, and the program gzipped, whose checksum shows any damage. */
import { batch, effect } from "@preact/signals";
import { isMatching, P } from "ts-pattern";
import { targets } from "../../../languages/facts/target.ts";
import { modes } from "../../../passes/framework/options.ts";
import { fromArray, toArray } from "../bytes.ts";
import { current } from "./answers.ts";
import * as state from "./state.ts";

const [flag, texts] = [P.boolean.optional(), P.array(P.string).optional()];

const isContents = isMatching({
  program: { main: P.string, files: P.record(P.string, P.string) },
  input: P.string,
  options: {
    ...{
      target: P.union(...targets).optional(),
      level: P.union(0, 1, 2).optional(),
      mode: P.union(...modes).optional(),
    },
    ...{ checked: flag, heapDebug: flag, longStrings: flag, rangeChecks: flag, overflowChecks: flag, assertions: flag },
    ...{ optimise: P.union(P.array(P.string), null).optional(), defines: texts, unitPaths: texts, includePaths: texts },
  },
});

/** Browsers refuse addresses not much longer. */
const longestLink = 1_000_000;

async function pack(contents: unknown): Promise<string> {
  const zipped = new Blob([JSON.stringify(contents)]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(zipped).arrayBuffer());
  return btoa(fromArray(bytes)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function unpack(text: string): Promise<unknown> {
  const bytes = toArray(atob(text.replaceAll("-", "+").replaceAll("_", "/")));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/** Null if the program does not fit. Without `withProgram`, the link shows whatever the site opens with. */
export async function linkToView(withProgram: boolean): Promise<string | null> {
  const fields = {
    pass: current.value?.id ?? state.wantedPass.value.id,
    view: state.view.value === "changes" ? null : state.view.value,
    panel: state.panel.value === "pass" ? null : state.panel.value,
    routine: state.routine.value,
    mutant: state.mutant.value,
    unchanged: state.hidesUnchanged.value ? "hide" : null,
  };
  const contents = { program: state.program.value, options: state.options.value, input: state.input.value };
  const words = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) if (value !== null) words.set(name, value);
  if (withProgram) words.set("program", await pack(contents));
  const link = new URL(`#${words}`, location.href).href;
  return link.length > longestLink ? null : link;
}

async function readLink(link: string): Promise<void> {
  const { hash } = new URL(link);
  if (hash.length <= 1) return;
  const words = new URLSearchParams(hash.slice(1));
  const packed = words.get("program");
  const contents = packed === null ? null : await unpack(packed).catch(() => undefined);
  const view = state.views.find((name) => name === (words.get("view") ?? "changes"));
  const panel = state.panels.find((name) => name === (words.get("panel") ?? "pass"));
  const isSound =
    contents === null || (isContents(contents) && Object.hasOwn(contents.program.files, contents.program.main));
  if (!isSound || !view || !panel || (packed === null && !words.has("pass"))) {
    state.notice.value = "This link is damaged, perhaps cut short, so this is not the view that it was made from.";
    return;
  }
  batch(() => {
    if (isContents(contents)) {
      state.openProgram(contents.program, "elaborate");
      state.options.value = contents.options;
      state.input.value = contents.input;
    }
    state.wantedPass.value = { id: words.get("pass") ?? "elaborate", done: 0 };
    [state.view.value, state.panel.value] = [view, panel];
    state.routine.value = words.get("routine");
    state.mutant.value = words.get("mutant");
    state.hidesUnchanged.value = words.get("unchanged") === "hide";
  });
}

/** Browsers limit how often an address may change. */
const writingDelay = 200;

/** Shows what the address says, and from then on keeps it current. */
export async function followLink(): Promise<void> {
  await readLink(location.href);
  // By the time that the event comes, the address may have been written over with the old view.
  addEventListener("hashchange", ({ newURL }) => readLink(newURL));
  effect(() => {
    // As long as the command's own file is untouched it is left out, so that reloading reads the disk again.
    const { program, options } = state.job.value;
    const link = linkToView(
      program !== state.project.program || options !== state.project.options || state.input.value !== "",
    );
    const timer = setTimeout(async () => history.replaceState(null, "", (await link) ?? "#"), writingDelay);
    return () => clearTimeout(timer);
  });
}
