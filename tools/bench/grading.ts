/** Grades a class of sixty for each exercise. */
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { exercises } from "../../properties/course/exercises/index.ts";
import type { Grade } from "../cli/grading/report.ts";
import { inScratchFolder } from "../host/execute.ts";
import { nanopas, printTable } from "./measure.ts";

const classSize = 60;

/** The solution, the starter and the classic mistakes. */
async function answersTo(name: string): Promise<string[]> {
  const fileIn = (folder: string): string => join("docs/course", folder, `${name}.mjs`);
  const [solution, starter] = ["solutions", "exercises"].map((folder) => readFileSync(fileIn(folder), "utf8"));
  const mistakes: { edit: [string, string] }[] = (await import(pathToFileURL(fileIn("mistakes")).href)).default;
  return [solution, starter, ...mistakes.map(({ edit: [right, wrong] }) => solution.split(right).join(wrong))];
}

function gradeClass(name: string, answers: readonly string[], folder: string): string[] {
  const files = Array.from({ length: classSize }, (_, student) => join(folder, `${student}.mjs`));
  for (const [student, file] of files.entries()) writeFileSync(file, answers[student % answers.length]);
  const [command, ...args] = nanopas("grade", name, ...files, "--json");
  const started = performance.now();
  const grades: Grade[] = JSON.parse(spawnSync(command, args, { encoding: "utf8", maxBuffer: 2 ** 28 }).stdout);
  const seconds = (performance.now() - started) / 1000;
  const [solution, starter, ...mistakes] = grades.slice(0, answers.length).map(({ score }) => score);
  return [name, `${solution}`, `${starter}`, mistakes.join(", "), `${seconds.toFixed(0)} s`];
}

export async function grading(): Promise<void> {
  const rows: string[][] = [];
  for (const { name } of exercises) {
    const answers = await answersTo(name);
    rows.push(inScratchFolder((folder) => gradeClass(name, answers, folder)));
  }
  printTable(`Grading ${classSize} submissions`, ["Exercise", "Solution", "Starter", "Mistakes", "Time"], rows);
}
