/**
 * (local.set $7 ...) (... $7) (local.set $8 ...) (... $8)   =>   (local.set $7 ...) (... $7) (local.set $7 ...) (... $7)
 *
 * This comes just before `encode-wasm`, when no pass will add another local.
 *
 * A linear scan. Engines allow 50,000 locals, and their quick compilers give each one room in every frame. Only values
 * of the same name share, so a debugger still shows each variable under its own, unless a routine has too many for that.
 */

import * as wasm from "../../../../languages/generated/LocalsShared.ts";
import { Rebased } from "../../../../languages/generated/Rebased.ts";
import { identityTable, none, table } from "../../../../languages/graph/tables.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import { rewriterFor } from "../../../../languages/kit/language.ts";
import { streamingPass } from "../../../driver/pass.ts";
import { lifetimesOf } from "./lifetimes.ts";

interface Sharing {
  /** For each old local, its new number. */
  readonly numbers: readonly RegisterId[];
  /** For each new local, the first old one that it stands for. */
  readonly representatives: readonly RegisterId[];
}

const mostNames = 250;

function debugNames({ localNames, parameterCount }: wasm.Func): readonly string[] {
  if (localNames.length <= mostNames || new Set(localNames).size <= mostNames) return localNames;
  return localNames.map((name, local) => (local < parameterCount ? name : ""));
}

function sharingOf(func: wasm.Func, names: readonly string[]): Sharing {
  const { first, last } = lifetimesOf(func);
  const mentioned = identityTable(first.length).filter((local) => last[local] !== none);
  // The sort is stable, so the parameters keep their numbers.
  const byStart = mentioned.sort((a, b) => first[a] - first[b]);
  const byEnd = byStart.toSorted((a, b) => last[a] - last[b]);
  const spares: Record<wasm.LocalType, Map<string, number[]>> = {
    i32: new Map(),
    i64: new Map(),
    f32: new Map(),
    f64: new Map(),
    v128: new Map(),
  };
  const sparesLike = (local: RegisterId): RegisterId[] => {
    const [byName, name] = [spares[func.localTypes[local]], names[local]];
    const list = byName.get(name) ?? [];
    byName.set(name, list);
    return list;
  };

  const numbers = table(first.length, none);
  const representatives: number[] = [];
  let ended = 0;
  for (const local of byStart) {
    for (; last[byEnd[ended]] < first[local]; ended++) sparesLike(byEnd[ended]).push(numbers[byEnd[ended]]);
    numbers[local] = sparesLike(local).pop() ?? representatives.push(local) - 1;
  }
  return { numbers, representatives };
}

function rules(): wasm.Rules {
  let numbers: readonly RegisterId[] = [];
  return {
    Func: {
      topDown(func, descend) {
        const oldNames = debugNames(func);
        const sharing = sharingOf(func, oldNames);
        numbers = sharing.numbers;
        const types = sharing.representatives.map((local) => func.localTypes[local]);
        const names = sharing.representatives.map((local) => oldNames[local]);
        return wasm.Func(func.name, func.parameterCount, func.result, types, names, descend().body);
      },
    },
    LocalGet: (node) => (numbers[node.local] === node.local ? node : wasm.LocalGet(numbers[node.local])),
    LocalSet: ({ local, value }) => wasm.LocalSet(numbers[local], value),
  };
}

export const shareLocals = streamingPass({
  name: "share-locals",
  summary: "Lets values whose lifetimes do not overlap use the same local.",
  from: Rebased,
  to: wasm.LocalsShared,
  start({ name, span }) {
    const rewrite = rewriterFor(wasm.LocalsShared, rules, (_, rewriteRoutine) => rewriteRoutine());
    return { tables: wasm.Program(name, [], span), map: (definition) => [rewrite<"definition">(definition)] };
  },
});
