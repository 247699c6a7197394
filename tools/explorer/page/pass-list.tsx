/** The route by stage: each pass with its verdict, the lines that it changed, and its time. */
import { computed } from "@preact/signals";
import type { JSX, TargetedKeyboardEvent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { PassEntry } from "../engine/trace.ts";
import { amountOf, current, goTo, listedPasses, passes, verdictOn } from "./answers.ts";
import { PassChoice } from "./pass-choice.tsx";
import { hidesUnchanged, search } from "./state.ts";

const signs = {
  agrees: "✓",
  differs: "✗",
  diverges: "✗",
  invalid: "✗",
  inconclusive: "?",
  "not-runnable": "·",
} as const;

const mostChanged = computed(() =>
  Math.max(1, ...[...amountOf.value.values()].flatMap(({ added, removed }) => [added, removed])),
);

function Changed({ done }: Pick<PassEntry, "done">): JSX.Element {
  const { added = 0, removed = 0 } = amountOf.value.get(done) ?? {};
  const lines = Math.max(added, removed);
  return (
    <span
      class="amount"
      title={`${removed} lines became ${added}`}
      style={{ "--share": Math.sqrt(lines / mostChanged.value) }}
    >
      {lines > 0 ? lines : ""}
    </span>
  );
}

interface EntryProps {
  readonly pass: PassEntry;
  readonly isCurrent: boolean;
  /** The list is one stop for the Tab key; the arrows move within it. */
  readonly isTabStop: boolean;
}

function Entry({ pass, isCurrent, isTabStop }: EntryProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!isCurrent) return;
    button.current?.scrollIntoView({ block: "nearest" });
    if (document.activeElement?.matches(".pass")) button.current?.focus({ preventScroll: true });
  }, [isCurrent, listedPasses.value.length]);
  const { id, done, summary, milliseconds, isReached, isPlugin } = pass;
  const status = verdictOn(pass)?.status;
  const amount = amountOf.value.get(done);
  const isIdle = !isReached || (amount && amount.added + amount.removed === 0);
  return (
    <button
      type="button"
      ref={button}
      class={`pass ${status ?? ""} ${isIdle ? "idle" : ""}`}
      data-pass={id}
      title={summary}
      aria-current={isCurrent ? "step" : undefined}
      tabIndex={isTabStop ? 0 : -1}
      onClick={() => goTo(pass)}
    >
      <span class="sign" role="img" aria-label={status ?? "not verified"}>
        {status && signs[status]}
      </span>
      <span class="name">
        {id}
        {isPlugin && <em>plug-in</em>}
      </span>
      <Changed done={done} />
      <span class="time">{milliseconds?.toFixed(milliseconds < 10 ? 1 : 0)}</span>
    </button>
  );
}

/** Enter goes to the pass that was named, or reached with the arrows, or else to the first. Esc stays. */
function endSearch({ key, currentTarget }: TargetedKeyboardEvent<HTMLInputElement>): void {
  const listed = listedPasses.value;
  const found =
    listed.find(({ id }) => id === search.value.trim()) ?? listed.find((pass) => pass === current.value) ?? listed[0];
  if (key === "Enter" && found) goTo(found);
  else if (key !== "Escape") return;
  search.value = "";
  currentTarget.blur();
}

export function PassList(): JSX.Element {
  const listed = listedPasses.value;
  const tabStop = listed.find((pass) => pass === current.value) ?? listed[0];
  return (
    <nav aria-label="Passes">
      <PassChoice />
      <div class="filters">
        <input
          id="search"
          type="search"
          placeholder="Find a pass  /"
          aria-label="Find a pass"
          value={search.value}
          onInput={({ currentTarget }) => (search.value = currentTarget.value)}
          onKeyDown={endSearch}
        />
        <label>
          <input
            type="checkbox"
            checked={hidesUnchanged.value}
            onChange={({ currentTarget }) => (hidesUnchanged.value = currentTarget.checked)}
          />
          Hide unchanged
        </label>
        <span>lines</span>
        <span>ms</span>
      </div>
      <div class="route">
        {[...new Set(listed.map(({ stage }) => stage))].map((stage) => (
          <section key={stage}>
            <h2>{stage}</h2>
            {listed
              .filter((pass) => pass.stage === stage)
              .map((pass) => (
                <Entry key={pass.id} pass={pass} isCurrent={pass === current.value} isTabStop={pass === tabStop} />
              ))}
          </section>
        ))}
        {listed.length === 0 && passes.value.length > 0 && <p>No pass matches.</p>}
      </div>
    </nav>
  );
}
