/**
 * a: jump c   c: x := phi(a: y, b: z)   =>   a: x := y; jump c
 *
 * A block's phis all read before any of them writes, so their copies are ordered, with a spare register to break a
 * cycle. Each input costs one copy straight into the phi's register, which the allocator can usually merge away.
 * No machine has phis, so this comes after the last optimiser and before the back ends.
 */
import * as free from "../../../languages/generated/PhiFree.ts";
import * as ssa from "../../../languages/generated/Ssa.ts";
import { none, table } from "../../../languages/graph/tables.ts";
import { streamingPass } from "../../driver/pass.ts";
import { splitEdge } from "../kit/edges.ts";
import { Registers, withBlocks, withBody } from "../kit/editing.ts";
import { eachRoutine } from "../kit/routine-pass.ts";

export const leaveSsa = streamingPass({
  name: "leave-ssa",
  summary: "Replaces phis with copies on the edges that lead to them.",
  from: ssa.Ssa,
  to: free.PhiFree,
  start: (tables) => eachRoutine(tables, removePhis),
});

const isPhi = (instruction: ssa.Instruction): instruction is ssa.Phi => instruction.kind === "Phi";

function removePhis(routine: ssa.Routine): free.Routine {
  const registers = new Registers(routine);
  const inSequence = sequencer(registers);
  const blocks = routine.blocks.map(withoutPhis);
  routine.blocks.forEach(({ body }, target) => {
    if (body.length === 0 || !isPhi(body[0])) return;
    const phis = body.filter(isPhi);
    phis[0].sources.forEach((source, index) => {
      const copies = inSequence(
        phis.map(({ to, sources, values, span }) =>
          free.Copy(to, values[sources[index] === source ? index : sources.indexOf(source)], span),
        ),
      );
      if (copies.length === 0) return;
      const { body, end } = blocks[source];
      if (end.kind === "Jump") blocks[source] = withBody(blocks[source], body.concat(copies));
      // The source's other edges must not run these copies, so this edge gets a block of its own.
      else splitEdge(blocks, source, target, copies);
    });
  });
  return withBlocks(routine, blocks, registers);
}

const withoutPhis = (block: ssa.Block): free.Block =>
  withBody(
    block,
    block.body.filter((instruction) => instruction.kind !== "Phi"),
  );

/** Orders simultaneous copies so that none overwrites a register that a later one reads. */
function sequencer(registers: Registers): (copies: free.Copy[]) => free.Copy[] {
  const readers = table(registers.types.length, 0);
  const writer = table(registers.types.length, none);
  return (all) => {
    const copies = all.filter(({ to, from }) => to !== from);
    if (copies.length < 2) return copies;
    copies.forEach(({ to, from }, index) => {
      writer[to] = index;
      readers[from]++;
    });
    const ordered: free.Copy[] = [];
    // Doing one copy may free its source to be overwritten, and so on along a chain.
    const follow = (first: number): void => {
      for (let to = first; writer[to] !== none && readers[to] === 0; ) {
        const copy = copies[writer[to]];
        ordered.push(copy);
        writer[to] = none;
        readers[copy.from]--;
        to = copy.from;
      }
    };
    for (const { to } of copies) follow(to);
    for (const { to, from, span } of copies) {
      if (writer[to] === none) continue;
      const spare = registers.like(from);
      ordered.push(free.Copy(spare, from, span));
      writer[to] = none;
      readers[from]--;
      follow(from);
      ordered.push(free.Copy(to, spare, span));
    }
    return ordered;
  };
}
