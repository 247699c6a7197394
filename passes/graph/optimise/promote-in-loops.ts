/**
 * loop: t := load [g]; store [g] := t + 1   =>   v := load [g]; loop: t := v; v := t + 1; store [g] := v
 *
 * Pascal programs count and sum in globals. Only a global's first load is invariant, but the others just read what the
 * loop stored, so a register can hold that. The stores stay, so memory is right wherever the loop ends or faults.
 * The pass follows `number-values`, which gives the accesses of one variable one address.
 */

import * as graph from "../../../languages/generated/AnyGraph.ts";
import { LoopPromoted } from "../../../languages/generated/LoopPromoted.ts";
import * as ssa from "../../../languages/generated/Ssa.ts";
import { remake } from "../../../languages/graph/operands.ts";
import { appendAt, none } from "../../../languages/graph/tables.ts";
import { cells } from "../../../languages/graph/values.ts";
import type { RegisterId } from "../../../languages/kit/ids.ts";
import { streamingPass } from "../../driver/pass.ts";
import { type Access, isSameCell } from "../analysis/aliasing.ts";
import type { LoopAnalysis } from "../analysis/loop-analysis.ts";
import { Editor } from "../kit/editor.ts";
import { eachRoutineWithLoops } from "../kit/loop-pass.ts";
import { constructSsa } from "../ssa/construction.ts";

export const promoteInLoops = streamingPass({
  name: "promote-in-loops",
  summary: "Holds a variable that a loop updates in a register, so that the loop need not load it.",
  from: ssa.Ssa,
  to: LoopPromoted,
  start: (tables, _, newSummaries) => eachRoutineWithLoops(tables, newSummaries, promote),
});

/** For one loop. More would only be spilled. */
const maxPromoted = 6;

interface Promoted {
  readonly load: ssa.Load;
  readonly variable: RegisterId;
}

/** Only innermost loops, which is where the time goes. */
function promote(routine: ssa.Routine, analysis: LoopAnalysis): ssa.Routine {
  const { loops, definitions } = analysis;
  const loads = findPromotable(routine, analysis);
  if (!loops.headers.some((header) => loads[header])) return routine;
  const editor = new Editor<graph.Copy>(routine);
  const promoted = new Array<Promoted[] | undefined>(routine.blocks.length);
  for (const header of loops.headers) {
    const firstLoads: ssa.Instruction[] = [];
    for (const load of loads[header] ?? []) {
      const base = definitions[load.address];
      if (base === undefined) continue;
      // The address itself may be computed inside the loop, so it is made again.
      const [address, variable] = [
        editor.like(load.address),
        editor.fresh(cells[load.cell].type, base.kind === "SymbolAddress" ? base.name : ""),
      ];
      firstLoads.push(
        remake(base, (operand) => operand, address),
        ssa.Load(variable, load.cell, address, load.offset, load.span),
      );
      appendAt(promoted, header, { load, variable });
    }
    if (firstLoads.length > 0) editor.insertBeforeLoop(header, analysis.entriesOf(header), firstLoads);
  }
  loops.innermost.forEach((loop, block) => {
    const inLoop = loop !== none && promoted[loop];
    if (inLoop)
      editor.setBody(
        block,
        editor.blocks[block].body.flatMap((instruction) => throughRegister(instruction, inLoop)),
      );
  });
  return constructSsa(editor.finish());
}

/** By header, one load of each cell that can be promoted. */
function findPromotable({ blocks }: ssa.Routine, { loops, memory }: LoopAnalysis): (ssa.Load[] | undefined)[] {
  const loads = new Array<ssa.Load[] | undefined>(blocks.length);
  const enclosing = new Set(loops.headers.map((header) => loops.outer[header]));
  blocks.forEach(({ body }, block) => {
    const loop = loops.innermost[block];
    if (loop === none || enclosing.has(loop)) return;
    for (const load of body) {
      if (load.kind !== "Load" || !memory().canPromote(load, loop)) continue;
      const known = loads[loop] ?? [];
      if (known.length < maxPromoted && !known.some((other) => isSameCell(other, load))) appendAt(loads, loop, load);
    }
  });
  return loads;
}

function throughRegister(instruction: graph.Instruction, promoted: readonly Promoted[]): graph.Instruction[] {
  if (instruction.kind !== "Load" && instruction.kind !== "Store") return [instruction];
  const access: Access = instruction;
  const variable = promoted.find(({ load }) => isSameCell(load, access))?.variable;
  if (variable === undefined) return [access];
  if (access.kind === "Load") return [graph.Copy(access.to, variable, access.span)];
  const { type, extension } = cells[access.cell];
  const { value, span } = access;
  return [
    access,
    extension ? graph.Convert(variable, extension, type, value, span) : graph.Copy(variable, value, span),
  ];
}
