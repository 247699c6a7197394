/** The exercise's page, and those that it leads to. */
import { computed, signal } from "@preact/signals";
import { Marked } from "marked";
import type { JSX } from "preact";
import { ownPass } from "../state.ts";
import { documentAt } from "./materials.ts";

const withoutExercise = `# A pass of your own

A pass is a module whose default export has a \`name\`, a function \`run\` from one program to another, and either
\`after\` or \`replace\`, which names a pass of the list. Types are stripped, not checked.

| Import from | What it has |
| --- | --- |
| \`nanopas\` | \`transform\`, \`definePlugin\` and \`defineLanguage\`: see [Plug-ins](../library.md) |
| \`nanopas/languages/NAME\` | A constructor for each form in Grammars. It takes the fields in order, and then the span. |
| \`nanopas/graph\` | [Analyses and an editor](../graph.md) for control-flow graphs |
| \`nanopas/x86\` | [Help with instructions and registers](../x86-kit.md) |

It runs as you type, and Changes shows what it did to the program. What it gives to \`console.log\` is in Log.
`;

const lessonPath = computed(() => `course/${ownPass.value?.exercise}.md`);

/** The page that a link has led to. */
const visited = signal<string | null>(null);
lessonPath.subscribe(() => (visited.value = null));

/** Of a link to a page that the site lacks, only the words are kept. */
function htmlOf(text: string, path: string): string {
  const markdown = new Marked({
    renderer: {
      link({ href, tokens }) {
        const target = new URL(href, `file:///${path}`).pathname.slice(1);
        const words = this.parser.parseInline(tokens);
        const isThere = target !== path && target.endsWith(".md") && documentAt(target);
        return isThere ? `<button type="button" class="link" value="${target}">${words}</button>` : words;
      },
    },
  });
  return markdown.parse(text, { async: false });
}

function follow({ target }: MouseEvent): void {
  const link = target instanceof Element && target.closest("button");
  if (link) visited.value = link.value;
}

export function Lesson(): JSX.Element {
  const path = [visited.value, lessonPath.value].find((each) => each && documentAt(each)) ?? "course/";
  // Every page is part of the site: no text of a user or a link gets here.
  const html = { __html: htmlOf(documentAt(path) ?? withoutExercise, path) };
  return (
    <>
      {visited.value && (
        <button type="button" class="quiet" onClick={() => (visited.value = null)}>
          Back to the lesson
        </button>
      )}
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the clicks come from buttons, which keys press too */}
      <article key={path} class="scrolls lesson" onClick={follow} dangerouslySetInnerHTML={html} />
    </>
  );
}
