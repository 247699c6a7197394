import { Marked } from "marked";
import type { JSX } from "preact";
import { ownPass } from "../state.ts";
import { lessonFor } from "./materials.ts";

/** The pages that a lesson links to are not in the site, so only the words of a link are kept. */
const markdown = new Marked({
  renderer: {
    link({ tokens }) {
      return this.parser.parseInline(tokens);
    },
  },
});

const withoutExercise = `# A pass of your own

A pass is a module whose default export has a \`name\`, a function \`run\` from one program to another, and either
\`after\` or \`replace\`, which names a pass of the list. Types are stripped, not checked.

| Import from | What it has |
| --- | --- |
| \`nanopas\` | \`transform\`, \`definePlugin\` and \`defineLanguage\` |
| \`nanopas/languages/NAME\` | A constructor for each form in Grammars. It takes the fields in order, and then the span. |
| \`nanopas/graph\` | Analyses and an editor for control-flow graphs |

It runs as you type, and Changes shows what it did to the program. What it gives to \`console.log\` is in Log.
`;

export function Lesson(): JSX.Element {
  const lesson = lessonFor(ownPass.value?.exercise ?? "") ?? withoutExercise;
  // Every lesson is part of the page: no text of a user or a link gets here.
  const html = { __html: markdown.parse(lesson, { async: false }) };
  return <article key={lesson} class="scrolls lesson" dangerouslySetInnerHTML={html} />;
}
