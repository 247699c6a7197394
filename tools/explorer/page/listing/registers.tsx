/** Live ranges: a column for each register or spill slot, beside the code that the allocator was given. */
import type { JSX } from "preact";
import type { Allocation, Range } from "../../engine/registers.ts";
import { Code } from "./code.tsx";
import { Listing, useScrollToLit } from "./listing.tsx";

/** A variable's name says more than a temporary's number. */
const titleOf = ({ names }: Range): string =>
  names.find((name) => name.includes("."))?.replace(/^%|\.\d+$/g, "") ?? names[0];

/** The golden angle keeps the hues of neighbours apart. */
const hueOf = (column: number, index: number): number => Math.round(250 + 137.5 * (column + 3 * index)) % 360;

const widthOf = (home: string, ranges: readonly Range[]): number =>
  ranges.reduce((most, range) => Math.max(most, titleOf(range).length), home.length);

function Bars({
  range,
  home,
  hue,
}: {
  readonly range: Range;
  readonly home: string;
  readonly hue: number;
}): JSX.Element {
  return (
    <>
      {range.stretches.map(({ from, to }) => (
        <div
          key={from}
          class="range"
          title={`${range.names.join(", ")} in ${home}`}
          style={{ "--from": from, "--lines": to - from, "--hue": hue }}
        >
          {to - from >= 1 && <span>{titleOf(range)}</span>}
        </div>
      ))}
    </>
  );
}

export function Registers({ allocation }: { readonly allocation: Allocation }): JSX.Element {
  const { routine, lines, homes } = allocation;
  const scroller = useScrollToLit(routine, allocation);
  const ranges = homes.flatMap((home) => home.ranges).length;
  const spilled = homes.flatMap((home) => (home.isSlot ? home.ranges : [])).length;
  return (
    <>
      <div class="captions">
        <span>
          <b>{routine}</b> as allocate-registers sees it
          <i>{`${ranges} live ranges, ${spilled} spilled`}</i>
        </span>
      </div>
      <Listing label="Live ranges" class="ranges" scroller={scroller}>
        <div class="chart">
          <div class="instructions">
            <div class="heading" />
            <div class="entry">
              {lines.map((line, index) => (
                <Code key={index} line={line} title={line.text} />
              ))}
            </div>
          </div>
          {homes.map(({ name, isSlot, ranges }, column) => (
            <div key={name} class={`home ${isSlot ? "slot" : ""}`} style={{ "--letters": widthOf(name, ranges) }}>
              <div class="heading">{name}</div>
              {ranges.map((range, index) => (
                <Bars key={range.names[0]} range={range} home={name} hue={hueOf(column, index)} />
              ))}
            </div>
          ))}
        </div>
      </Listing>
    </>
  );
}
