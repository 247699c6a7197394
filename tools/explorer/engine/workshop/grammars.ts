/** The two languages of each of the user's plug-ins. */
import { formsOf, type Grammar } from "../../../../languages/kit/define.ts";
import { choicesIn } from "../../../../languages/kit/emit-forms.ts";
import { signature } from "../../../../languages/kit/grammar-text.ts";
import type { Plan, Step } from "../../../../passes/driver/compilation.ts";
import type { Plugin } from "../../../../passes/driver/plugins/plugin.ts";
import { grammarNamed } from "../../../api/describe.ts";

export interface Production {
  readonly sort: string;
  readonly text: string;
  readonly comment: string;
  /** Whether the pass's other language lacks it. */
  readonly isOnlyHere: boolean;
}

export interface ShownGrammar {
  readonly name: string;
  readonly summary: string;
  readonly productions: readonly Production[];
}

export interface PassGrammars {
  readonly pass: string;
  readonly from: ShownGrammar;
  readonly to: ShownGrammar;
}

const grammarAfter = ({ pass, language }: Step): Grammar =>
  pass.to.ownGrammar ?? grammarNamed(language ?? pass.to.name);

function shown(grammar: Grammar, other: Grammar): ShownGrammar {
  const forms = Object.entries(grammar.sorts).flatMap(([sort, all]) =>
    Object.entries(all).map(([kind, form]): Production => {
      const [text, twin] = [signature(kind, form), other.sorts[sort]?.[kind]];
      return { sort, text, comment: form.comment, isOnlyHere: !twin || signature(kind, twin) !== text };
    }),
  );
  const choices = [...choicesIn([...formsOf(grammar).values()].map(({ form }) => form))].map(
    ([sort, words]): Production => ({ sort, text: words.join(" | "), comment: "", isOnlyHere: false }),
  );
  return { name: grammar.name, summary: grammar.summary, productions: [...forms, ...choices] };
}

export function grammarsOf({ steps }: Plan, plugins: readonly Plugin[]): PassGrammars[] {
  return plugins.map(({ name }) => {
    const at = steps.findIndex(({ pass, isPlugin }) => isPlugin && pass.name === name);
    const from = at > 0 ? grammarAfter(steps[at - 1]) : grammarNamed(steps[0].pass.from.name);
    const to = grammarAfter(steps[at]);
    return { pass: name, from: shown(from, to), to: shown(to, from) };
  });
}
