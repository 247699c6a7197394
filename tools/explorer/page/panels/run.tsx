import type { JSX } from "preact";
import { decodeUtf8 } from "../../bytes.ts";
import { latestRun } from "../running.ts";
import { input } from "../state.ts";

export function RunPanel(): JSX.Element {
  const { title, output = [], result } = latestRun.value ?? {};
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
      <pre class="scrolls output">
        {output.map(({ stream, bytes }, index) => (
          <span key={index} class={stream === 2 ? "stderr" : ""}>
            {decodeUtf8(bytes)}
          </span>
        ))}
      </pre>
      <p class={`ending ${result?.isSuccess === false ? "bad" : ""}`} aria-live="polite">
        {result === undefined ? "Run this stage, or the real module." : (result?.conclusion ?? "Running…")}
      </p>
    </div>
  );
}
