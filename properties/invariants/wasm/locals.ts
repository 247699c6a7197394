/** Validates `share-locals` by following, forwards, which of the old locals each new one holds. */
import { forEachChild, forEachNode, type Node } from "../../../languages/generated/AnyWasm.ts";
import type { LocalsShared } from "../../../languages/generated/LocalsShared.ts";
import type { Func, Rebased, Statement } from "../../../languages/generated/Rebased.ts";
import { identityTable } from "../../../languages/graph/tables.ts";
import type { Invariant } from "../../../languages/kit/invariant.ts";
import { inEachPair } from "../../../languages/wasm/check/checking.ts";

/** By new local; null where control cannot come. */
type Holdings = number[] | null;

const untouched = -1;
const mixed = -2;

function meet(left: Holdings, right: Holdings): Holdings {
  if (!left || !right) return (left ?? right)?.slice() ?? null;
  return left.map((old, local) =>
    old === untouched ? right[local] : right[local] === untouched || right[local] === old ? old : mixed,
  );
}

function mentionsIn(func: Func): number[] {
  const locals: number[] = [];
  forEachNode(func, (node) => {
    if ("local" in node) locals.push(node.local);
  });
  return locals;
}

function firstLoss(original: Func, shared: Func): string | undefined {
  const [olds, news] = [mentionsIn(original), mentionsIn(shared)];
  const numbers = identityTable(original.localTypes.length);
  for (const [index, old] of olds.entries()) if (old >= original.parameterCount) numbers[old] = news[index];
  if (olds.length !== news.length || olds.some((old, index) => numbers[old] !== news[index]))
    return "does not give each value one local";

  const arriving = new Map<number, Holdings>();
  let holdings: Holdings = shared.localTypes.map((_, local) => (local < shared.parameterCount ? local : untouched));
  let loss: string | undefined;
  const arrive = (label: number): void => void arriving.set(label, meet(arriving.get(label) ?? null, holdings));

  function read(node: Node): void {
    forEachChild(node, read);
    if (node.kind !== "LocalGet" || !holdings) return;
    const old = holdings[numbers[node.local]];
    if (old !== node.local && old !== untouched)
      loss ??= `reads local ${numbers[node.local]} after another value has taken it`;
  }

  function run(node: Statement): void {
    if (node.kind === "Block") {
      node.body.forEach(run);
      holdings = meet(holdings, arriving.get(node.label) ?? null);
    } else if (node.kind === "Loop") {
      arrive(node.label);
      for (let before = ""; before !== `${arriving.get(node.label)}`; ) {
        before = `${arriving.get(node.label)}`;
        holdings = meet(null, arriving.get(node.label) ?? null);
        node.body.forEach(run);
      }
    } else if (node.kind === "If") {
      read(node.condition);
      const atFork = meet(null, holdings);
      node.whenTrue.forEach(run);
      const afterTrue = holdings;
      holdings = atFork;
      node.whenFalse.forEach(run);
      holdings = meet(holdings, afterTrue);
    } else {
      read(node);
      if (node.kind === "LocalSet" && holdings) holdings[numbers[node.local]] = node.local;
      if (node.kind === "Br" || node.kind === "BrIf") arrive(node.label);
      if (node.kind === "BrTable") node.labels.forEach(arrive);
      if (["Br", "BrTable", "Return", "Unreachable"].includes(node.kind)) holdings = null;
    }
  }

  original.body.forEach(run);
  return loss;
}

export const localsKeepValues: Invariant<Rebased, LocalsShared> = {
  name: "locals-keep-values",
  summary: "On no path does one value take the local of another that is read later.",
  check: (program, { before }) =>
    inEachPair(before, program, (original, func) =>
      original.kind === "Func" && func.kind === "Func" ? firstLoss(original, func) : undefined,
    ),
};
