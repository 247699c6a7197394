/** `grade`: a thread for each core judges, and each submission runs in a process of its own. */
import { on } from "node:events";
import { availableParallelism } from "node:os";
import { MessageChannel, type Worker } from "node:worker_threads";
import { WrongCall } from "../../../passes/driver/errors.ts";
import { exerciseNamed } from "../../../properties/course/exercises/index.ts";
import { scoreOf, type TestResult } from "../../../properties/course/results.ts";
import { filesIn } from "../../host/files.ts";
import { write } from "../../host/streams.ts";
import { startWorker } from "../../host/worker.ts";
import type { Check } from "../junit.ts";
import { finish, type VerdictFlags } from "../verdict.ts";
import type { Assignment } from "./grade-worker.ts";
import type { FromGrader } from "./messages.ts";
import { fullReport, type Grade, reportLine } from "./report.ts";
import { SubmissionProcess } from "./submission-process.ts";

interface GradeFlags extends VerdictFlags {
  readonly jobs?: number;
  readonly timeLimit?: number;
}

const defaultSeconds = 120;

/** Carries the grader's questions to the submission and its answers back, until the grader has its results. */
async function relay(grader: Worker, file: string, submission: SubmissionProcess): Promise<readonly TestResult[]> {
  const { port1: outbox, port2: answers } = new MessageChannel();
  const assignment: Assignment = { file, answers, bell: new Int32Array(new SharedArrayBuffer(4)) };
  grader.postMessage(assignment, [answers]);
  try {
    for await (const event of on(grader, "message", { close: ["exit"] })) {
      const message: FromGrader = event[0];
      if ("tests" in message) return message.tests;
      outbox.postMessage(await submission.ask(message.question));
      Atomics.store(assignment.bell, 0, 1);
      Atomics.notify(assignment.bell, 0);
    }
    throw new Error(`the grader ended while it graded ${file}`);
  } finally {
    submission.stop();
    outbox.close();
  }
}

/** `report` gets each grade as soon as those before it are known. */
async function gradeAll(
  exercise: string,
  files: readonly string[],
  { jobs = availableParallelism(), timeLimit = defaultSeconds }: GradeFlags,
  report: (grade: Grade) => void,
): Promise<Grade[]> {
  const grades: Grade[] = [];
  let reported = 0;
  const queue = files.entries();
  const graders = files.slice(0, jobs).map(() => startWorker(["grade-worker", exercise]));
  async function work(grader: Worker): Promise<void> {
    for (const [index, file] of queue) {
      const tests = await relay(grader, file, new SubmissionProcess(file, timeLimit, files.length === 1));
      grades[index] = { file, score: scoreOf(tests), tests };
      while (grades[reported]) report(grades[reported++]);
    }
  }
  await Promise.all(graders.map(work)).finally(() => Promise.all(graders.map((grader) => grader.terminate())));
  return grades;
}

export async function grade(name: string, files: readonly string[], flags: GradeFlags): Promise<number> {
  exerciseNamed(name);
  const missing = files.find((file) => filesIn(".").read(file) === undefined);
  if (missing !== undefined) throw new WrongCall(`there is no file ${missing}`);

  const format = files.length === 1 ? fullReport : reportLine;
  const grades = await gradeAll(name, files, flags, (each) => flags.json || write(1, format(each)));
  if (flags.json) write(1, `${JSON.stringify(grades, null, 2)}\n`);
  const checks = grades.flatMap(({ file, tests }) =>
    tests.map(({ name, status, detail }): Check => ({ name: `${file}: ${name}`, status, detail })),
  );
  const ok = checks.every(({ status }) => status === "passed");
  const hasFailed = checks.some(({ status }) => status === "failed");
  return finish(`nanopas grade ${name}`, { ok, hasFailed, hasSuspects: false }, checks, flags);
}
