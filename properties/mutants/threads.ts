/** Faults in the passes that give each thread its own variables. */
import { programSymbols, threadBlock } from "../../languages/facts/runtime.ts";
import * as tree from "../../languages/generated/AnyTree.ts";
import { block } from "../../passes/tree/kit/build.ts";
import { assignTlsOffsets } from "../../passes/tree/threads/assign-tls-offsets.ts";
import { rewriteThreadvars } from "../../passes/tree/threads/rewrite-threadvars.ts";
import type { Mutant } from "./mutant.ts";
import { edited, mutant } from "./trees.ts";

const asGlobal = ({ name, type }: tree.ThreadIdent): tree.Place => tree.Global(name, type);

/** A threadvar that is not rewritten is compiled as any other variable would be. */
function withGlobals(program: tree.Program, { tables: { threads } }: { tables: tree.Program }): tree.Program {
  const slots = threads.kind === "ThreadLayout" ? threads.slots : [];
  const globals = slots.map(({ name, type, span }) => tree.GlobalVariable(name, type, [], span));
  return { ...program, definitions: [...program.definitions, ...globals] };
}

function sizeOf(statement: tree.Stmt): number {
  let nodes = 0;
  tree.forEachNode(statement, () => nodes++);
  return nodes;
}

function skippingSmall({ body, span }: tree.Block): tree.Block {
  const isSkipped = (at: number): boolean => at > 0 && sizeOf(body[at]) < sizeOf(body[at - 1]);
  return tree.Block(
    body.map((statement, at) => (isSkipped(at) ? edited(statement, { ThreadIdent: asGlobal }) : statement)),
    span,
  );
}

export const threadMutants: readonly Mutant[] = [
  mutant({
    name: "threadvars-overlap",
    of: assignTlsOffsets,
    summary: "The offset is never advanced, so all threadvars start at one place.",
    output: {
      ThreadSlot: (slot) => ({ ...slot, offset: threadBlock.programStart }),
      ThreadIdent: (variable) => ({ ...variable, offset: threadBlock.programStart }),
    },
  }),
  mutant({
    name: "threadvar-never-released",
    of: assignTlsOffsets,
    summary: "A thread's managed threadvars are not released when it ends.",
    output: {
      Routine: (routine) => routine.name === programSymbols.releaseThreadvars && { ...routine, body: block() },
    },
  }),
  mutant({
    name: "threadvar-shared",
    of: rewriteThreadvars,
    summary: "A threadvar stays a global, which all threads share.",
    input: { ThreadIdent: asGlobal },
    output: { Program: withGlobals },
  }),
  mutant({
    name: "threadvar-skips-small-statement",
    of: rewriteThreadvars,
    summary: "A statement that is smaller than the one before it is not rewritten.",
    input: { Block: skippingSmall },
    output: { Program: withGlobals },
  }),
];
