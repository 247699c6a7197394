/** The lower pane: the program at the current pass, in one of three views. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { allocation, comparison, current, drawing, failure, goTo, neighbour, overview, passes } from "../answers.ts";
import { type Answer, isStopped } from "../asked.ts";
import { Choice, IconButton, Message, Tabs } from "../controls.tsx";
import { PlacedText, wantedPlace } from "../editor/places.tsx";
import { isEnlarged } from "../layout.ts";
import { routine, view } from "../state.ts";
import { Changes } from "./changes.tsx";
import { Graph } from "./graph.tsx";
import { Registers } from "./registers.tsx";

wantedPlace.subscribe(() => (isEnlarged.value = false));

interface Shown {
  readonly content: JSX.Element | undefined;
  readonly isCurrent: boolean;
}

const message = (text: string): Shown => ({ content: <Message>{text}</Message>, isCurrent: true });

/** An answer that is out of date stays, dimmed, so that the pane does not flicker while the user types. */
function answer<T>({ value, error, isCurrent }: Answer<T | string>, draw: (value: T) => JSX.Element): Shown {
  const content = error ?? value;
  return { content: typeof content === "string" ? message(content).content : content && draw(content), isCurrent };
}

function unreached(): Shown {
  const last = passes.value.findLast(({ isReached }) => isReached);
  const content = (
    <Message>
      <p>The program does not get this far.</p>
      {last && (
        <button type="button" onClick={() => goTo(last)}>
          Show it after {last.id}
        </button>
      )}
    </Message>
  );
  return { content, isCurrent: overview.value.isCurrent };
}

function shown(): Shown {
  if (isStopped.value) return message("Stopped. Press Resume, or edit the program.");
  if (failure.value && !current.value?.isReached) return unreached();
  if (view.value === "graph") return answer(drawing.value, (value) => <Graph drawing={value} />);
  if (view.value === "registers") return answer(allocation.value, (value) => <Registers allocation={value} />);
  return answer(comparison.value, (value) => <Changes key={value.subject} comparison={value} />);
}

/** A step replaces the listing, or puts a message in its place. The focus stays here all the same. */
function View(): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const hadFocus = element.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const holder = element.current;
    const isLost = document.activeElement === document.body || document.activeElement === holder;
    if (hadFocus && isLost) (holder?.querySelector<HTMLElement>(".listing") ?? holder)?.focus({ preventScroll: true });
  });
  const { content, isCurrent } = shown();
  return (
    <div class="view" aria-busy={!isCurrent} ref={element} tabIndex={-1}>
      {content}
    </div>
  );
}

function Routines(): JSX.Element {
  const names = new Set([...(overview.value.value?.routines ?? []), routine.value ?? []].flat());
  return (
    <Choice label="Routine" value={routine.value ?? ""} onChoose={(name) => (routine.value = name || null)}>
      <option value="">{view.value === "changes" ? "All routines" : "Lit or largest"}</option>
      {[...names].map((name) => (
        <option key={name}>{name}</option>
      ))}
    </Choice>
  );
}

const titles = [
  ["changes", "Changes"],
  ["graph", "Control flow"],
  ["registers", "Live ranges"],
] as const;

export const Stage = (): JSX.Element => (
  <section class="pane stage" aria-label="The program at this pass">
    <div class="bar">
      <IconButton
        icon="left"
        label="Previous pass (← or h)"
        disabled={!neighbour(-1)}
        onClick={() => goTo(neighbour(-1))}
      />
      <IconButton icon="right" label="Next pass (→ or l)" disabled={!neighbour(1)} onClick={() => goTo(neighbour(1))} />
      <h2>{current.value?.id}</h2>
      <Tabs chosen={view} titles={titles} />
      <Routines />
      <IconButton
        id="enlarge"
        icon="enlarge"
        label="Enlarge or shrink (f)"
        onClick={() => (isEnlarged.value = !isEnlarged.value)}
      />
    </div>
    {failure.value && (
      <pre class="failure" role="alert">
        <PlacedText text={failure.value} />
      </pre>
    )}
    <View />
  </section>
);
