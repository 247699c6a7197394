import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { FuzzState } from "../../engine/workshop/fuzzing.ts";
import { Examination, type Finding } from "./examination.ts";
import { Evidence, Examining, OpenCounterexample } from "./examining.tsx";
import { evidenceOn } from "./findings.ts";

const runs = 100;
const fuzzing = new Examination<FuzzState>();
/** As typed. If it is blank, each campaign gets a fresh one. */
const wantedSeed = signal("");

function start(): void {
  const seed = wantedSeed.value === "" ? Math.floor(Math.random() * 2 ** 31) : Number(wantedSeed.value);
  fuzzing.start((worker, job, listener) => worker.ask("fuzz", job, { seed, runs }, listener));
}

function conclusionOf(status: Finding<FuzzState>["status"], { fault, idlePlugins }: FuzzState): string {
  if (status === "running") return fault ? "Shrinking the program that shows a fault." : "No fault so far.";
  if (fault)
    return status === "done"
      ? "The last shows a fault, and was shrunk."
      : "The last shows a fault; shrinking was stopped.";
  if (idlePlugins.length > 0)
    return `${idlePlugins.join(" and ")} changed none of them, and so was not put to the test.`;
  return status === "done"
    ? "The pass kept the meaning of each. Whether it does enough is for Grade."
    : "Stopped, with no fault so far.";
}

function Outcome({ job, state, status }: Finding<FuzzState>): JSX.Element | null {
  if (!state) return status === "running" ? <progress /> : null;
  const { seed, inconclusive, fault } = state;
  return (
    <>
      {status === "running" && (fault ? <progress /> : <progress value={state.runs} max={runs} />)}
      <p class="conclusion" aria-live="polite">
        {`${state.runs} of ${runs} programs from seed ${seed}; ${inconclusive} inconclusive. ${conclusionOf(status, state)}`}
      </p>
      {fault && (
        <>
          <Evidence text={evidenceOn(fault.verdict)} />
          <OpenCounterexample file="counterexample.pas" program={fault.program} input="" options={job.options} />
          {status !== "running" && <pre class="program">{fault.program}</pre>}
        </>
      )}
    </>
  );
}

export function FuzzTool(): JSX.Element {
  const finding = fuzzing.finding.value;
  const seed = (
    <input
      type="text"
      inputMode="numeric"
      placeholder="Any seed"
      aria-label="Seed"
      value={wantedSeed.value}
      onInput={({ currentTarget }) => (wantedSeed.value = currentTarget.value.trim())}
    />
  );
  const onStart = /^\d{0,15}$/.test(wantedSeed.value) ? start : undefined;
  return (
    <Examining examination={fuzzing} verb="Fuzz the pass" onStart={onStart} settings={seed}>
      {finding ? (
        <Outcome {...finding} />
      ) : (
        <p class="aside">Verifies {runs} random programs, and shrinks the first that shows a fault.</p>
      )}
    </Examining>
  );
}
