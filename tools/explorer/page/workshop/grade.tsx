import type { JSX } from "preact";
import { scoreOf, type TestResult } from "../../../../properties/course/results.ts";
import type { GradeState } from "../../engine/workshop/grading.ts";
import { Choice } from "../controls.tsx";
import { exercises } from "../course.ts";
import { editPass } from "../keeping/passes.ts";
import { ownPass, project } from "../state.ts";
import { Examination, type Finding } from "./examination.ts";
import { Evidence, Examining, OpenCounterexample } from "./examining.tsx";

const grading = new Examination<GradeState>();

const signs = { passed: "✓", failed: "✗", inconclusive: "?" } as const;

const lacksSolver = ({ kind, status }: TestResult): boolean =>
  kind === "proof" && status === "inconclusive" && !project.isServed;

function Test(result: TestResult): JSX.Element {
  const { name, status, points, hint, detail, counterexample } = result;
  const earned = status === "inconclusive" ? "left out" : `${status === "passed" ? points : 0} of ${points}`;
  return (
    <li class={status}>
      <h3>
        <span role="img" aria-label={status}>
          {signs[status]}
        </span>
        {name}
        <small>{lacksSolver(result) ? "not run" : earned}</small>
      </h3>
      {hint && (
        <p>{hint.split("`").map((part, index) => (index % 2 === 0 ? part : <code key={index}>{part}</code>))}</p>
      )}
      {detail && !lacksSolver(result) && <Evidence text={detail} />}
      {counterexample && <OpenCounterexample {...counterexample} file={counterexample.file.replace(/^[^.]*/, name)} />}
    </li>
  );
}

function Score({ exercise, results }: GradeState): JSX.Element {
  const omission = results.some(lacksSolver)
    ? `This site has no solver, so the proof was not run, and the score leaves it out. For the whole score, press Save and run: nanopas grade ${exercise} ${ownPass.value?.file}`
    : results.some(({ status }) => status === "inconclusive") && "The score leaves out what is inconclusive.";
  return (
    <>
      <p class="score" aria-live="polite">
        Score for {exercise}: {scoreOf(results)} of 1
      </p>
      {omission && <p class="open">{omission}</p>}
    </>
  );
}

function Outcome({ state, status }: Finding<GradeState>): JSX.Element | null {
  if (!state) return status === "running" ? <progress /> : null;
  const { results, pending } = state;
  return (
    <>
      {status === "running" && <progress value={results.length} max={results.length + pending.length} />}
      {status === "done" && <Score {...state} />}
      {status === "stopped" && <p class="open">Stopped, so there is no score.</p>}
      <ol class="tests">
        {results.map((result) => (
          <Test key={result.name} {...result} />
        ))}
        {pending.map((name) => (
          <li key={name} class="pending">
            <h3>
              <span>·</span>
              {name}
            </h3>
          </li>
        ))}
      </ol>
    </>
  );
}

export function GradeTool(): JSX.Element {
  const exercise = exercises.find(({ name }) => name === ownPass.value?.exercise)?.name;
  const finding = grading.finding.value;
  const onStart = exercise
    ? () => grading.start((worker, job, listener) => worker.ask("grade", job, exercise, listener))
    : undefined;
  const choice = (
    <Choice label="Exercise" value={exercise ?? ""} onChoose={(name) => editPass({ exercise: name || null })}>
      <option value="">For no exercise</option>
      {exercises.map(({ name }) => (
        <option key={name}>{name}</option>
      ))}
    </Choice>
  );
  return (
    <Examining examination={grading} verb="Grade the pass" onStart={onStart} settings={choice}>
      {finding ? (
        <Outcome {...finding} />
      ) : (
        <p class="aside">Runs an exercise's named tests, and then random programs.</p>
      )}
    </Examining>
  );
}
