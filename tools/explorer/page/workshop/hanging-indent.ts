import type { Extension } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** The rest of a line that wraps goes further in than its start, so that the code keeps its shape in a narrow pane. */
export const hangingIndent: Extension = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
  return Decoration.set(
    lines.map(({ from, text }) => {
      const style = `--hang: ${text.length - text.trimStart().length + 4}ch`;
      return Decoration.line({ attributes: { style } }).range(from);
    }),
  );
});
