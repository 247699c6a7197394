/** A routine's control-flow graph, laid out. Sizes are in tenths of the listing's font size. */
import { Graph, layout } from "@dagrejs/dagre";
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import type * as x86 from "../../../languages/generated/AnyX86.ts";
import * as graphFlow from "../../../languages/graph/flow.ts";
import { RoutinePrinter } from "../../../languages/graph/print/routine-printer.ts";
import type { Listing } from "../../../languages/kit/listing.ts";
import type { Node } from "../../../languages/kit/node.ts";
import * as x86Flow from "../../../languages/x86/control.ts";
import { blockListings } from "../../../languages/x86/print/blocks.ts";
import type { Compilation } from "../../../passes/driver/compilation.ts";
import { type Definition, definitionsOf } from "../../../passes/driver/run-passes.ts";
import { named } from "../../api/show.ts";
import { flatten, type ShownLine } from "./lines.ts";

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Drawing extends Size {
  readonly routine: string;
  /** Each at its centre. */
  readonly blocks: readonly (Point & Size & { readonly lines: readonly ShownLine[] })[];
  readonly edges: readonly { readonly points: readonly Point[]; readonly answer: Answer; readonly isBack: boolean }[];
}

/** Which way a branch goes along an edge. */
type Answer = "yes" | "no" | null;

interface Block {
  readonly lines: Listing;
  readonly successors: readonly number[];
  /** If so, the first successor is for yes. */
  readonly isBranch: boolean;
}

export interface WithBlocks extends Definition {
  readonly blocks: readonly { readonly body: readonly Node[]; readonly end: Node }[];
}

/** Which routine to show. */
export interface Wanted {
  readonly name: string | null;
  /** The spans that are lit, `to` excluded. */
  readonly lit: { readonly from: number; readonly to: number } | null;
}

const readers: Readonly<Record<string, { blocks(routine: WithBlocks): Block[] } | undefined>> = {
  Graph: {
    blocks(routine: graph.Routine) {
      const printer = new RoutinePrinter(routine);
      return routine.blocks.map(({ end }, number) => ({
        lines: printer.block(number),
        successors: graphFlow.successorsOf(end),
        isBranch: end.kind === "Branch",
      }));
    },
  },
  X86: {
    blocks: (routine: x86.Routine | x86.FramedRoutine) =>
      blockListings(routine).map((lines, number) => {
        const { end } = routine.blocks[number];
        const successors = [...new Set(x86Flow.successorsOf(end, number))];
        return { lines, successors, isBranch: end.kind === "Branch" || end.kind === "JumpIf" };
      }),
  },
};

const mostBlocks = 300;
const [characterWidth, lineHeight, padding] = [6, 15, 16];

/** Of those with the name, the largest; or the smallest that has something lit, since the others have it inlined. */
export function chosenRoutine<R extends WithBlocks>(routines: readonly R[], { name, lit }: Wanted): R | undefined {
  const isLit = ({ span }: Node): boolean => lit !== null && lit.from <= span && span < lit.to;
  const hasLit = (routine: R): boolean =>
    isLit(routine) || routine.blocks.some(({ body, end }) => isLit(end) || body.some(isLit));
  const candidates = name === null ? routines : routines.filter((routine) => named(name)(routine.name ?? ""));
  const largestFirst = candidates.toSorted((a, b) => b.blocks.length - a.blocks.length);
  return largestFirst.findLast(hasLit) ?? largestFirst[0];
}

/** A box has no room for the remarks that are set out to the right. */
const withoutRemark = (line: ShownLine): ShownLine => ({ ...line, text: line.text.replace(/ {2,}; .*$/, "") });

/** The drawing, or why there is none. */
export function draw({ program, language }: Compilation, wanted: Wanted): Drawing | string {
  if (language.ownGrammar) return `A plug-in defines ${language.name}. Its graphs are drawn by the command below.`;
  const reader = readers[language.family];
  const routines = definitionsOf(program).filter((definition): definition is WithBlocks => "blocks" in definition);
  if (!reader || routines.length === 0) return `A program in ${language.name} has no control-flow graph.`;
  const routine = chosenRoutine(routines, wanted);
  if (!routine) return `There is no routine ${wanted.name} at this stage.`;
  if (routine.blocks.length > mostBlocks)
    return `${routine.name} has more than ${mostBlocks} blocks. Pick another routine, or use the command below.`;

  const blocks = reader.blocks(routine);
  const texts = blocks.map(({ lines }) => lines.map(flatten).map(withoutRemark));
  const picture = new Graph().setGraph({ nodesep: 24, ranksep: 26, marginx: 12, marginy: 12 });
  texts.forEach((lines, number) => {
    const columns = lines.reduce((most, { indent, text }) => Math.max(most, 2 * indent + text.length), 0);
    const size = { width: columns * characterWidth + padding, height: lines.length * lineHeight + padding / 2 };
    picture.setNode(String(number), size);
  });
  const edges = blocks.flatMap(({ successors, isBranch }, from) =>
    successors.map((to, index) => {
      const answer: Answer = !isBranch || successors.length < 2 ? null : index === 0 ? "yes" : "no";
      picture.setEdge(String(from), String(to), {});
      return { from: String(from), to: String(to), answer };
    }),
  );
  layout(picture);
  const { width = 0, height = 0 } = picture.graph();
  return {
    ...{ routine: routine.name ?? "", width, height },
    blocks: texts.map((lines, number) => ({ ...picture.node(String(number)), lines })),
    edges: edges.map(({ from, to, answer }) => ({
      points: picture.edge(from, to).points,
      answer,
      isBack: picture.node(to).y <= picture.node(from).y,
    })),
  };
}
