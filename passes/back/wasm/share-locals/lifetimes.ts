/** When each local holds a value that is still needed. Time counts reads and writes, in the order of the text. */

import type * as wasm from "../../../../languages/generated/Rebased.ts";
import { appendAt, none, table } from "../../../../languages/graph/tables.ts";
import type { LabelId, RegisterId } from "../../../../languages/kit/ids.ts";

/** One interval for each local, with no holes. `last` is `none` for a local that is never mentioned. */
export interface Lifetimes {
  readonly first: readonly number[];
  readonly last: readonly number[];
}

/** Code that no branch enters or leaves but at its ends. */
interface BasicBlock {
  readonly predecessors: BasicBlock[];
  start: number;
  end: number;
  /** The latest local that was found to be written here, and to be live on the way in. */
  writes: RegisterId;
  needs: RegisterId;
}

const newBlock = (...predecessors: BasicBlock[]): BasicBlock => ({
  predecessors,
  start: 0,
  end: 0,
  writes: none,
  needs: none,
});

export function lifetimesOf({ localTypes, parameterCount, body }: wasm.Func): Lifetimes {
  const first = table(localTypes.length, 2 ** 30 - 1);
  const last = table(localTypes.length, none);
  const writers = new Array<BasicBlock[] | undefined>(localTypes.length);
  /** The blocks that read a local before they write it. */
  const readers = new Array<BasicBlock[] | undefined>(localTypes.length);
  const targets = new Map<LabelId, BasicBlock>();
  let current = newBlock();
  let time = 0;

  function cover(local: RegisterId, moment: number): void {
    if (moment < first[local]) first[local] = moment;
    if (moment > last[local]) last[local] = moment;
  }

  function begin(block: BasicBlock): void {
    current.end = ++time;
    block.start = ++time;
    current = block;
  }

  function fallInto(block: BasicBlock): void {
    block.predecessors.push(current);
    begin(block);
  }

  function branch(labels: readonly LabelId[]): void {
    for (const label of labels) targets.get(label)?.predecessors.push(current);
  }

  function visitReads(node: wasm.Expr): void {
    switch (node.kind) {
      case "LocalGet":
        cover(node.local, ++time);
        if (writers[node.local]?.at(-1) !== current) appendAt(readers, node.local, current);
        break;
      case "Simd":
        node.operands.forEach(visitReads);
        break;
      case "Unary":
      case "Lane":
        visitReads(node.value);
        break;
      case "Binary":
        visitReads(node.left);
        visitReads(node.right);
        break;
      case "Select":
        [node.whenTrue, node.whenFalse, node.condition].forEach(visitReads);
        break;
      case "LinearLoad":
        visitReads(node.address);
        break;
      case "Call":
      case "CallIndirect":
        node.args.forEach(visitReads);
        if (node.kind === "CallIndirect") visitReads(node.address);
        break;
      case "Int":
      case "VectorConstant":
      case "Real":
      case "Address":
      case "StackPointer":
        break;
      default:
        node satisfies never;
    }
  }

  function visit(node: wasm.Statement): void {
    switch (node.kind) {
      case "Block":
      case "Loop": {
        const target = newBlock();
        targets.set(node.label, target);
        if (node.kind === "Loop") fallInto(target);
        node.body.forEach(visit);
        if (node.kind === "Block") fallInto(target);
        break;
      }
      case "If": {
        visitReads(node.condition);
        const [fork, join] = [current, newBlock()];
        for (const arm of [node.whenTrue, node.whenFalse]) {
          begin(newBlock(fork));
          arm.forEach(visit);
          join.predecessors.push(current);
        }
        begin(join);
        break;
      }
      case "LocalSet":
        visitReads(node.value);
        cover(node.local, ++time);
        appendAt(writers, node.local, current);
        break;
      case "BrIf":
        visitReads(node.condition);
        branch([node.label]);
        fallInto(newBlock());
        break;
      case "Br":
      case "BrTable":
        if (node.kind === "BrTable") visitReads(node.index);
        branch(node.kind === "Br" ? [node.label] : node.labels);
        begin(newBlock());
        break;
      case "Return":
      case "Unreachable":
        if (node.kind === "Return" && node.value) visitReads(node.value);
        begin(newBlock());
        break;
      case "LinearStore":
        visitReads(node.address);
        visitReads(node.value);
        break;
      case "Drop":
      case "SetStackPointer":
        visitReads(node.value);
        break;
      default:
        node satisfies never;
    }
  }

  for (let parameter = 0; parameter < parameterCount; parameter++) cover(parameter, 0);
  body.forEach(visit);
  // From each read, walk back along every path to the write that it sees.
  readers.forEach((pending = [], local) => {
    for (const block of writers[local] ?? []) block.writes = local;
    for (let block = pending.pop(); block; block = pending.pop()) {
      if (block.needs === local) continue;
      block.needs = local;
      cover(local, block.start);
      for (const predecessor of block.predecessors) {
        cover(local, predecessor.end);
        if (predecessor.writes !== local) pending.push(predecessor);
      }
    }
  });
  return { first, last };
}
