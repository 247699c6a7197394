/** How the editor looks: colours, and what is selected in any pane. */
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, StreamLanguage, type StringStream, syntaxHighlighting } from "@codemirror/language";
import { type Extension, Prec, StateEffect, StateField } from "@codemirror/state";
import * as view from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import { frontEndFor } from "../../../../passes/driver/options.ts";
import { kindOf, tokenPattern } from "../tokens.ts";
import { readModulaToken } from "./modula.ts";

/** `closer` ends the comment that is open. */
function readToken(stream: StringStream, state: { closer: string }): string | null {
  state.closer ||= stream.match("{") ? "}" : stream.match("(*") ? "*)" : "";
  if (state.closer) {
    if (stream.skipTo(state.closer) && stream.match(state.closer)) state.closer = "";
    else stream.skipToEnd();
    return "comment";
  }
  const match = stream.match(tokenPattern);
  if (match && match !== true) return kindOf(match, stream.peek());
  stream.next();
  return null;
}

const kinds = {
  ...{ comment: tags.comment, string: tags.string, number: tags.number, register: tags.integer },
  ...{ keyword: tags.keyword, callee: tags.labelName, plain: tags.content },
};

const shared = { tokenTable: kinds, languageData: { commentTokens: { block: { open: "(*", close: "*)" } } } };

const languages = {
  pascal: StreamLanguage.define({ ...shared, startState: () => ({ closer: "" }), token: readToken }),
  "modula-2": StreamLanguage.define({ ...shared, startState: () => ({ depth: 0 }), token: readModulaToken }),
};

export const languageOf = (path: string): Extension => languages[frontEndFor(path)];

export interface Lit {
  readonly from: number;
  readonly to: number;
  /** The token of a node that was picked in a listing, or the source that was chosen here. */
  readonly class: "lit" | "chosen";
}

export const light = StateEffect.define<Lit | null>();

const lit = StateField.define<view.DecorationSet>({
  create: () => view.Decoration.none,
  update(marks, { effects, docChanged }) {
    const effect = effects.find((each) => each.is(light));
    if (!effect) return docChanged ? view.Decoration.none : marks;
    const range = effect.value;
    return range && range.to > range.from
      ? view.Decoration.set(view.Decoration.mark({ class: range.class }).range(range.from, range.to))
      : view.Decoration.none;
  },
  provide: (field) => view.EditorView.decorations.from(field),
});

function leave(): void {
  document.querySelector<HTMLElement>(".pass[tabindex='0']")?.focus();
}

/** Escape leaves the editor, and Ctrl+Enter does `run`. */
export function keysFor(run: () => void): Extension {
  const bindings = Object.entries({ "Mod-Enter": run, Escape: leave }).map(([key, action]) => ({
    key,
    run(): boolean {
      action();
      return true;
    },
  }));
  return Prec.high(view.keymap.of(bindings));
}

/** For the source and for a pass alike. */
export const commonExtensions: Extension = [
  [view.lineNumbers(), view.highlightActiveLine(), view.highlightSpecialChars(), history(), bracketMatching()],
  view.keymap.of([...defaultKeymap, ...historyKeymap]),
];

export const extensions: Extension = [
  commonExtensions,
  view.EditorView.contentAttributes.of({ "aria-label": "Source" }),
  syntaxHighlighting(tagHighlighter(Object.entries(kinds).map(([name, tag]) => ({ tag, class: name })))),
  lit,
];
