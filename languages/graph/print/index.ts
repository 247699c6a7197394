/** Control-flow graphs as three-address code, and as Graphviz drawings. */

import { printData } from "../../data/print.ts";
import type * as graph from "../../generated/AnyGraph.ts";
import type { BlockId } from "../../kit/ids.ts";
import { indented, type Line, type Listing, line, plainText } from "../../kit/listing.ts";
import { successorsOf } from "../flow.ts";
import { RoutinePrinter } from "./routine-printer.ts";

type Filter = (definitionName: string) => boolean;

export function printGraph(program: graph.Program, only: Filter = () => true): Listing {
  return program.definitions
    .filter(({ name }) => only(name))
    .flatMap((definition, index) => [
      ...(index > 0 ? [line("")] : []),
      ...(definition.kind === "Data" ? printData(definition) : printRoutine(definition)),
    ]);
}

function printRoutine(routine: graph.Routine): Line[] {
  const printer = new RoutinePrinter(routine);
  return [...printer.heading(), ...routine.blocks.flatMap((_, block) => printer.block(block))];
}

/** One cluster for each routine, and one box for each block. */
export function graphAsDot(program: graph.Program, only: Filter = () => true): string {
  const routines = program.definitions.filter((definition) => definition.kind === "Routine");
  const clusters = routines.filter(({ name }) => only(name)).flatMap(cluster);
  const lines = [line('node [shape=box, fontname="monospace"];'), line('graph [fontname="monospace"];'), ...clusters];
  return `digraph {\n${indented(lines).map(asText).join("\n")}\n}\n`;
}

function cluster(routine: graph.Routine, number: number): Line[] {
  const printer = new RoutinePrinter(routine);
  const node = (block: BlockId): string => `r${number}b${block}`;
  const body = routine.blocks.flatMap(({ end }, block) => [
    `${node(block)} [label=${label(printer.block(block))}];`,
    ...successorsOf(end).map((target) => {
      const answer = end.kind === "Branch" ? ` [label="${target === end.whenTrue ? "yes" : "no"}"]` : "";
      return `${node(block)} -> ${node(target)}${answer};`;
    }),
  ]);
  const inner = [`label=${label(printer.heading())};`, ...body].map((text) => line(text, 1));
  return [line(`subgraph cluster${number} {`), ...inner, line("}")];
}

const asText = ({ indent, text }: Line): string => "  ".repeat(indent) + plainText(text);

/** Graphviz reads backslashes and HTML entities even in a quoted label. */
export const escapeForDot = (text: string): string => text.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;");

/** `\l` ends a left-aligned line. */
const label = (lines: Listing): string => `"${lines.map((each) => `${escapeForDot(asText(each))}\\l`).join("")}"`;
