/** What is in memory at one moment. */
import type { JSX } from "preact";
import { literalCount, tags } from "../../../../languages/facts/blocks.ts";
import type { Block, Recording, State } from "../../engine/memory/recorder.ts";

interface TableProps {
  readonly name: string;
  readonly headings: readonly string[];
  readonly rows: readonly (string | JSX.Element)[][];
}

function Table({ name, headings, rows }: TableProps): JSX.Element | null {
  if (rows.length === 0) return null;
  return (
    <table aria-label={name}>
      <tr>
        {headings.map((heading, column) => (
          <th key={column}>{heading}</th>
        ))}
      </tr>
      {rows.map((cells, row) => (
        <tr key={row}>
          {cells.map((cell, column) => (
            <td key={column}>{cell}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}

const noted = (text: string | JSX.Element, note: string): JSX.Element => (
  <>
    {text}
    <small title={note}>{note}</small>
  </>
);

function holdersOf({ holders, omittedHolders, address }: Block): JSX.Element {
  const names = [...holders, ...(omittedHolders > 0 ? [`${omittedHolders} more`] : [])].join(", ");
  return noted(
    names ? <b>{names}</b> : <i title="A temporary, an object or the runtime holds it">no variable</i>,
    address,
  );
}

const countOf = ({ count }: Block): JSX.Element => noted(`${count}`, count === literalCount ? "literal" : "");

const tagOf = ({ tag }: Block): JSX.Element =>
  noted(`${tag}`, Object.entries(tags).find(([, code]) => code === tag)?.[0] ?? "");

export function BlockTables({ blocks }: Pick<State, "blocks">): JSX.Element {
  if (blocks.length === 0) return <p class="aside">No string or dynamic array is live.</p>;
  const strings = blocks
    .filter(({ tag }) => tag !== tags.array)
    .map((block) => [
      ...[holdersOf(block), countOf(block), tagOf(block), `${block.length}`],
      noted(<span class="string">{block.data}</span>, block.codes),
    ]);
  const arrays = blocks
    .filter(({ tag }) => tag === tags.array)
    .map((block) => [holdersOf(block), countOf(block), `${block.length}`, block.data]);
  return (
    <>
      <Table name="String blocks" headings={["String held by", "Count", "Tag", "Bytes", "Data"]} rows={strings} />
      <Table name="Dynamic arrays" headings={["Array held by", "Count", "Length", "Elements"]} rows={arrays} />
    </>
  );
}

export function ThreadTable({
  threads,
  threadvars,
}: Pick<State, "threads"> & Pick<Recording, "threadvars">): JSX.Element {
  const names = threadvars.map(
    ({ name, offset }) => `${name.split(".").at(-1)}${offset === null ? "" : ` +${offset}`}`,
  );
  const rows = threads.map(({ id, address, values }) => [`${id}`, address, ...values]);
  return <Table name="Thread blocks" headings={["Thread", "Block", ...names]} rows={rows} />;
}
