/** The language that the pass is given, beside the one that it must give. */
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Production, ShownGrammar } from "../../engine/workshop/grammars.ts";
import { current } from "../answers.ts";
import { Message } from "../controls.tsx";
import { grammars } from "./findings.ts";

const filter = signal("");

const isWanted = ({ sort, text }: Production): boolean =>
  `${sort} ${text}`.toLowerCase().includes(filter.value.trim().toLowerCase());

function Sorts({
  productions,
  class: tone,
}: {
  readonly productions: readonly Production[];
  readonly class?: string;
}): JSX.Element {
  const sorts = [...new Set(productions.map(({ sort }) => sort))].map((sort) => (
    <dl key={sort} class={tone}>
      <dt>{sort} ::=</dt>
      {productions
        .filter((production) => production.sort === sort)
        .map(({ text, comment }) => (
          <dd key={text}>
            <code>{text}</code>
            {comment.replaceAll("`", "")}
          </dd>
        ))}
    </dl>
  ));
  return <>{sorts}</>;
}

interface ColumnProps {
  readonly side: "Takes" | "Gives" | "Takes and gives";
  readonly grammar: ShownGrammar;
}

/** The forms that only this side has come first. */
function Column({ side, grammar }: ColumnProps): JSX.Element {
  const wanted = grammar.productions.filter(isWanted);
  return (
    <section class="scrolls" aria-label={`What the pass ${side.toLowerCase()}`}>
      <h3>
        {side} <b>{grammar.name}</b>
      </h3>
      {filter.value === "" && <p>{grammar.summary.replaceAll("`", "")}</p>}
      <Sorts
        class={side === "Takes" ? "removed" : "added"}
        productions={wanted.filter(({ isOnlyHere }) => isOnlyHere)}
      />
      <Sorts productions={wanted.filter(({ isOnlyHere }) => !isOnlyHere)} />
    </section>
  );
}

export function Grammars(): JSX.Element {
  const shown = grammars.value.find(({ pass }) => pass === current.value?.id) ?? grammars.value.at(0);
  if (!shown) return <Message>The grammars show once the pass has loaded, and so has said where it stands.</Message>;
  const isSame = shown.from.name === shown.to.name;
  return (
    <div class="grammars">
      <input
        type="search"
        placeholder="Find a form"
        aria-label="Find a form"
        value={filter.value}
        onInput={({ currentTarget }) => (filter.value = currentTarget.value)}
      />
      <div class="columns">
        <Column side={isSame ? "Takes and gives" : "Takes"} grammar={shown.from} />
        {!isSame && <Column side="Gives" grammar={shown.to} />}
      </div>
    </div>
  );
}
