/** What the tools that fuzz and grade have in common. */
import type { ComponentChildren, JSX } from "preact";
import type { Counterexample } from "../../../../properties/course/results.ts";
import { encodeUtf8 } from "../../bytes.ts";
import { PlacedText } from "../editor/places.tsx";
import { openCounterexample } from "../keeping/navigation.ts";
import { ownPass } from "../state.ts";
import type { Examination } from "./examination.ts";
import { grammars } from "./findings.ts";

interface ExaminingProps<State> {
  readonly examination: Examination<State>;
  /** What its button does. */
  readonly verb: string;
  /** Absent while there is nothing to start. */
  readonly onStart?: () => void;
  readonly settings: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Examining<State>({
  examination,
  verb,
  onStart,
  settings,
  children,
}: ExaminingProps<State>): JSX.Element {
  const isRunning = examination.isRunning.value;
  const error = examination.finding.value?.error;
  return (
    <div class="examining">
      <div class="settings">
        {settings}
        <button
          type="button"
          class={`primary ${isRunning ? "bad" : ""}`}
          disabled={!isRunning && (!onStart || ownPass.value?.isHeld)}
          onClick={isRunning ? () => examination.stop() : onStart}
        >
          {isRunning ? "Stop" : verb}
        </button>
      </div>
      <div class="scrolls">
        {examination.isOutdated.value && <p class="open">This is about an earlier version of the pass.</p>}
        {error && <Evidence text={error} />}
        {children}
      </div>
    </div>
  );
}

export const Evidence = ({ text }: { readonly text: string }): JSX.Element => (
  <pre class="evidence">
    <PlacedText text={text} />
  </pre>
);

export function OpenCounterexample({ file, program, input, options }: Counterexample): JSX.Element {
  const work = { program: { main: file, files: { [file]: encodeUtf8(program) } }, options, input };
  return (
    <button type="button" onClick={() => openCounterexample(work, grammars.value.at(0)?.pass)}>
      Open the counterexample
    </button>
  );
}
