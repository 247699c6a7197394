/** What the workers are doing, and what verification found. */
import type { JSX } from "preact";
import { goTo, isRefused, overview, passes, planted, verdicts, verification } from "./answers.ts";
import { isStopped } from "./asked.ts";
import { type Badge, badgeFor } from "./badge.ts";
import { revealPanel } from "./layout.ts";

function report(): Badge {
  if (isStopped.value) return { tone: "open", text: "Stopped" };
  if (!overview.value.isCurrent) return { tone: "busy", text: "Compiling" };
  if (overview.value.error || isRefused.value) return { tone: "bad", text: "Refused" };
  const { isCurrent, value, error } = verification.value;
  if (error) return { tone: "open", text: "Not verified", reason: error };
  const target = overview.value.value?.options.target;
  if (isCurrent && value?.isDone && target) return badgeFor(verdicts.value, target, planted.value?.pass ?? null);
  return { tone: "busy", text: `Verifying ${verdicts.value.length} of ${passes.value.length}` };
}

export function Status(): JSX.Element {
  const { tone, text, reason, at } = report();
  function show(): void {
    goTo(passes.value[at ?? -1]);
    revealPanel("pass");
  }
  return (
    <div class="status">
      {(tone === "busy" || isStopped.value) && (
        <button type="button" id="stop" onClick={() => (isStopped.value = !isStopped.value)}>
          {isStopped.value ? "Resume" : "Stop"}
        </button>
      )}
      <button type="button" class={`verdict ${tone}`} title={reason ?? text} disabled={at === undefined} onClick={show}>
        <span role="status" aria-busy={tone === "busy"}>
          {text}
          {reason && <small>{reason}</small>}
        </span>
      </button>
    </div>
  );
}
