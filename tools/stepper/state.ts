/** What a key does to the stepper. */
import { type Draft, produce } from "immer";
import type { Step } from "./steps.ts";

export interface State {
  readonly index: number;
  readonly view: "diff" | "listing";
  /** The first line that is on the screen. */
  readonly scroll: number;
  /** What has been typed of a pass's name, while one is asked for. */
  readonly query: string | null;
  /** It lasts until the next key. */
  readonly message: string | null;
}

export interface Surroundings {
  readonly steps: readonly Step[];
  /** The lines that fit on the screen, and that the view has. */
  readonly room: number;
  readonly lines: number;
}

export const initial = (index: number): State => ({ index, view: "diff", scroll: 0, query: null, message: null });

/** The passes whose names hold the text, the best first. */
export function matches(steps: readonly Step[], query: string): Step[] {
  const rank = ({ id }: Step): number => (id === query ? 0 : id.startsWith(query) ? 1 : 2);
  return steps.filter(({ id }) => id.includes(query)).sort((a, b) => rank(a) - rank(b));
}

function goTo(state: Draft<State>, index: number, steps: readonly Step[], otherwise: string): void {
  if (index >= 0 && index < steps.length) Object.assign(state, { index, scroll: 0 });
  else state.message = otherwise;
}

function type(state: Draft<State>, query: string, key: string, steps: readonly Step[]): void {
  if (key === "backspace") state.query = query.slice(0, -1);
  else if (/^[ -~]$/.test(key)) state.query = query + key.toLowerCase();
  else if (key === "escape" || key === "return") state.query = null;
  if (key === "return" && query !== "")
    goTo(state, steps.indexOf(matches(steps, query)[0]), steps, `This program takes no pass named ${query}.`);
}

const synonyms: Readonly<Record<string, string | undefined>> = {
  ...{ l: "right", " ": "right", return: "right", h: "left", backspace: "left" },
  ...{ j: "down", k: "up", g: "home", G: "end" },
};

function move(state: Draft<State>, key: string, { steps, room, lines }: Surroundings): void {
  const { index } = state;
  const changes = (step: Step): boolean => step.diff().length > 0;
  const distance = { up: -1, down: 1, pageup: -room, pagedown: room }[key];
  if (distance) state.scroll = Math.max(Math.min(state.scroll + distance, lines - room), 0);
  else if (key === "right") goTo(state, index + 1, steps, "This is the last pass.");
  else if (key === "left") goTo(state, index - 1, steps, "This is the first pass.");
  else if (key === "home" || key === "end") goTo(state, key === "home" ? 0 : steps.length - 1, steps, "");
  else if (key === "n")
    goTo(
      state,
      steps.findIndex((step, at) => at > index && changes(step)),
      steps,
      "No later pass changes it.",
    );
  else if (key === "p")
    goTo(
      state,
      steps.findLastIndex((step, at) => at < index && changes(step)),
      steps,
      "No earlier pass changes it.",
    );
  else if (key === "d") Object.assign(state, { view: state.view === "diff" ? "listing" : "diff", scroll: 0 });
  else if (key === "/") state.query = "";
}

/** `key` is a character, or a name such as `left`. */
export const press = (before: State, key: string, surroundings: Surroundings): State =>
  produce(before, (state) => {
    state.message = null;
    if (state.query === null) move(state, synonyms[key] ?? key, surroundings);
    else type(state, state.query, key, surroundings.steps);
  });
