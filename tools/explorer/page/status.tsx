/** What the workers are doing, and what verification found. */
import type { JSX } from "preact";
import { goTo, isRefused, overview, passes, verdicts, verification } from "./answers.ts";
import { isStopped } from "./asked.ts";
import { mutant, panel } from "./state.ts";

interface Report {
  readonly tone: "busy" | "good" | "bad" | "open";
  readonly text: string;
  readonly detail?: string;
  /** The position of the pass that it is about. */
  readonly at?: number;
}

function conclusion(): Report {
  const all = verdicts.value;
  const guilty = all.findIndex(({ status }) => status === "differs" || status === "invalid");
  if (guilty >= 0) return { tone: "bad", text: `${all[guilty].name} is at fault`, at: guilty };
  const agreeing = all.filter(({ status }) => status === "agrees").length;
  const open = all.findIndex(({ status }) => status === "inconclusive");
  const { detail } = all[open] ?? {};
  if (agreeing === 0) return { tone: "open", text: `Not verified: ${detail}`, detail, at: open };
  const stages = `${agreeing} stages agree`;
  if (mutant.value) return { tone: "open", text: `${stages}: this program does not show the fault` };
  if (open < 0) return { tone: "good", text: `All ${stages}` };
  const rest = all.filter(({ status }) => status === "inconclusive").length;
  return { tone: "good", text: `${stages}, ${rest} inconclusive`, detail, at: open };
}

function report(): Report {
  if (isStopped.value) return { tone: "open", text: "Stopped" };
  if (!overview.value.isCurrent) return { tone: "busy", text: "Compiling" };
  if (overview.value.error || isRefused.value) return { tone: "bad", text: "Refused" };
  const { isCurrent, value, error } = verification.value;
  if (error) return { tone: "open", text: `Not verified: ${error}`, detail: error };
  if (isCurrent && value?.isDone) return conclusion();
  return { tone: "busy", text: `Verifying ${verdicts.value.length} of ${passes.value.length}` };
}

export function Status(): JSX.Element {
  const { tone, text, detail, at } = report();
  function show(): void {
    goTo(passes.value[at ?? -1]);
    panel.value = "pass";
  }
  return (
    <div class="status">
      {(tone === "busy" || isStopped.value) && (
        <button type="button" id="stop" onClick={() => (isStopped.value = !isStopped.value)}>
          {isStopped.value ? "Resume" : "Stop"}
        </button>
      )}
      <button type="button" class={`verdict ${tone}`} title={detail} disabled={at === undefined} onClick={show}>
        <span role="status" aria-busy={tone === "busy"}>
          {text}
        </span>
      </button>
    </div>
  );
}
