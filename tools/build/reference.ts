/** The pages of docs/ that are written from the definitions of the passes and languages. */

import { targets } from "../../languages/facts/target.ts";
import { grammars } from "../../languages/grammars.ts";
import { grammarDifference } from "../../languages/kit/grammar-text.ts";
import { runTimeInvariants } from "../../languages/machine/outcome.ts";
import { defaultOptions } from "../../passes/driver/options.ts";
import type { Pass } from "../../passes/driver/pass.ts";
import { stagesFor } from "../../passes/pipeline.ts";
import { invariantsOf } from "../../properties/invariants/index.ts";
import { mutants } from "../../properties/mutants/index.ts";
import { describePass } from "../api/describe.ts";
import { aboutMutants } from "./about-mutants.ts";

const notice = "Generated from the definitions by `make docs`.";

const table = (headings: readonly string[], rows: readonly (readonly string[])[]): string =>
  [headings, headings.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |\n`)
    .join("");

const code = (text: string): string => `\`${text}\``;

function passRow(pass: Pass): string[] {
  const { name, to, summary, optional, invariants } = describePass({ pass, builtIn: pass });
  const title = optional ? `${code(name)} (optional)` : code(name);
  return [title, `[${to}](languages.md#${to.toLowerCase()})`, summary, invariants.map(code).join(", ")];
}

function passesPage(): string {
  const stages: Record<string, readonly Pass[]> = Object.assign(
    { read: [], "read Modula-2": stagesFor({ ...defaultOptions, frontEnd: "modula-2" }).read },
    ...targets.map((target) => stagesFor({ ...defaultOptions, target })),
  );
  const sections = Object.entries(stages).map(
    ([stage, passes]) =>
      `## ${stage}\n\n${table(["Pass", "Gives", "What it does", "Invariants"], passes.map(passRow))}`,
  );
  const checked = Object.values(stages)
    .flat()
    .flatMap((pass) => invariantsOf({ pass, builtIn: pass }));
  const rows = new Map(
    [...checked.map(({ name, summary }) => [name, summary]), ...Object.entries(runTimeInvariants)].map(
      ([name, summary]) => [name + summary, [code(name), summary]],
    ),
  );
  const intro = `# Passes\n\n${notice} This is the order at -O2; a route starts with one reading stage, and ends with one target's stage.
A program takes an optional pass only if it has a form that the pass removes.\n`;
  return [intro, ...sections, `## Invariants\n\n${table(["Name", "What must hold"], [...rows.values()])}`].join("\n");
}

function languagesPage(): string {
  const sections = [...grammars.values()].map(
    (grammar) => `## ${grammar.name}\n\n\`\`\`\n${grammarDifference(grammar)}\`\`\`\n`,
  );
  const intro = `# Languages\n\n${notice} Each is shown as its difference from its parent; \`nanopas language NAME\` prints it whole.
\`*\` is a list and \`?\` may be null. In a snapshot, a node is an object with \`kind\`, its fields, and \`span\`.\n`;
  return [intro, ...sections].join("\n");
}

function mutantsPage(): string {
  const rows = mutants.map(({ name, pass, caughtBy, summary }) => [code(name), code(pass), code(caughtBy), summary]);
  return `${aboutMutants(notice, mutants.length)}\n${table(["Mutant", "Pass", "Caught by", "The fault"], rows)}`;
}

export const referencePages = (): Map<string, string> =>
  new Map([
    ["docs/passes.md", passesPage()],
    ["docs/languages.md", languagesPage()],
    ["docs/mutants.md", mutantsPage()],
  ]);
