/** The memory of the last run, a moment at a time. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Moment, Recording } from "../../engine/memory/recorder.ts";
import { IconButton, Message } from "../controls.tsx";
import { latestRun } from "../running.ts";
import { program, selection } from "../state.ts";
import { BlockTables, ThreadTable } from "./memory-tables.tsx";

/** Of the moments with the most threads and holders, the last of those that last longest. */
function fullest(moments: readonly Moment[]): number {
  const sizes = moments.map(
    ({ blocks, threads }) => 1000 * threads.length + blocks.flatMap(({ holders }) => holders).length,
  );
  const durations = moments.map(({ operations }, at) => (moments[at + 1]?.operations ?? operations) - operations);
  const most = Math.max(...sizes);
  return [...sizes.keys()]
    .filter((at) => sizes[at] === most)
    .reduce((best, at) => (durations[at] >= durations[best] ? at : best));
}

function omissions({ moments, isWhole, omittedThreadvars, hasUnnamedLocals }: Recording, moment: Moment): string[] {
  return [
    !isWhole && `The recording stops at operation ${moments.at(-1)?.operations}, before the run's end.`,
    moment.omittedBlocks > 0 && `${moment.omittedBlocks} more strings and arrays are not shown.`,
    !moment.hasAllHolders && "There are too many variables and elements to name every holder.",
    omittedThreadvars > 0 && `${omittedThreadvars} more threadvars are not shown.`,
    hasUnnamedLocals && "Locals that have become registers or slots are not named: an earlier stage names them.",
  ].filter((sentence) => sentence !== false);
}

function Place({ place }: Pick<Moment, "place">): JSX.Element {
  if (!place) return <p class="place">At the start</p>;
  const file = place.path === program.value.main ? "line " : `${place.path.split("/").at(-1)}:`;
  return (
    <p class="place" title={place.text}>
      After {file + place.line} <code>{place.text}</code>
    </p>
  );
}

function Player({ recording, title }: { readonly recording: Recording; readonly title: string }): JSX.Element {
  const { moments, threadvars } = recording;
  const [at, setAt] = useState(() => fullest(moments));
  const moment = moments[at];
  function goTo(index: number): void {
    setAt(index);
    const span = moments[index].place?.span;
    selection.value = span ? { from: span, to: span + 1, madeIn: "listing" } : null;
  }
  return (
    <div class="memory">
      <div class="timeline">
        <IconButton icon="left" label="Previous moment" disabled={at === 0} onClick={() => goTo(at - 1)} />
        <IconButton
          icon="right"
          label="Next moment"
          disabled={at === moments.length - 1}
          onClick={() => goTo(at + 1)}
        />
        <input
          type="range"
          aria-label="Moment"
          max={moments.length - 1}
          value={at}
          onInput={({ currentTarget }) => goTo(Number(currentTarget.value))}
        />
        <span class="aside" title={`Operation ${moment.operations} of the run ${title}`}>
          {`${at + 1} of ${moments.length}, ${title}`}
        </span>
      </div>
      <Place place={moment.place} />
      <div class="scrolls">
        {omissions(recording, moment).map((sentence) => (
          <p key={sentence} class="omission">
            {sentence}
          </p>
        ))}
        <BlockTables blocks={moment.blocks} />
        <ThreadTable threads={moment.threads} threadvars={threadvars} />
      </div>
    </div>
  );
}

export function MemoryPanel(): JSX.Element {
  const { title = "", result, number } = latestRun.value ?? {};
  if (result === null) return <Message>Running…</Message>;
  if (result?.recording?.moments.length) return <Player key={number} recording={result.recording} title={title} />;
  return (
    <Message>
      {result && `${result.conclusion}. `}Run an interpreted stage to see its strings, dynamic arrays and threadvars,
      from moment to moment.
    </Message>
  );
}
