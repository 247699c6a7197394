/** What the current pass does, what it does to the grammar, and whether it keeps its promises. */

import type { JSX } from "preact";
import type { PlacedExplanation } from "../../../../passes/driver/explanations.ts";
import { isAtFault, type PassVerdict } from "../../../../properties/verify/conclusion.ts";
import { executableFormats } from "../../../executables.ts";
import type { InvariantState } from "../../engine/about.ts";
import { about, current, overview, passes, planted, verdictOn } from "../answers.ts";
import { commandLine } from "../command-line.ts";
import { selectNode } from "../state.ts";
import { Proofs } from "./proofs.tsx";

const signs = { holds: "✓", broken: "✗", watched: "·", unchecked: "·" } as const;

/** Summaries put code between backquotes. */
const prose = (text: string): (string | JSX.Element)[] =>
  text.split("`").map((part, index) => (index % 2 === 0 ? part : <code key={index}>{part}</code>));

function Invariant({ name, summary, status, detail, span }: InvariantState): JSX.Element {
  return (
    <details class={status} open={status === "broken"}>
      <summary title={summary}>
        <span role="img" aria-label={status}>
          {signs[status]}
        </span>{" "}
        {name}
      </summary>
      {prose(summary)}
      {detail && <samp>{detail}</samp>}
      {span ? (
        <button type="button" class="quiet" onClick={() => selectNode(span)}>
          Show where
        </button>
      ) : null}
    </details>
  );
}

/** Joins what the pass's own checks found to what verification did. */
function withVerdict(
  own: readonly InvariantState[],
  verdict: PassVerdict | undefined,
  isRunnable: boolean,
): InvariantState[] {
  const { status, invariant, detail, span } = verdict ?? {};
  const states = own.map((state): InvariantState => {
    if (state.status !== "watched") return state;
    if (state.name === invariant) return { ...state, status: "broken", detail, span };
    return status === "agrees" ? { ...state, status: "holds" } : state;
  });
  if (own.some(({ name }) => name === invariant)) return states;
  if (status === "invalid")
    return [{ name: invariant ?? "finishes", summary: "", status: "broken", detail, span }, ...states];
  if (!isRunnable) return states;
  const same = { name: "same-behaviour", summary: "The program still does what it did at first.", detail };
  return [
    ...states,
    { ...same, status: status === "agrees" ? "holds" : verdict && isAtFault(verdict) ? "broken" : "unchecked" },
  ];
}

/** Why verification has no verdict on this stage, and where to get one. */
function Unchecked({ verdict }: { readonly verdict: PassVerdict }): JSX.Element {
  const target = overview.value.value?.options.target;
  const isExecutable = current.value === passes.value.at(-1) && target && !executableFormats[target].runsInBrowser;
  return (
    <p class="not-checked">
      {verdict.agreesSoFar ? "Checked only as far as the first stage ran" : "Not checked"}: {verdict.detail}. To go
      further, {isExecutable && "choose wasm32-wasi, whose module a browser can run, or "}
      press Save and run <code>{commandLine("verify")}</code>
    </p>
  );
}

function Explanations({ explanations }: { readonly explanations: readonly PlacedExplanation[] }): JSX.Element {
  return (
    <section aria-label="What the pass decided">
      {explanations.map(({ place, routine, span, text }, index) => (
        <p key={index}>
          <button type="button" class="quiet" onClick={() => selectNode(span)}>
            {place ?? "Show where"}
          </button>{" "}
          In <code>{routine}</code>: {text}.
        </p>
      ))}
    </section>
  );
}

function Grammar({ text }: { readonly text: string }): JSX.Element {
  const [, summary, ...lines] = text.split("\n").filter((line) => line !== "");
  const kindOf = (line: string): string => ({ "+": "added", "-": "removed", " ": "remark" })[line[0]] ?? "remark";
  return (
    <div class="grammar">
      <p>{prose(summary.slice(3))}</p>
      {lines.map((line, index) => (
        <div key={index} class={kindOf(line)}>
          {kindOf(line) === "remark" ? prose(line.replace(/^\s*-- /, "")) : line}
        </div>
      ))}
    </div>
  );
}

export function PassPanel(): JSX.Element {
  const pass = current.value;
  if (!pass) return <div />;
  const facts = pass.isReached && about.value.value?.done === pass.done ? about.value.value : undefined;
  const verdict = verdictOn(pass);
  const states = withVerdict(facts?.invariants ?? [], verdict, pass.isRunnable);
  const fault = planted.value;
  return (
    <div class="scrolls about">
      <p class="summary">{prose(pass.summary)}</p>
      {fault?.pass === pass.id.split("#")[0] && <p class="planted">Planted here: {prose(fault.summary)}</p>}
      {verdict?.status === "inconclusive" && <Unchecked verdict={verdict} />}
      {facts && facts.explanations.length > 0 && <Explanations explanations={facts.explanations} />}
      <section class="invariants" aria-label="Invariants">
        {states.map((state) => (
          <Invariant key={state.name} {...state} />
        ))}
      </section>
      {pass.isReached && pass.provedFrom !== null && <Proofs pass={pass} />}
      <h3>
        Grammar <span>{`${pass.from} → ${pass.to}`}</span>
      </h3>
      {facts && (facts.grammar ? <Grammar text={facts.grammar} /> : <p>The grammar is unchanged.</p>)}
    </div>
  );
}
