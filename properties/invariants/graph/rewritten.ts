/** The guarantees of the optimisers that rewrite a few neighbouring instructions or blocks. */

import { isSignalling } from "../../../languages/facts/real-errors.ts";
import { programSymbols } from "../../../languages/facts/runtime.ts";
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import {
  definitionsOf,
  instructionsOf,
  nameOf,
  ofRoutines,
  reachableIn,
  sourcesOf,
  targetsOf,
} from "../../../languages/graph/check/checking.ts";
import { cells } from "../../../languages/graph/values.ts";

export const noConstantDivisor = ofRoutines(
  "no-constant-divisor",
  "No integer is divided by a constant from 1 to 2^31 - 1.",
  () =>
    function* (routine) {
      const definitions = definitionsOf(routine);
      for (const node of instructionsOf(routine)) {
        if (node.kind !== "Binary" || !/^[su](div|rem)$/.test(node.operator)) continue;
        const divisor = definitions.get(node.right);
        if (divisor?.kind === "Int" && Number(divisor.value) >= 1 && Number(divisor.value) < 2 ** 31)
          yield { message: `there is still a division by ${divisor.value}`, node };
      }
    },
);

const neutral: Partial<Record<graph.BinaryOperator, number>> = {
  add: 0,
  sub: 0,
  or: 0,
  xor: 0,
  shl: 0,
  shr: 0,
  sar: 0,
  mul: 1,
  and: -1,
};

export const noIdentityOperation = ofRoutines(
  "no-identity-operation",
  "No integer operation has a neutral constant on its right, and none wraps what was just extended.",
  () =>
    function* (routine) {
      const definitions = definitionsOf(routine);
      for (const node of instructionsOf(routine)) {
        if (node.kind === "Binary") {
          const right = definitions.get(node.right);
          if (right?.kind === "Int" && right.value === neutral[node.operator])
            yield { message: `${nameOf(routine, node.to)} is its own left operand`, node };
        } else if (node.kind === "Convert" && node.conversion === "wrap") {
          const wide = definitions.get(node.value);
          if (wide?.kind === "Convert" && wide.conversion.endsWith("ext32"))
            yield { message: `${nameOf(routine, node.to)} only undoes an extension`, node };
        }
      }
    },
);

export const noBlockChain = ofRoutines(
  "no-block-chain",
  "No jump goes to a block that has no other way in.",
  () =>
    function* (routine) {
      const sources = sourcesOf(routine);
      for (const { end: node } of routine.blocks) {
        if (node.kind === "Jump" && sources[node.target].size === 1)
          yield { message: `block ${node.target} could be part of the block that jumps to it`, node };
      }
    },
);

const touchesMemory = ({ kind }: graph.Instruction): boolean =>
  ["Load", "Store", "VectorLoad", "VectorStore", "Call", "CallIndirect"].includes(kind);

const cellOf = (node: graph.Instruction | undefined): string | undefined =>
  node?.kind === "Load" || node?.kind === "Store" ? `${node.cell} ${node.address} ${node.offset}` : undefined;

export const noRepeatedLoad = ofRoutines(
  "no-repeated-load",
  "No load, but of an f80, repeats the cell of the access before it in its block, with no call between.",
  () =>
    function* (routine) {
      for (const { body } of routine.blocks) {
        const accesses = body.filter(touchesMemory);
        for (const [index, node] of accesses.entries()) {
          if (node.kind === "Load" && node.cell !== "f80" && cellOf(node) === cellOf(accesses[index - 1]))
            yield { message: `${nameOf(routine, node.to)} is in a register already`, node };
        }
      }
    },
);

export const noReloadedCounter = ofRoutines(
  "no-reloaded-counter",
  "Unless the program starts threads, no loop of one block, without calls, loads the cell of an earlier global that its one store writes.",
  ({ definitions: all }) => {
    const positions = new Map(all.map(({ name }, position) => [name, position]));
    return function* (routine) {
      if (positions.has(programSymbols.startsThreads)) return;
      const [definitions, reachable, sources] = [definitionsOf(routine), reachableIn(routine), sourcesOf(routine)];
      const earlier = (name: string): graph.Definition | undefined => {
        const position = positions.get(name) ?? all.length;
        return position < (positions.get(routine.name) ?? 0) ? all[position] : undefined;
      };
      for (const [block, { body, end }] of routine.blocks.entries()) {
        const [store, ...otherWriters] = body.filter((node) => touchesMemory(node) && node.kind !== "Load");
        if (store?.kind !== "Store" || otherWriters.length > 0 || !reachable.has(block)) continue;
        // The block must be the whole loop: its own only latch, and entered from one other block.
        if (!targetsOf(end).includes(block) || sources[block].size > 2) continue;
        const address = definitions.get(store.address);
        const global = address?.kind === "SymbolAddress" ? earlier(address.name) : undefined;
        if (global?.kind !== "Data" || store.offset < 0 || store.offset + cells[store.cell].size > global.size)
          continue;
        const node = body.find((load) => load.kind === "Load" && cellOf(load) === cellOf(store));
        if (node) yield { message: `the loop at block ${block} loads ${global.name} in every round`, node };
      }
    };
  },
);

export const noLoadKeptForSignal = ofRoutines(
  "no-load-kept-for-signal",
  "No call that signals an error of reals takes a Single or Double that its block's only predecessor loaded after its last store or call.",
  () =>
    function* (routine) {
      const sources = sourcesOf(routine);
      for (const block of reachableIn(routine)) {
        const [{ body }, [source, ...others]] = [routine.blocks[block], sources[block]];
        if (source === undefined || others.length > 0 || body.some(({ kind }) => kind === "Phi")) continue;
        const earlier = routine.blocks[source].body;
        const loads = earlier
          .slice(earlier.findLastIndex((node) => touchesMemory(node) && !node.kind.endsWith("Load")) + 1)
          .flatMap((node) => (node.kind === "Load" && ["f32", "f64"].includes(node.cell) ? [node.to] : []));
        for (const node of body) {
          const kept =
            node.kind === "Call" && isSignalling(node.name)
              ? node.args.find((each) => loads.includes(each))
              : undefined;
          if (kept !== undefined) yield { message: `${nameOf(routine, kept)} is kept for an error`, node };
        }
      }
    },
);
