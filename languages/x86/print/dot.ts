import type { FramedRoutine, Program, Routine } from "../../generated/AnyX86.ts";
import { render } from "../../kit/listing.ts";
import { successorsOf } from "../control.ts";
import { blockListings } from "./blocks.ts";

/** A Graphviz string whose lines are set flush left. */
const quoted = (text: string): string =>
  `"${text.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;").replaceAll("\n", "\\l")}"`;

function cluster(routine: Routine | FramedRoutine, id: number): string[] {
  const node = (block: number): string => `r${id}b${block}`;
  const blocks = blockListings(routine).flatMap((lines, number) => [
    `    ${node(number)} [label=${quoted(render(lines))}];`,
    ...[...new Set(successorsOf(routine.blocks[number].end, number))].map(
      (next) => `    ${node(number)} -> ${node(next)};`,
    ),
  ]);
  return [`  subgraph cluster_${id} {`, `    label=${quoted(routine.name)};`, ...blocks, "  }"];
}

/** The control-flow graphs of a program's routines, for Graphviz. Machine code has none. */
export function x86AsDot(program: Program, only: (definitionName: string) => boolean = () => true): string {
  const clusters = program.definitions.flatMap((definition, id) =>
    "blocks" in definition && only(definition.name) ? cluster(definition, id) : [],
  );
  return [`digraph ${quoted(program.name)} {`, "  node [shape=box, fontname=monospace];", ...clusters, "}\n"].join(
    "\n",
  );
}
