/** The control-flow graph: blocks are listings like any other, over a picture of the edges. */
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Drawing } from "../../engine/flow.ts";
import { IconButton } from "../controls.tsx";
import { Code } from "./code.tsx";
import { Listing, useScrollToLit } from "./listing.tsx";

const zoom = signal(1);

const em = (tenths: number): string => `${tenths / 10}em`;

/** A curve from the first point to the last, drawn towards those between. */
function curveThrough([first, ...rest]: Drawing["edges"][number]["points"]): string {
  const parts = rest.slice(0, -1).map(({ x, y }, index) => {
    const next = rest[index + 1];
    const end = index === rest.length - 2 ? next : { x: (x + next.x) / 2, y: (y + next.y) / 2 };
    return `Q${x} ${y} ${end.x} ${end.y}`;
  });
  return `M${first.x} ${first.y}${parts.join("")}`;
}

export function Graph({ drawing }: { readonly drawing: Drawing }): JSX.Element {
  const { routine, width, height, blocks, edges } = drawing;
  const scroller = useScrollToLit(routine, drawing);
  // As large as fits the pane, but never too small to read.
  const fitting = `clamp(0.88em, min(${1000 / width}cqw, ${1000 / height}cqh), 1em)`;
  return (
    <>
      <div class="captions">
        <span>
          <b>{routine}</b>
          <span class="key yes">yes</span>
          <span class="key no">no</span>
          <span class="key back">back</span>
          <i>{blocks.length === 1 ? "1 block" : `${blocks.length} blocks`}</i>
          <IconButton icon="minus" label="Zoom out" disabled={zoom.value < 0.3} onClick={() => (zoom.value /= 1.2)} />
          <IconButton icon="plus" label="Zoom in" disabled={zoom.value > 2} onClick={() => (zoom.value *= 1.2)} />
        </span>
      </div>
      <Listing label="Control-flow graph" class="canvas" scroller={scroller}>
        <div
          class="graph"
          style={{ fontSize: `calc(${zoom.value} * ${fitting})`, width: em(width), height: em(height) }}
        >
          <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            <marker id="arrow" viewBox="0 0 6 6" refX="5" refY="3" markerWidth="5" markerHeight="5" orient="auto">
              <path d="M0 0 6 3 0 6Z" />
            </marker>
            {edges.map(({ points, answer, isBack }, index) => (
              <path
                key={index}
                class={`edge ${answer ?? ""} ${isBack ? "back" : ""}`}
                d={curveThrough(points)}
                marker-end="url(#arrow)"
              />
            ))}
          </svg>
          {blocks.map(({ x, y, width, height, lines }, number) => (
            <div
              key={number}
              class={number === 0 ? "block entry" : "block"}
              style={{ left: em(x - width / 2), top: em(y - height / 2), width: em(width), height: em(height) }}
            >
              {lines.map((line, index) => (
                <Code key={index} line={line} />
              ))}
            </div>
          ))}
        </div>
      </Listing>
    </>
  );
}
