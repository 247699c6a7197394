/** A grading thread. Passes are called synchronously, so it sleeps while the main thread asks the submission. */
import { type MessagePort, parentPort, receiveMessageOnPort } from "node:worker_threads";
import type { Plugin } from "../../../passes/driver/plugins/plugin.ts";
import { exerciseNamed } from "../../../properties/course/exercises/index.ts";
import { Grader } from "../../../properties/course/grade.ts";
import type { TestResult } from "../../../properties/course/results.ts";
import { gradingHost } from "../../api/grade.ts";
import type { FromGrader } from "./messages.ts";
import { remotePlugins } from "./remote-plugins.ts";

/** One submission to grade. Each answer is put in `answers`, and then `bell[0]` is set. */
export interface Assignment {
  readonly file: string;
  readonly answers: MessagePort;
  readonly bell: Int32Array;
}

const tell = (message: FromGrader): void => parentPort?.postMessage(message);

function gradeOne(grader: Grader, { file, answers, bell }: Assignment): TestResult[] {
  function exchange(question: string): string {
    Atomics.store(bell, 0, 0);
    tell({ question });
    Atomics.wait(bell, 0, 0);
    return receiveMessageOnPort(answers)?.message;
  }
  let plugins: Plugin[];
  try {
    plugins = remotePlugins(file, exchange);
  } catch (error) {
    return grader.failAll(error instanceof Error ? error.message : String(error));
  }
  return [...grader.grade(plugins)];
}

export async function serveGrader(name: string): Promise<void> {
  const exercise = exerciseNamed(name);
  const grader = new Grader(exercise, await gradingHost(exercise));
  parentPort?.on("message", (assignment: Assignment) => tell({ tests: gradeOne(grader, assignment) }));
}
