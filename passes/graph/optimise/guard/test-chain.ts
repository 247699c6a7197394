import * as graph from "../../../../languages/generated/AnyGraph.ts";
import { successorsOf } from "../../../../languages/graph/flow.ts";
import type { BlockId, RegisterId } from "../../../../languages/kit/ids.ts";
import type { Site } from "../../analysis/rounds/evolution.ts";
import type { SteadyState } from "../../analysis/rounds/steady-state.ts";
import type { Test } from "../../analysis/rounds/trip.ts";
import { type PhiInput, redirected } from "../../kit/edges.ts";
import type { Editor } from "../../kit/editor.ts";
import type { Emitter } from "../../kit/emitter.ts";

interface Link {
  readonly body: readonly graph.Instruction[];
  readonly test: Test;
}

/**
 * A guard's blocks, and what the old loop must note for them. The editor's blocks stay as they are until `attach`.
 *
 *   if bound - counter >u threshold    few rounds are left, or the tests have failed before
 *   if strayed = 0                     this round took a rare way, such as a call
 *   if ...                             the guard's own tests; to fail one raises the threshold out of reach
 */
export class TestChain {
  private readonly state: SteadyState;
  private readonly out: Emitter;
  private readonly editor: Editor<graph.Copy>;
  private readonly threshold: RegisterId;
  private readonly links: Link[] = [];
  private readonly made = new Set<string>();
  /** For some accesses of the old loop, a register in which to keep the address. */
  private readonly noted: { readonly sites: readonly Site[]; readonly address: RegisterId }[] = [];

  constructor(state: SteadyState, out: Emitter) {
    this.state = state;
    this.out = out;
    this.editor = out.editor;
    this.threshold = out.editor.fresh(state.trip?.type ?? "i32", "threshold");
  }

  get length(): number {
    return this.links.length;
  }

  require(test: Test): void {
    const key = `${test.left} ${test.relation} ${test.right}`;
    if (!this.made.has(key)) this.links.push({ body: this.out.take(), test });
    this.made.add(key);
  }

  /** The address that these accesses had in the round just done, whichever of them it passed. */
  addressOf(sites: readonly Site[]): RegisterId {
    const address = this.editor.like(sites[0].access.address);
    this.noted.push({ sites, address });
    return address;
  }

  attach(minRounds: number, target: BlockId, input?: PhiInput): void {
    const { editor, out, threshold } = this;
    const { preheader, header, latch } = this.state.loop;
    const { trip } = this.state;
    this.noteAddresses();
    const again = editor.splitEdge(latch, header);
    const toAgain = graph.Jump(again, out.span);
    const giveUp = editor.addBlock(this.givingUp(), toAgain);

    let next = editor.addBlock(out.take(), graph.Jump(target, out.span), input);
    const prepend = ({ body, test: { relation, type, left, right } }: Link, otherwise: BlockId): void => {
      next = editor.addBlock(body, graph.Branch(relation, type, left, right, next, otherwise, out.span));
    };
    for (const link of this.links.toReversed()) prepend(link, giveUp);
    const strayed = this.noteStraying();
    if (strayed !== undefined)
      prepend(
        { body: [], test: { relation: "eq", type: "i32", left: strayed, right: editor.integer("i32", 0) } },
        again,
      );
    if (trip) {
      const first = editor.integer(trip.type, minRounds * Math.abs(trip.step));
      editor.append(preheader, [graph.Copy(threshold, first, out.span)]);
      const distance =
        trip.step > 0 ? out.binary("sub", trip.right, trip.left) : out.binary("sub", trip.left, trip.right);
      prepend(
        { body: out.take(), test: { relation: "ugt", type: trip.type, left: distance, right: threshold } },
        again,
      );
    }
    editor.setEnd(latch, redirected(editor.blocks[latch].end, again, next));
  }

  givingUp(): graph.Copy[] {
    const { threshold, out } = this;
    return this.state.trip ? [graph.Copy(threshold, out.constantFor(threshold, -1), out.span)] : [];
  }

  private noteAddresses(): void {
    for (const { sites, address } of this.noted) {
      for (const { block, original } of sites)
        this.editor.append(block, [graph.Copy(address, original.address, original.span)]);
    }
  }

  /** A register that is 1 after a round that left the steady state's paths. None if that would end the loop. */
  private noteStraying(): RegisterId | undefined {
    const { editor } = this;
    const { loop, paths, routine } = this.state;
    const set = (strayed: RegisterId, value: number): graph.Copy[] => [
      graph.Copy(strayed, editor.integer("i32", value), this.out.span),
    ];
    let strayed: RegisterId | undefined;
    for (const block of paths.blocks.filter((block) => paths.ways.has(block))) {
      for (const rare of successorsOf(routine.blocks[block].end)) {
        if (rare === paths.ways.get(block) || !loop.holds(rare) || rare === loop.header) continue;
        strayed ??= editor.fresh("i32", "strayed");
        editor.splitEdge(block, rare, set(strayed, 1));
      }
    }
    if (strayed !== undefined) editor.append(loop.header, set(strayed, 0));
    return strayed;
  }
}
