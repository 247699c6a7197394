/** `course DIR`: the starters and their pages, in a folder of the student's. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { WrongCall } from "../../passes/driver/errors.ts";
import { exercises } from "../../properties/course/exercises/index.ts";
import { reasonFor } from "../host/files.ts";
import { write } from "../host/streams.ts";
import { courseFolder } from "../installed.ts";

/** Outside the manual, a page's links lead to the files beside it, or else into the installed package. */
function withLinksMoved(page: string, beside: ReadonlySet<string>): string {
  return page.replace(/(?<=\]\()([\w./-]+\.\w+)(?=[#)])/g, (target) => {
    const name = target.replace(/^exercises\//, "");
    return beside.has(name) ? name : new URL(target, courseFolder).href;
  });
}

/** A file that is there already may hold a student's work, so it stays. */
export function course(folder: string): number {
  const installed = (path: string): string => readFileSync(new URL(path, courseFolder), "utf8");
  const names = new Set(exercises.flatMap(({ name }) => [`${name}.mjs`, `${name}.md`]));
  const contentsOf = (name: string): string =>
    name.endsWith(".md") ? withLinksMoved(installed(name), names) : installed(`exercises/${name}`);
  const kept = [...names].filter((name) => existsSync(join(folder, name)));
  try {
    mkdirSync(folder, { recursive: true });
    for (const name of names) if (!kept.includes(name)) writeFileSync(join(folder, name), contentsOf(name));
  } catch (error) {
    throw new WrongCall(`cannot write into ${folder}: ${reasonFor(error)}`);
  }
  const [{ name: first }] = exercises;
  const lines = [
    ...exercises.map(({ name, title }) => `${`${name}.mjs`.padEnd(22)}${title}`),
    "",
    ...(kept.length > 0 ? [`Left as they were: ${kept.join(", ")}.`] : []),
    `In ${folder}, read ${first}.md, edit ${first}.mjs, and run: nanopas grade ${first} ${first}.mjs`,
  ];
  write(1, `${lines.join("\n")}\n`);
  return 0;
}
