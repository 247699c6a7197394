/** The grammar of `course` and `grade`. */
import type { Command } from "commander";
import { jobs, seconds, withReportFlags } from "./flags.ts";

export function addCourseCommands(nanopas: Command, finish: (status: number) => void): void {
  nanopas
    .command("course <folder>")
    .description("write the course's starter files and their pages into a folder")
    .action(async (folder) => finish((await import("./course.ts")).course(folder)));

  withReportFlags(
    nanopas.command("grade <exercise> <files...>").description("score submissions to an exercise, from 0 to 1"),
  )
    .option("--jobs <n>", "how many to grade at once (default: one for each core)", jobs)
    .option("--time-limit <seconds>", "for each submission's own code, in all (default: 120)", seconds)
    .action(async (name, files, flags) => finish(await (await import("./grading/grade.ts")).grade(name, files, flags)));

  nanopas
    .command("grade-worker <exercise>", { hidden: true })
    .action(async (name) => (await import("./grading/grade-worker.ts")).serveGrader(name));
  nanopas
    .command("submission-worker <file>", { hidden: true })
    .action(async (file) => (await import("./grading/submission-worker.ts")).serveSubmission(file));
}
