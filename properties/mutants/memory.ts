/** Faults in the passes that turn variables, calls and clean-ups into memory and branches. */
import { header, literalCount } from "../../languages/facts/blocks.ts";
import { builtin } from "../../languages/facts/builtin-types.ts";
import { littleEndian } from "../../languages/facts/numbers.ts";
import { runErrors, threadBlock } from "../../languages/facts/runtime.ts";
import * as tree from "../../languages/generated/AnyTree.ts";
import { insertNilChecks } from "../../passes/tree/exceptions/insert-nil-checks.ts";
import { lowerExceptions } from "../../passes/tree/exceptions/lower-exceptions.ts";
import { binary, block, compare, int, load } from "../../passes/tree/kit/build.ts";
import { allocateFrames } from "../../passes/tree/memory/allocate-frames.ts";
import { layOutData } from "../../passes/tree/memory/lay-out-data.ts";
import { liftNestedRoutines } from "../../passes/tree/memory/lift-nested-routines.ts";
import { lowerAggregates } from "../../passes/tree/memory/lower-aggregates.ts";
import { passByAddress } from "../../passes/tree/memory/pass-by-address.ts";
import { poolLiterals } from "../../passes/tree/memory/pool-literals.ts";
import type { Mutant } from "./mutant.ts";
import { mutant } from "./trees.ts";

const isPendingException = (node: tree.Node): boolean =>
  node.kind === "TlsBase" && node.offset === threadBlock.pendingException;

const countOffset = header.size + header.count;

export const memoryMutants: readonly Mutant[] = [
  mutant({
    name: "nil-test-misses-offset",
    of: insertNilChecks,
    summary: "A pointer is compared with nil itself, so a field of nil that is passed by reference gets through.",
    output: {
      Guarded({ condition, ...guard }) {
        if (guard.error !== runErrors.accessViolation || condition.kind !== "Compare") return false;
        return { ...guard, condition: compare("ne", condition.left, int(0, condition.left.type)) };
      },
    },
  }),
  mutant({
    name: "exit-skips-clean-up",
    of: lowerExceptions,
    summary: "Exit, Break and exceptions go past clean-ups, which run only when the body reaches its end.",
    input: { TryFinally: ({ body, cleanup }) => block(body, cleanup) },
  }),
  mutant({
    name: "handled-exception-stays-pending",
    of: lowerExceptions,
    summary: "A handler takes the exception but leaves it pending.",
    output: {
      Store: ({ value, target }) => value.kind === "Int" && tree.someNode(target, isPendingException) && block(),
    },
  }),
  mutant({
    name: "captured-parameter-not-copied",
    of: liftNestedRoutines,
    summary: "A parameter that an inner routine uses is never put in the frame.",
    output: {
      Store: (store, { cameFrom }) =>
        cameFrom(store, "Routine") && store.target.kind === "Field" && store.target.name !== "link" && block(),
    },
  }),
  mutant({
    name: "byref-extra-load",
    of: passByAddress,
    summary: "A forwarded `var` argument is read, so the callee gets the handle in place of the variable's address.",
    input: {
      ByRef: ({ place }) =>
        place.kind === "Referent" && tree.ByRef(tree.Deref(load({ ...place, type: builtin.Pointer }), place.type)),
    },
  }),
  mutant({
    name: "copy-misses-last-piece",
    of: lowerAggregates,
    summary: "A small record or array is copied piece by piece, all but the last.",
    output: {
      Block(copy, { cameFrom }) {
        const last = copy.body.at(-1);
        const isCopy = last?.kind === "Store" && last.target.kind === "Field" && last.span === copy.span;
        return isCopy && cameFrom(copy, "Store") && { ...copy, body: copy.body.slice(0, -1) };
      },
    },
  }),
  mutant({
    name: "literal-counted",
    of: poolLiterals,
    summary: "A string literal has a count of 1, so it is written in place, and freed.",
    output: {
      Data: ({ bytes, ...data }) =>
        bytes.startsWith(littleEndian(literalCount, 8), countOffset) && {
          ...data,
          bytes: bytes.slice(0, countOffset) + littleEndian(1, 8) + bytes.slice(countOffset + 8),
        },
    },
  }),
  mutant({
    name: "array-low-bound-ignored",
    of: layOutData,
    summary: "Every static array is indexed as if it began at 0.",
    input: {
      Index(element, { tables: { types } }) {
        const type = types[element.array.type];
        return type.kind === "ArrayType" && { ...element, index: binary("add", element.index, int(BigInt(type.low))) };
      },
    },
  }),
  mutant({
    name: "slot-is-one-word",
    of: allocateFrames,
    summary: "A record, array or ShortString in the frame gets only as much room as a scalar.",
    output: { Slot: (slot) => ({ ...slot, size: Math.min(slot.size, 8) }) },
  }),
  mutant({
    name: "addressed-parameter-not-stored",
    of: allocateFrames,
    summary: "A parameter whose address is taken gets a slot, but its value is never stored there.",
    output: {
      Routine({ body, ...routine }) {
        const isEntry = (step: tree.Stmt): boolean =>
          step.kind === "Store" && step.target.kind === "Deref" && step.span === routine.span;
        return body.kind === "Block" && { ...routine, body: block(...body.body.filter((step) => !isEntry(step))) };
      },
    },
  }),
];
