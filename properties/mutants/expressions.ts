/** Faults in lowering expressions, checks and parameters. */
import { builtin } from "../../languages/facts/builtin-types.ts";
import { Binary, ByRef, ByValue, type Relation, StringElement, View } from "../../languages/generated/AnyTree.ts";
import { emptyOutArguments } from "../../passes/tree/desugar/empty-out-arguments.ts";
import { findAppends } from "../../passes/tree/desugar/find-appends.ts";
import { insertChecks } from "../../passes/tree/desugar/insert-checks.ts";
import { lowerOpenArrays } from "../../passes/tree/desugar/lower-open-arrays.ts";
import { lowerOpenStrings } from "../../passes/tree/desugar/lower-open-strings.ts";
import { lowerSets } from "../../passes/tree/desugar/lower-sets.ts";
import { lowerShortCircuit } from "../../passes/tree/desugar/lower-short-circuit.ts";
import { lowerShortStrings } from "../../passes/tree/desugar/lower-short-strings.ts";
import { maskRemainders } from "../../passes/tree/desugar/mask-remainders.ts";
import { nameTemporaries } from "../../passes/tree/desugar/name-temporaries.ts";
import { narrowArithmetic } from "../../passes/tree/desugar/narrow-arithmetic.ts";
import { binary, block, bool, convert, int, load } from "../../passes/tree/kit/build.ts";
import type { Mutant } from "./mutant.ts";
import { runtimeMutant } from "./patched-runtime.ts";
import { mutant } from "./trees.ts";

const stricter: Partial<Record<Relation, Relation>> = { le: "lt", ne: "gt" };

export const expressionMutants: readonly Mutant[] = [
  mutant({
    name: "append-to-wrong-variable",
    of: findAppends,
    summary: "`s := t + u` is taken for `s := s + u`.",
    input: {
      Assign: ({ value, ...assignment }) =>
        value.kind === "Concat" &&
        value.parts[0].type === value.type && {
          ...assignment,
          value: { ...value, parts: value.parts.with(0, load(assignment.target)) },
        },
    },
  }),
  mutant({
    name: "check-refuses-edge",
    of: insertChecks,
    summary: "Checks are too strict: a range loses its highest value, and a divisor must be positive.",
    output: {
      Guarded({ condition, ...guard }) {
        if (condition.kind !== "Compare") return undefined;
        return { ...guard, condition: { ...condition, relation: stricter[condition.relation] ?? condition.relation } };
      },
    },
  }),
  mutant({
    name: "checks-never-fail",
    of: insertChecks,
    summary: "Checks are left out, so a program goes on where it should end with a run-time error.",
    input: { Overflowing: ({ operator, left, right, type }) => Binary(operator, left, right, type) },
    output: { Guarded: (guard) => ({ ...guard, condition: bool(true) }) },
  }),
  mutant({
    name: "wide-product-narrowed",
    of: narrowArithmetic,
    summary: "A sum or product of Int64s is computed in 32 bits even where all 64 are kept.",
    input: {
      Binary: (operation) =>
        operation.type === builtin.Int64 &&
        (operation.operator === "add" || operation.operator === "mul") &&
        convert(convert(operation, builtin.LongInt), builtin.Int64),
    },
  }),
  mutant({
    name: "remainder-as-mask",
    of: maskRemainders,
    summary: "`x mod n` is `x and (n - 1)` for any constant, and any sign of `x`.",
    input: {
      Binary: ({ operator, left, right, type }) =>
        operator === "mod" && right.kind === "Int" && Binary("and", left, binary("sub", right, int(1, type)), type),
    },
  }),
  mutant({
    name: "open-array-high-is-length",
    of: lowerOpenArrays,
    summary: "High of an open array is its length.",
    input: { OpenHigh: (high) => binary("add", high, int(1)) },
  }),
  mutant({
    name: "open-string-never-full",
    of: lowerOpenStrings,
    summary: "An open string is assigned to as if it had room for 255 characters.",
    input: { OpenString: ({ array, type }) => View(array, type) },
  }),
  mutant({
    name: "set-difference-as-xor",
    of: lowerSets,
    summary: "`a - b` also gains the members that only `b` has.",
    input: { SetBinary: (operation) => operation.operator === "difference" && { ...operation, operator: "symmetric" } },
  }),
  runtimeMutant({
    name: "set-range-excludes-last",
    of: lowerSets,
    summary: "The runtime leaves out the last member of a range that is not constant.",
    routine: "SetAddRange",
    file: "sets.inc",
    replace: "Smaller(Last, 255)",
    by: "Smaller(Last, 255) - 1",
  }),
  mutant({
    name: "short-concat-not-cleared",
    of: lowerShortStrings,
    summary: "ShortStrings are joined in a temporary whose length is never set to 0.",
    output: {
      Assign: (clearing, { cameFrom }) =>
        (cameFrom(clearing, "ShortConcat") || cameFrom(clearing, "ShortFit")) &&
        clearing.target.kind === "View" &&
        block(),
    },
  }),
  mutant({
    name: "capacity-counts-length-byte",
    of: lowerShortStrings,
    summary: "A ShortString's capacity is taken to be its size, so one character too many is kept.",
    output: {
      Call({ callee, args, ...call }) {
        if (callee.kind !== "Direct" || !/^System\.Short(Assign|Append)/.test(callee.name)) return undefined;
        const [, capacity] = args;
        if (capacity.kind !== "ByValue") return undefined;
        return { ...call, callee, args: args.with(1, ByValue(binary("add", capacity.value, int(1, builtin.LongInt)))) };
      },
    },
  }),
  mutant({
    name: "both-operands-evaluated",
    of: lowerShortCircuit,
    summary: "`and` and `or` evaluate their right operand even when the left decides the result.",
    input: {
      AndThen: ({ left, right }) => binary("and", left, right),
      OrElse: ({ left, right }) => binary("or", left, right),
    },
  }),
  mutant({
    name: "out-argument-not-emptied",
    of: emptyOutArguments,
    summary: "A managed `out` argument is passed like a `var` one, with the value that it had.",
    input: { ByOut: ({ place }) => ByRef(place) },
  }),
  mutant({
    name: "temporaries-released-early",
    of: nameTemporaries,
    summary: "A statement's temporaries are released before the step that uses them, not after it.",
    output: {
      Scope: ({ body, ...scope }) =>
        body.kind === "Block" && block({ ...scope, body: block(...body.body.slice(0, -1)) }, ...body.body.slice(-1)),
    },
  }),
  mutant({
    name: "write-without-unsharing",
    of: nameTemporaries,
    summary: "Writing an element of a string does not first give the variable a block of its own.",
    input: { UniqueElement: ({ string, index, type }) => StringElement(load(string), index, type) },
  }),
];
