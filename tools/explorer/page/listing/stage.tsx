/** The lower pane: the program at the current pass, in one of three views. */
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { allocation, comparison, current, drawing, failure, goTo, neighbour, overview } from "../answers.ts";
import type { Answer } from "../asked.ts";
import { Choice, IconButton, Message, Tabs } from "../controls.tsx";
import { PlacedText, wantedPlace } from "../editor/places.tsx";
import { routine, view } from "../state.ts";
import { Changes } from "./changes.tsx";
import { Graph } from "./graph.tsx";
import { Registers } from "./registers.tsx";

export const isEnlarged = signal(false);
wantedPlace.subscribe(() => (isEnlarged.value = false));

/** An answer that is out of date stays, dimmed, so that the pane does not flicker while the user types. */
function shown<T>({ value, error, isCurrent }: Answer<T | string>, draw: (value: T) => JSX.Element): JSX.Element {
  const content = error ?? value;
  return (
    <div class="view" aria-busy={!isCurrent}>
      {typeof content === "string" ? <Message>{content}</Message> : content && draw(content)}
    </div>
  );
}

function View(): JSX.Element {
  if (view.value === "graph") return shown(drawing.value, (value) => <Graph drawing={value} />);
  if (view.value === "registers") return shown(allocation.value, (value) => <Registers allocation={value} />);
  return shown(comparison.value, (value) => <Changes key={value.subject} comparison={value} />);
}

function Routines(): JSX.Element {
  const names = new Set([...(overview.value.value?.routines ?? []), routine.value ?? []].flat());
  return (
    <Choice label="Routine" value={routine.value ?? ""} onChoose={(name) => (routine.value = name || null)}>
      <option value="">{view.value === "changes" ? "All routines" : "Largest routine"}</option>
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
      <IconButton icon="left" label="Previous pass (←)" disabled={!neighbour(-1)} onClick={() => goTo(neighbour(-1))} />
      <IconButton icon="right" label="Next pass (→)" disabled={!neighbour(1)} onClick={() => goTo(neighbour(1))} />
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
