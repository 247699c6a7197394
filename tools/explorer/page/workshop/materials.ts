/** The starters and the lessons. The folders of solutions and mistakes are beside them, and must stay out of these patterns. */

import template from "../../gallery/my-pass.mts.txt?raw";
import type { PassWork } from "../keeping/work.ts";

const starters = import.meta.glob<string>("../../../../docs/course/exercises/*.mjs", {
  eager: true,
  query: "?raw",
  import: "default",
});
const lessons = import.meta.glob<string>("../../../../docs/course/[0-9]*.md", {
  eager: true,
  query: "?raw",
  import: "default",
});

const folder = "../../../../docs/course";

/** With null, the template. Its name ends in .mts, so that the command too takes types in it. */
export const starterFor = (exercise: string | null): PassWork =>
  exercise === null
    ? { file: "my-pass.mts", text: template, exercise }
    : { file: `${exercise}.mts`, text: starters[`${folder}/exercises/${exercise}.mjs`], exercise };

export const lessonFor = (exercise: string): string | undefined => lessons[`${folder}/${exercise}.md`];
