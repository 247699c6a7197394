/**
 * h: if i < n goto b else e   b: ...; goto h   e: ...   =>   block $e (loop $h (if i >= n (br $e); ...; br $h)); ...
 *
 * WebAssembly has no goto. This is the last pass that has a graph, so all that needs one comes before it.
 *
 * After Ramsey's "Beyond Relooper": code follows the dominator tree, and a join comes after a `block` that holds all the
 * branches to it. Here a loop's exits come after the loop too, so that code in sequence stays flat however long it is.
 */

import type * as graph from "../../../../languages/generated/PhiFree.ts";
import { Reducible } from "../../../../languages/generated/Reducible.ts";
import * as structured from "../../../../languages/generated/Structured.ts";
import { none } from "../../../../languages/graph/tables.ts";
import type { BlockId, LabelId } from "../../../../languages/kit/ids.ts";
import { streamingPass } from "../../../driver/pass.ts";
import { flowOf } from "../../../graph/analysis/flow.ts";
import { placementOf } from "./placement.ts";
import { softInstruction, softRegisterType, softType } from "./soft-types.ts";

export const recoverStructure = streamingPass({
  name: "recover-structure",
  summary: "Turns the control-flow graph into nested blocks, loops and ifs.",
  from: Reducible,
  to: structured.Structured,
  start: ({ name, span }) => ({
    tables: structured.Program(name, [], span),
    map: (definition) => [definition.kind === "Data" ? definition : structure(definition)],
  }),
});

type Code = structured.Statement[];

/** An arm with more blocks than this comes after its `if`, not in it, which bounds the depth of nesting. */
const heaviestElse = 24;

function structure(routine: graph.Routine): structured.Routine {
  const { name, parameters, result, registerTypes, registerNames, slots, blocks, span } = routine;
  const flow = flowOf(blocks);
  const { rank } = flow;
  const { afterBlock, afterLoop, weight, isHeader } = placementOf(blocks, flow);
  const branchedTo = new Set<BlockId>();

  // A graph's block may have two labels: of the `block` that it follows, and of the `loop` that it heads.
  const blockLabel = (follower: number): LabelId => follower;
  const loopLabel = (header: BlockId): LabelId => blocks.length + header;

  function labelFor(source: BlockId, target: BlockId): LabelId {
    if (rank[target] <= rank[source]) return loopLabel(target);
    branchedTo.add(target);
    return blockLabel(target);
  }

  // Throughout, `next` is the block that control reaches by falling off the end of `code`. The functions that return a
  // block leave it to their caller to emit that one, so that only real nesting takes recursion.
  function emit(first: BlockId, code: Code, next: BlockId): Code {
    for (let block = first; block !== none; ) block = (isHeader(block) ? emitLoop : emitBlock)(block, code, next);
    return code;
  }

  function emitLoop(header: BlockId, code: Code, next: BlockId): BlockId {
    return withFollowers(afterLoop[header], code, next, (after) => {
      const body: Code = [];
      emit(emitBlock(header, body, after), body, after);
      code.push(structured.Loop(loopLabel(header), body, blocks[header].span));
      return none;
    });
  }

  function emitBlock(block: BlockId, code: Code, next: BlockId): BlockId {
    const { body, span } = blocks[block];
    if (body.length > 0) code.push(structured.Run(body.map(softInstruction), span));
    return withFollowers(afterBlock[block], code, next, (after) => emitEnding(block, code, after));
  }

  /** What `emitFirst` emits, and then each follower, behind a `block` around all that came before it. */
  function withFollowers(
    followers: readonly BlockId[] | undefined,
    code: Code,
    next: BlockId,
    emitFirst: (next: BlockId) => BlockId,
  ): BlockId {
    const start = code.length;
    let pending = emitFirst(followers?.[0] ?? next);
    for (const follower of followers ?? []) {
      emit(pending, code, follower);
      if (branchedTo.has(follower))
        code.push(structured.Block(blockLabel(follower), code.splice(start), blocks[follower].span));
      pending = follower;
    }
    return pending;
  }

  function emitEnding(block: BlockId, code: Code, next: BlockId): BlockId {
    const { end } = blocks[block];
    if (end.kind === "Jump") return goTo(block, end.target, code, next);
    if (end.kind === "Branch") return emitBranch(block, end, code, next);
    if (end.kind === "Switch") {
      const labels = end.targets.map((target) => labelFor(block, target));
      code.push(structured.BrTable(end.index, labels, end.span));
    } else code.push(end);
    return none;
  }

  const weightOfEdge = (source: BlockId, target: BlockId): number => (rank[target] > rank[source] ? weight[target] : 0);

  function goTo(source: BlockId, target: BlockId, code: Code, next: BlockId): BlockId {
    if (weightOfEdge(source, target) > 0) return target;
    if (target !== next) code.push(structured.Br(labelFor(source, target), blocks[source].end.span));
    return none;
  }

  function emitBranch(block: BlockId, branch: graph.Branch, code: Code, next: BlockId): BlockId {
    const { relation, type, left, right, whenTrue, whenFalse, span } = branch;
    if (whenTrue === whenFalse) return goTo(block, whenTrue, code, next);
    const arm = (target: BlockId, after: BlockId): Code => {
      const armCode: Code = [];
      return emit(goTo(block, target, armCode, after), armCode, after);
    };
    const cost = (target: BlockId): number => (target === next ? 0.5 : weightOfEdge(block, target));
    const [light, heavy] = cost(whenTrue) <= cost(whenFalse) ? [whenTrue, whenFalse] : [whenFalse, whenTrue];
    const hasElse = cost(heavy) <= heaviestElse && cost(light) > 0 && next !== none;
    const [inner, other] = hasElse ? [arm(light, next), arm(heavy, next)] : [arm(light, none), []];
    const arms = light === whenTrue ? [inner, other] : [other, inner];
    code.push(structured.If(relation, softType(type), left, right, arms[0], arms[1], span));
    return hasElse ? none : goTo(block, heavy, code, next);
  }

  const body = emit(0, [], none);
  const last = body[body.length - 1].kind;
  // WebAssembly does not see for itself that the end of an endless loop is never reached.
  if (last !== "Return" && last !== "Unreachable") body.push(structured.Unreachable(span));
  return structured.Routine(
    name,
    parameters,
    result && softType(result),
    registerTypes.map(softRegisterType),
    registerNames,
    slots,
    body,
    span,
  );
}
