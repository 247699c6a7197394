import type { JSX } from "preact";
import { decodeUtf8 } from "../../bytes.ts";
import type { Stretch } from "../../output.ts";
import { whyNoModule } from "../answers.ts";
import { PlacedText } from "../editor/places.tsx";
import { latestRun } from "../running.ts";
import { input } from "../state.ts";
import { needsTerminal, Screen } from "./screen.tsx";

const Text = ({ output }: { readonly output: readonly Stretch[] }): JSX.Element => (
  <pre class="scrolls output text">
    <samp>
      {output.map(({ stream, bytes }, index) => (
        <span key={index} class={stream === 2 ? "stderr" : ""}>
          {stream === 2 ? <PlacedText text={decodeUtf8(bytes)} /> : decodeUtf8(bytes)}
        </span>
      ))}
    </samp>
  </pre>
);

const invitation = (): string =>
  whyNoModule.value === null
    ? "Run this stage, or the real module."
    : `There is no module to run: ${whyNoModule.value}.`;

export function RunPanel(): JSX.Element {
  const { title, output = [], result } = latestRun.value ?? {};
  const written = output.map(({ bytes }) => bytes).join("");
  return (
    <div class="run">
      <label>
        <h3>Input</h3>
        <textarea
          rows={2}
          spellcheck={false}
          value={input.value}
          onInput={({ currentTarget }) => (input.value = currentTarget.value)}
        />
      </label>
      <h3>
        Output <span>{title}</span>
      </h3>
      {needsTerminal(written) ? <Screen bytes={written} /> : <Text output={output} />}
      <p class={`ending ${result?.isSuccess === false ? "bad" : ""}`} aria-live="polite">
        {result === undefined ? invitation() : <PlacedText text={result?.conclusion ?? "Running…"} />}
      </p>
    </div>
  );
}
