import type * as graph from "../../../languages/generated/AnyGraph.ts";
import * as ssa from "../../../languages/generated/Ssa.ts";
import type { BlockId } from "../../../languages/kit/ids.ts";
import { redirected } from "./edges.ts";
import { type BlockOf, mapPhis, type Registers, withBody, withEnd } from "./editing.ts";

/** Makes instructions run once on the way into a loop from its `entries`. Gives their block, new unless one was there. */
export function insertBeforeLoop<Extra extends graph.Instruction>(
  blocks: BlockOf<ssa.Instruction | Extra>[],
  registers: Registers,
  header: BlockId,
  entries: readonly BlockId[],
  instructions: readonly ssa.Instruction[],
): BlockId {
  const only = blocks[entries[0]];
  if (entries.length === 1 && only.end.kind === "Jump") {
    blocks[entries[0]] = withBody(only, only.body.concat(instructions));
    return entries[0];
  }
  const preheader = blocks.length;
  const gathered = new Set(entries);
  const joined: ssa.Instruction[] = [];
  blocks[header] = mapPhis(blocks[header], ({ to, sources, values, span }) => {
    const enters = (_: number, index: number): boolean => gathered.has(sources[index]);
    const repeats = (_: number, index: number): boolean => !enters(_, index);
    let [initial] = values.filter(enters);
    if (entries.length > 1) {
      initial = registers.like(to);
      joined.push(ssa.Phi(initial, sources.filter(enters), values.filter(enters), span));
    }
    return ssa.Phi(to, [preheader, ...sources.filter(repeats)], [initial, ...values.filter(repeats)], span);
  });
  const { span } = blocks[header];
  blocks.push(ssa.Block(joined.concat(instructions), ssa.Jump(header, span), span));
  for (const entry of entries) blocks[entry] = withEnd(blocks[entry], redirected(blocks[entry].end, header, preheader));
  return preheader;
}
