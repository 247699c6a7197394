/** Each routine's verdict from `prove`, across the current pass. */
import { Fragment, type JSX } from "preact";
import type { RoutineStatus, RoutineVerdict } from "../../../../properties/prove/prove-report.ts";
import { counterexampleRows } from "../../../../properties/prove/replay/counterexample-text.ts";
import type { PassEntry } from "../../engine/trace.ts";
import { isStopped } from "../asked.ts";
import { commandLine } from "../command-line.ts";
import { proofs } from "../proving.ts";
import { project } from "../state.ts";

/** What needs attention comes first. */
const order: readonly RoutineStatus[] = ["refuted", "unknown", "proved", "unchanged"];

function Verdict({ verdict }: { readonly verdict: RoutineVerdict }): JSX.Element {
  const counterexample = verdict.status === "refuted" ? verdict.counterexample : undefined;
  return (
    <li class={verdict.status}>
      <b>{verdict.name}</b> {verdict.status}
      {verdict.status === "unknown" && `: ${verdict.reason}`}
      {counterexample?.file !== undefined && ` at ${counterexample.file}:${counterexample.line}`}
      {counterexample && (
        <dl>
          {counterexampleRows(counterexample).map(([label, text], index) => (
            <Fragment key={index}>
              <dt>{label}</dt>
              <dd>{text}</dd>
            </Fragment>
          ))}
        </dl>
      )}
    </li>
  );
}

function Verdicts({ pass }: { readonly pass: PassEntry }): JSX.Element {
  const { value, isCurrent, error } = proofs.value;
  const command = <code>{commandLine("prove", "--pass", pass.id)}</code>;
  if (!project.isServed) return <p>Proofs need the command: press Save and run {command}</p>;
  if (!isCurrent) return <p aria-busy={!isStopped.value}>{isStopped.value ? "Stopped." : "Proving…"}</p>;
  if (!value || "fault" in value) return <p class="not-checked">Not proved: {value?.fault ?? error}</p>;
  const sorted = order.flatMap((wanted) => value.routines.filter(({ status }) => status === wanted));
  return (
    <ul>
      {sorted.map((verdict) => (
        <Verdict key={verdict.name} verdict={verdict} />
      ))}
    </ul>
  );
}

export const Proofs = ({ pass }: { readonly pass: PassEntry }): JSX.Element => (
  <section class="proofs" aria-label="Proofs">
    <h3>
      Proofs <span>for all inputs</span>
    </h3>
    <Verdicts pass={pass} />
  </section>
);
