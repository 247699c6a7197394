/** When each local holds a value that is still needed. Time counts reads and writes, in the order of the text. */
import { forEachChild, type Node } from "../../../../languages/generated/AnyWasm.ts";
import type * as wasm from "../../../../languages/generated/Rebased.ts";
import { appendAt, none, table } from "../../../../languages/graph/tables.ts";

/** One span for each local, with no holes. `last` is `none` for a local that is never mentioned. */
export interface Lifetimes {
  readonly first: readonly number[];
  readonly last: readonly number[];
}

/** Code that no branch enters or leaves but at its ends. */
interface Stretch {
  readonly sources: Stretch[];
  start: number;
  end: number;
  /** The latest local that was found to be written here, and to be live on the way in. */
  writes: number;
  needs: number;
}

const newStretch = (...sources: Stretch[]): Stretch => ({ sources, start: 0, end: 0, writes: none, needs: none });

export function lifetimesOf({ localTypes, parameterCount, body }: wasm.Func): Lifetimes {
  const first = table(localTypes.length, 2 ** 30 - 1);
  const last = table(localTypes.length, none);
  const writers = new Array<Stretch[] | undefined>(localTypes.length);
  /** The stretches that read a local before they write it. */
  const readers = new Array<Stretch[] | undefined>(localTypes.length);
  const targets = new Map<number, Stretch>();
  let current = newStretch();
  let time = 0;

  function cover(local: number, moment: number): void {
    if (moment < first[local]) first[local] = moment;
    if (moment > last[local]) last[local] = moment;
  }

  function begin(stretch: Stretch): void {
    current.end = ++time;
    stretch.start = ++time;
    current = stretch;
  }

  function fallInto(stretch: Stretch): void {
    stretch.sources.push(current);
    begin(stretch);
  }

  function branch(labels: readonly number[]): void {
    for (const label of labels) targets.get(label)?.sources.push(current);
  }

  function visit(node: Node): void {
    if (node.kind === "Block" || node.kind === "Loop") {
      const target = newStretch();
      targets.set(node.label, target);
      if (node.kind === "Loop") fallInto(target);
      node.body.forEach(visit);
      if (node.kind === "Block") fallInto(target);
    } else if (node.kind === "If") {
      visit(node.condition);
      const [fork, join] = [current, newStretch()];
      for (const arm of [node.whenTrue, node.whenFalse]) {
        begin(newStretch(fork));
        arm.forEach(visit);
        join.sources.push(current);
      }
      begin(join);
    } else {
      forEachChild(node, visit);
      visitItself(node);
    }
  }

  function visitItself(node: Node): void {
    switch (node.kind) {
      case "LocalGet":
        cover(node.local, ++time);
        if (writers[node.local]?.at(-1) !== current) appendAt(readers, node.local, current);
        break;
      case "LocalSet":
        cover(node.local, ++time);
        appendAt(writers, node.local, current);
        break;
      case "BrIf":
        branch([node.label]);
        fallInto(newStretch());
        break;
      case "Br":
      case "BrTable":
        branch(node.kind === "Br" ? [node.label] : node.labels);
        begin(newStretch());
        break;
      case "Return":
      case "Unreachable":
        begin(newStretch());
    }
  }

  for (let parameter = 0; parameter < parameterCount; parameter++) cover(parameter, 0);
  body.forEach(visit);
  // From each read, walk back along every path to the write that it sees.
  readers.forEach((pending = [], local) => {
    for (const stretch of writers[local] ?? []) stretch.writes = local;
    for (let stretch = pending.pop(); stretch; stretch = pending.pop()) {
      if (stretch.needs === local) continue;
      stretch.needs = local;
      cover(local, stretch.start);
      for (const source of stretch.sources) {
        cover(local, source.end);
        if (source.writes !== local) pending.push(source);
      }
    }
  });
  return { first, last };
}
