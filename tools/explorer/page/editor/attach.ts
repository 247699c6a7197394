/** Ties CodeMirror to the page's state: edits and selections go out; files, diagnostics and lit nodes come in. */
import { setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import { effect } from "@preact/signals";
import type { SourceFile } from "../../../../languages/kit/sources.ts";
import { isSnapshot } from "../../project.ts";
import { compiled, overview } from "../answers.ts";
import { runStage } from "../running.ts";
import { editFile, flushEdits, program, type Selection, selection } from "../state.ts";
import { tokenPattern } from "../tokens.ts";
import { warnings } from "./advice.tsx";
import { extensions, keysFor, type Lit, languageOf, light } from "./extensions.ts";
import { caretAt, wantedPlace } from "./places.tsx";
import { shownFiles, shownPath, showSource, sources, wantedPath } from "./shown.ts";
import { SourceText } from "./source-text.ts";

const fileAt = (span: number): SourceFile | undefined =>
  sources.value.find(({ start, text }) => start <= span && span <= start + text.length);

export function attachEditor(parent: HTMLElement): void {
  const editor = new EditorView({ parent });
  let shown = { path: "", source: new SourceText(""), isReadOnly: false };
  /** Each file that was left, with its undo history and its caret. A file that has changed since then starts afresh. */
  const left = new Map<string, EditorState>();
  const keyOfShown = (): string => JSON.stringify([shown.path, shown.isReadOnly, shown.source.bytes]);

  /** A caret selects its line, and a selection the whole of the word that it starts in. */
  function select({ state }: ViewUpdate): void {
    const file = sources.value.find(({ path, text }) => path === shown.path && text === shown.source.bytes);
    if (!file) return;
    const { from, to, empty } = state.selection.main;
    const word = state.wordAt(from);
    const range = empty ? state.doc.lineAt(from) : { from: word && word.to > from ? word.from : from, to };
    const spanAt = (position: number): number => file.start + shown.source.offsetOf(position);
    selection.value = { from: spanAt(range.from), to: spanAt(range.to), madeIn: "editor" };
  }

  function onUpdate(update: ViewUpdate): void {
    if (update.docChanged) {
      shown.source = shown.source.edited(update.state.doc.toString());
      editFile(shown.path, shown.source.bytes);
    } else if (update.selectionSet) select(update);
  }

  function run(): void {
    flushEdits();
    runStage();
  }

  /** The token at a span, if that is in the file that is shown, as it stands. */
  function rangeAt(span: number): { from: number; to: number } | null {
    const file = fileAt(span);
    if (file?.path !== shownPath.value || file.text !== shown.source.bytes) return null;
    const from = shown.source.positionOf(span - file.start);
    const [token = ""] = editor.state.sliceDoc(from, editor.state.doc.lineAt(from).to).match(tokenPattern) ?? [];
    return { from, to: from + token.length };
  }

  const behaviour = [
    EditorView.updateListener.of(onUpdate),
    EditorView.domEventHandlers({ blur: flushEdits }),
    keysFor(run),
  ];

  effect(() => {
    const [path, isReadOnly] = [shownPath.value, isSnapshot(program.value)];
    const bytes = shownFiles.value[path] ?? "";
    if (path === shown.path && bytes === shown.source.bytes && isReadOnly === shown.isReadOnly) return;
    if (shown.path !== "") left.set(keyOfShown(), editor.state);
    shown = { path, source: new SourceText(bytes), isReadOnly };
    const all = [extensions, languageOf(path), behaviour, EditorState.readOnly.of(isReadOnly)];
    editor.setState(left.get(keyOfShown()) ?? EditorState.create({ doc: shown.source.text, extensions: all }));
    left.delete(keyOfShown());
    editor.dispatch({ effects: light.of(null), scrollIntoView: true });
  });

  effect(() => {
    const errors = overview.value.value?.failure?.diagnostics ?? [];
    const warned = warnings.value.isCurrent ? (warnings.value.value?.found ?? []) : [];
    const diagnostics = (compiled.value ? [...errors, ...warned] : []).flatMap(({ severity, code, message, span }) => {
      const range = rangeAt(span);
      return range ? { ...range, severity, message, source: code } : [];
    });
    queueMicrotask(() => editor.dispatch(setDiagnostics(editor.state, diagnostics)));
  });

  /** What to light in the file that is shown, of a selection that was made in it. */
  function chosenRange({ from, to }: Selection): Lit | null {
    const [first, last] = [rangeAt(from), rangeAt(to)];
    return first && last && { from: first.from, to: last.from, class: "chosen" };
  }

  selection.subscribe((chosen) => {
    if (chosen?.madeIn === "listing") wantedPath.value = fileAt(chosen.from)?.path ?? wantedPath.value;
    // CodeMirror takes no change while it is reporting one.
    queueMicrotask(() => {
      if (chosen?.madeIn === "editor") return editor.dispatch({ effects: light.of(chosenRange(chosen)) });
      const range = rangeAt(chosen?.from ?? 0);
      const scroll = range ? [EditorView.scrollIntoView(range.from, { yMargin: 40 })] : [];
      editor.dispatch({ effects: [light.of(range && { ...range, class: "lit" }), ...scroll] });
    });
  });

  wantedPlace.subscribe((place) => {
    if (!place || !Object.hasOwn(shownFiles.value, place.path)) return;
    showSource(place.path);
    // By then the editor has the file, and is in view.
    requestAnimationFrame(() => {
      editor.dispatch(caretAt(editor.state, place));
      editor.focus();
    });
  });
}
