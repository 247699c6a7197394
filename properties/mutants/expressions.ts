/** Faults in lowering expressions, checks and parameters. */
import { builtin } from "../../languages/facts/builtin-types.ts";
import { Binary, ByRef, ByValue, StringElement } from "../../languages/generated/AnyTree.ts";
import { findAppends } from "../../passes/desugar/find-appends.ts";
import { insertChecks } from "../../passes/desugar/insert-checks.ts";
import { lowerOpenArrays } from "../../passes/desugar/lower-open-arrays.ts";
import { lowerSets } from "../../passes/desugar/lower-sets.ts";
import { lowerShortCircuit } from "../../passes/desugar/lower-short-circuit.ts";
import { lowerShortStrings } from "../../passes/desugar/lower-short-strings.ts";
import { nameTemporaries } from "../../passes/desugar/name-temporaries.ts";
import { narrowArithmetic } from "../../passes/desugar/narrow-arithmetic.ts";
import { binary, convert, int, load } from "../../passes/tree/build.ts";
import type { Mutant } from "./mutant.ts";
import { runtimeMutant } from "./patched-runtime.ts";
import { mutant } from "./trees.ts";

export const expressionMutants: readonly Mutant[] = [
  mutant({
    name: "append-to-wrong-variable",
    of: findAppends,
    summary: "`s := t + u` is taken for `s := s + u`.",
    input: {
      Assign: ({ value, ...assignment }) =>
        value.kind === "Concat" &&
        value.parts[0].kind === "Load" &&
        value.parts[0].type === value.type && {
          ...assignment,
          value: { ...value, parts: value.parts.with(0, load(assignment.target)) },
        },
    },
  }),
  mutant({
    name: "range-check-excludes-high",
    of: insertChecks,
    summary: "A range check refuses the highest value that is allowed.",
    output: {
      Guarded: ({ condition, ...guard }) =>
        condition.kind === "Compare" &&
        condition.relation === "le" && { ...guard, condition: { ...condition, relation: "lt" } },
    },
  }),
  mutant({
    name: "checks-never-fail",
    of: insertChecks,
    summary: "Range and overflow checks are left out.",
    input: {
      Narrow: ({ value, type }) => convert(value, type),
      Overflowing: ({ operator, left, right, type }) => Binary(operator, left, right, type),
    },
  }),
  mutant({
    name: "comparison-narrowed-blindly",
    of: narrowArithmetic,
    summary: "Int64s are compared by their low halves, whether or not they fit in them.",
    input: {
      Compare: (test) =>
        test.left.type === builtin.Int64 && {
          ...test,
          left: convert(test.left, builtin.LongInt),
          right: convert(test.right, builtin.LongInt),
        },
    },
  }),
  mutant({
    name: "open-array-high-is-length",
    of: lowerOpenArrays,
    summary: "High of an open array is its length.",
    input: { OpenHigh: (high) => binary("add", high, int(1)) },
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
    summary: "`and` and `or` evaluate their right operand even when the left settles the matter.",
    input: {
      AndThen: ({ left, right }) => binary("and", left, right),
      OrElse: ({ left, right }) => binary("or", left, right),
    },
  }),
  mutant({
    name: "write-without-unsharing",
    of: nameTemporaries,
    summary: "Writing an element of a string does not first give the variable a block of its own.",
    input: { UniqueElement: ({ string, index, type }) => StringElement(load(string), index, type) },
  }),
  mutant({
    name: "out-argument-kept",
    of: nameTemporaries,
    summary: "A managed variable is passed to an `out` parameter without being emptied.",
    input: { ByOut: ({ place }) => ByRef(place) },
  }),
];
