/** Ties a second CodeMirror to the user's pass: edits go out; the pass and the line of its error come in. */
import { indentWithTab } from "@codemirror/commands";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import { effect } from "@preact/signals";
import { failure, overview } from "../answers.ts";
import { commonExtensions, keysFor } from "../editor/extensions.ts";
import { caretAt, placeIn, wantedPlace } from "../editor/places.tsx";
import { editPass } from "../keeping/passes.ts";
import { flushEdits, isWriting, ownPass } from "../state.ts";
import { hangingIndent } from "./hanging-indent.ts";

const colours = tagHighlighter([
  { tag: tags.comment, class: "comment" },
  { tag: [tags.string, tags.regexp], class: "string" },
  { tag: [tags.number, tags.bool], class: "number" },
  { tag: tags.keyword, class: "keyword" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], class: "callee" },
  { tag: tags.typeName, class: "register" },
]);

const extensions = [
  [commonExtensions, typescriptLanguage, syntaxHighlighting(colours), indentOnInput()],
  [EditorView.lineWrapping, hangingIndent, keymap.of([indentWithTab])],
  EditorView.contentAttributes.of({ "aria-label": "Your pass's code" }),
  EditorView.updateListener.of(({ docChanged, state }) => docChanged && editPass({ text: state.doc.toString() })),
  EditorView.domEventHandlers({ blur: flushEdits }),
  keysFor(flushEdits),
];

/** Each pass that was left, by its text, with its undo history and its caret. */
const left = new Map<string, EditorState>();

/** Gives a function that takes the editor away again. */
export function attachPassEditor(parent: HTMLElement): () => void {
  const editor = new EditorView({ parent, extensions });
  const leave = (): unknown => left.set(editor.state.doc.toString(), editor.state);

  function showText(): void {
    const text = ownPass.value?.text;
    if (text === undefined || editor.state.toText(text).eq(editor.state.doc)) return;
    leave();
    editor.setState(left.get(text) ?? EditorState.create({ doc: text, extensions }));
    editor.dispatch({ scrollIntoView: true });
  }

  function markError(): void {
    const message = (overview.value.isCurrent && failure.value) || "";
    const place = placeIn(message, [ownPass.peek()?.file ?? ""]);
    // CodeMirror takes no change while it is reporting one.
    queueMicrotask(() => {
      const { doc } = editor.state;
      const lines = place ? [doc.line(Math.min(Math.max(place.line, 1), doc.lines))] : [];
      const marks = lines.map(({ from, to }) => ({ from, to, severity: "error", message }) as const);
      editor.dispatch(setDiagnostics(editor.state, marks));
    });
  }

  function goToPlace(): void {
    const place = wantedPlace.value;
    if (!place || place.path !== ownPass.peek()?.file) return;
    isWriting.value = true;
    requestAnimationFrame(() => {
      editor.dispatch(caretAt(editor.state, place));
      editor.focus();
    });
  }

  wantedPlace.value = null;
  const endings = [showText, markError, goToPlace].map((follow) => effect(follow));
  return () => {
    for (const end of endings) end();
    leave();
    editor.destroy();
  };
}
