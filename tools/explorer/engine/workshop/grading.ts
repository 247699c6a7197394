/** `nanopas grade`, in a worker. The solver is too large to run here, so a proof is left to the command that serves the page. */
import type { Plugin, Supervisor } from "../../../../passes/driver/plugins/plugin.ts";
import { snapshotOf } from "../../../../passes/driver/snapshots/snapshot.ts";
import type { Exercise } from "../../../../properties/course/exercise.ts";
import { exerciseNamed } from "../../../../properties/course/exercises/index.ts";
import { Grader } from "../../../../properties/course/grade.ts";
import type { TestResult } from "../../../../properties/course/results.ts";
import { evidenceOn } from "../../../../properties/prove/prove-text.ts";
import { startSource } from "../../../api/start.ts";
import { askForProof } from "../../ask-for-proof.ts";
import { encodeUtf8 } from "../../bytes.ts";
import { harnessFor } from "../harness.ts";
import { filesOf, type Host } from "../host.ts";
import type { LoadedPass } from "./loaded-pass.ts";

export interface GradeState {
  readonly exercise: string;
  readonly results: readonly TestResult[];
  /** The names of the tests that are still to come. */
  readonly pending: readonly string[];
}

/** The grader calls a plug-in by itself, so the plug-in must bring its supervisor. */
const under = (supervised: Supervisor, plugin: Plugin): Plugin => ({
  ...plugin,
  run: (...given) => supervised(() => plugin.run(...given)),
  invariants: plugin.invariants?.map((each) => ({
    ...each,
    check: (...given) => supervised(() => each.check(...given)),
  })),
});

async function provedByCommand(host: Host, pass: LoadedPass, exercise: Exercise): Promise<Partial<TestResult>> {
  const { proved: program = "", options = {} } = exercise;
  const [file, { name }] = ["test.pas", pass.plugins[0]];
  const files = filesOf({ [file]: encodeUtf8(program) });
  const start = startSource({ runtime: host.runtime, files }, file, { ...options, changes: [pass.onRoute] });
  const given = start.advanceTo(start.stepsThrough(name) - 1);
  const [before, after] = [given, given.next()].map((stage) => JSON.stringify(snapshotOf(stage)));
  const answer = await askForProof(host.site, { before, after, routine: null });
  if ("fault" in answer) return { detail: answer.fault };
  const [refuted, unknown] = ["refuted", "unknown"].map((wanted) =>
    answer.routines.find(({ status }) => status === wanted),
  );
  if (refuted)
    return {
      status: "failed",
      detail: evidenceOn(refuted, name),
      counterexample: { file, program, input: "", options },
    };
  return unknown ? { detail: evidenceOn(unknown, name) } : { status: "passed", detail: undefined };
}

export async function grade(
  host: Host,
  pass: LoadedPass,
  name: string,
  listener: (state: GradeState) => void,
): Promise<GradeState> {
  const exercise = exerciseNamed(name);
  const grader = new Grader(exercise, { runtime: host.runtime, harnessFor });
  const names = grader.failAll("").map((test) => test.name);
  const results: TestResult[] = [];
  const state = (): GradeState => ({ exercise: name, results, pending: names.slice(results.length) });
  listener(state());
  for (const result of grader.grade(pass.plugins.map((plugin) => under(pass.supervised, plugin)))) {
    const awaitsSolver = result.kind === "proof" && result.status === "inconclusive" && host.isServed;
    results.push(awaitsSolver ? { ...result, ...(await provedByCommand(host, pass, exercise)) } : result);
    listener(state());
  }
  return state();
}
