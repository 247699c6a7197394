/** The starters, the lessons and the pages on the kits. The solutions lie beside them, and must stay out of these patterns. */
import template from "../../gallery/my-pass.mts.txt?raw";
import type { PassWork } from "../keeping/work.ts";

const files = import.meta.glob<string>(
  [
    "../../../../docs/course/exercises/*.mjs",
    "../../../../docs/course/[0-9]*.md",
    "../../../../docs/{graph,library,x86-kit}.md",
  ],
  { eager: true, query: "?raw", import: "default" },
);

/** By its path in `docs`. */
export const documentAt = (path: string): string | undefined => files[`../../../../docs/${path}`];

/** With null, the template. Its name ends in .mts, so that the command too takes types in it. */
export const starterFor = (exercise: string | null): PassWork =>
  exercise === null
    ? { file: "my-pass.mts", text: template, exercise }
    : { file: `${exercise}.mts`, text: documentAt(`course/exercises/${exercise}.mjs`) ?? "", exercise };
