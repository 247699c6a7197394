/** The memory of the last run, a moment at a time. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { shiftOfTag, tags } from "../../../../languages/facts/blocks.ts";
import type { Moment, Recording, StringBlock } from "../../engine/memory.ts";
import { Message } from "../controls.tsx";
import { latestRun } from "../running.ts";

const address = (value: number): string => `$${value.toString(16).toUpperCase()}`;

const tagName = (tag: number): string => Object.entries(tags).find(([, code]) => code === tag)?.[0] ?? "";

function textOf({ tag, elements, byteLength }: StringBlock): string {
  const text =
    shiftOfTag(tag) === 0
      ? new TextDecoder().decode(Uint8Array.from(elements))
      : String.fromCodePoint(...elements.map((element) => (element > 0x10ffff ? 0xfffd : element)));
  return `'${text.replace(/\p{Cc}/gu, "·")}'${elements.length << shiftOfTag(tag) < byteLength ? "…" : ""}`;
}

const hexOf = ({ tag, elements }: StringBlock): string =>
  elements.map((element) => element.toString(16).padStart(2 << shiftOfTag(tag), "0")).join(" ");

function Table({
  name,
  headings,
  rows,
}: {
  name: string;
  headings: readonly string[];
  rows: readonly (string | JSX.Element)[][];
}): JSX.Element {
  return (
    <table aria-label={name}>
      <tr>
        {headings.map((heading) => (
          <th key={heading}>{heading}</th>
        ))}
      </tr>
      {rows.map((cells) => (
        <tr key={cells[0]}>
          {cells.map((cell, column) => (
            <td key={column}>{cell}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}

function Blocks({ moment, threadvars }: Pick<Recording, "threadvars"> & { readonly moment: Moment }): JSX.Element {
  const strings = moment.strings.map((block) => [
    ...[address(block.handle), `${block.tag} ${tagName(block.tag)}`, `${block.count}`, `${block.byteLength}`],
    <>
      <span class="string">{textOf(block)}</span>{" "}
      <span class="hex" title={hexOf(block)}>
        {hexOf(block)}
      </span>
    </>,
  ]);
  const threads = moment.threads.map(({ id, address: at, values }) => [`${id}`, address(at), ...values]);
  const names = (threadvars ?? []).map(({ name, offset }) => `${name.split(".").at(-1)} +${offset}`);
  return (
    <>
      <Table name="String blocks" headings={["String", "Tag", "Count", "Bytes", "Data"]} rows={strings} />
      {strings.length === 0 && <p class="aside">No string block is live.</p>}
      {moment.omittedStrings > 0 && <p class="aside">And {moment.omittedStrings} more blocks.</p>}
      <Table name="Thread blocks" headings={["Thread", "Block", ...names]} rows={threads} />
      {threadvars === null && <p class="aside">Threadvars are shown once a pass has given them offsets.</p>}
    </>
  );
}

/** The last moment with the most to see. */
function fullest(moments: readonly Moment[]): number {
  const sizes = moments.map(
    ({ strings, threads }) => 100 * threads.length + strings.reduce((sum, { count }) => sum + count, 0),
  );
  const durations = moments.map(({ operations }, at) => (moments[at + 1]?.operations ?? operations) - operations);
  const most = Math.max(...sizes);
  return [...sizes.keys()]
    .filter((at) => sizes[at] === most)
    .reduce((best, at) => (durations[at] >= durations[best] ? at : best));
}

function Player({ recording, title }: { readonly recording: Recording; readonly title: string }): JSX.Element {
  const { moments, threadvars, isWhole } = recording;
  const [wanted, setWanted] = useState(() => fullest(moments));
  useEffect(() => setWanted(fullest(moments)), [moments]);
  const at = Math.min(wanted, moments.length - 1);
  return (
    <div class="memory">
      <label class="timeline">
        <input
          type="range"
          aria-label="Moment"
          max={moments.length - 1}
          value={at}
          onInput={({ currentTarget }) => setWanted(Number(currentTarget.value))}
        />
        <span class="aside">{`${title}, operation ${moments[at].operations}${isWhole ? "" : " of the run's start"}`}</span>
      </label>
      <div class="scrolls">
        <Blocks moment={moments[at]} threadvars={threadvars} />
      </div>
    </div>
  );
}

export function MemoryPanel(): JSX.Element {
  const { title = "", result } = latestRun.value ?? {};
  if (result === null) return <Message>Running…</Message>;
  if (result?.recording?.moments.length) return <Player recording={result.recording} title={title} />;
  return (
    <Message>
      {result && `${result.conclusion}. `}Run an interpreted stage to see its string blocks and each thread's block,
      from moment to moment.
    </Message>
  );
}
