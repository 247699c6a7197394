/** Faults that show at one integer, or only at the ends of a type's range. */
import * as graph from "../../../languages/generated/AnyGraph.ts";
import type * as structure from "../../../languages/generated/AnyStructure.ts";
import type * as wasm from "../../../languages/generated/AnyWasm.ts";
import type * as x86 from "../../../languages/generated/AnyX86.ts";
import { isReal } from "../../../languages/graph/values.ts";
import { stackify } from "../../../passes/back/wasm/stackify/index.ts";
import { selectInstructions } from "../../../passes/back/x86/select-instructions/index.ts";
import { expandDivisions } from "../../../passes/graph/optimise/expand-divisions.ts";
import { simplifyAlgebra } from "../../../passes/graph/optimise/simplify-algebra.ts";
import { straightenBranches } from "../../../passes/graph/optimise/straighten-branches.ts";
import { tidyBlocks } from "../../../passes/graph/optimise/tidy-blocks.ts";
import { type Mutant, mutantsFrom } from "../mutant.ts";
import { operating } from "./surgery.ts";
import { shownBy } from "./witness.ts";

const mutant = mutantsFrom<graph.Node>();

const isSignedOrder = ({ relation, type }: graph.Branch | graph.Select): boolean =>
  !isReal(type) && ["lt", "le", "gt", "ge"].includes(relation);

export const integerMutants: readonly Mutant[] = [
  shownBy(
    mutant({
      name: "multiplier-one-too-large",
      of: expandDivisions,
      summary: "The multiplier for a 64-bit division is rounded up twice, which is wrong for some huge dividends.",
      output: operating({
        Binary(product, routine) {
          const multiplier = product.operator.endsWith("mulhi") ? routine.integerIn(product.right) : undefined;
          return multiplier !== undefined && { ...product, right: routine.int("i64", multiplier + 1n) };
        },
      }),
    }),
    `function F(x: Int64): Int64; noinline; begin F := x div 10 end;
    begin WriteLn(F(High(Int64) - 8)) end.`,
  ),
  shownBy(
    mutant({
      name: "division-by-minus-one-negates",
      of: expandDivisions,
      summary: "A division by -1 becomes a negation, so that of the lowest integer no longer faults.",
      input: operating({
        Binary: ({ to, operator, type, left, right }, routine) =>
          operator === "sdiv" && routine.integerIn(right) === -1n && graph.Unary(to, "neg", type, left),
      }),
    }),
    `function F(x: Int64): Int64; noinline; begin F := x div (-1) end;
    begin WriteLn(F(Low(Int64))) end.`,
  ),
  shownBy(
    mutant({
      name: "addend-moved-across-comparison",
      of: simplifyAlgebra,
      summary: "`x + c < d` becomes `x < d - c`, although the sum may wrap.",
      input: operating({
        Branch(branch, routine) {
          const [sum, limit] = [routine.definitionOf(branch.left), routine.integerIn(branch.right)];
          if (!isSignedOrder(branch) || sum?.kind !== "Binary" || sum.operator !== "add") return undefined;
          const addend = routine.integerIn(sum.right);
          if (addend === undefined || limit === undefined) return undefined;
          return { ...branch, left: sum.left, right: routine.int(branch.type, limit - addend) };
        },
      }),
    }),
    `procedure F(x: Int64); noinline; begin if x + 1 > 100 then WriteLn('large') end;
    begin F(High(Int64)) end.`,
  ),
  shownBy(
    mutant({
      name: "negation-moved-across-comparison",
      of: simplifyAlgebra,
      summary: "`-x < 0` becomes `0 < x`, although the lowest integer is its own negation.",
      input: operating({
        Branch(branch, routine) {
          const negation = routine.definitionOf(branch.left);
          const isNegated = negation?.kind === "Unary" && negation.operator === "neg";
          const isWithZero = isSignedOrder(branch) && routine.integerIn(branch.right) === 0n;
          return isNegated && isWithZero && { ...branch, left: branch.right, right: negation.value };
        },
      }),
    }),
    `procedure F(x: Int64); noinline; begin if -x < 0 then WriteLn('negative') end;
    begin F(Low(Int64)) end.`,
  ),
  shownBy(
    mutant({
      name: "large-bound-left-out",
      of: tidyBlocks,
      summary: "With a constant beyond 16 bits, `x <= c` is taken for `x < c`, which only that one value shows.",
      input: operating({
        Branch: (branch, routine) =>
          branch.relation === "le" && (routine.integerIn(branch.right) ?? 0n) > 0xffff && { ...branch, relation: "lt" },
      }),
    }),
    `procedure F(x: LongInt); noinline; begin if x <= 1000003 then WriteLn('small') end;
    begin F(1000003) end.`,
  ),
  shownBy(
    mutant({
      name: "select-compares-by-subtraction",
      of: straightenBranches,
      summary: "A choice between two 64-bit integers tests the sign of their difference, which may wrap.",
      output: operating({
        Select(choice, routine) {
          if (!isSignedOrder(choice) || choice.type !== "i64") return undefined;
          const difference = graph.Binary(routine.fresh("i64"), "sub", "i64", choice.left, choice.right);
          return [difference, { ...choice, left: difference.to, right: routine.int("i64", 0) }];
        },
      }),
    }),
    `function F(a, b: Int64): Int64; noinline; begin if a < b then F := a else F := b end;
    begin WriteLn(F(Low(Int64), 1)) end.`,
  ),
  shownBy(
    mutantsFrom<graph.Node, x86.Node>("x86_64-linux")({
      name: "two-to-the-31-as-immediate",
      of: selectInstructions,
      summary: "In a comparison, 2^31 is taken to fit an immediate, which the processor extends by its sign.",
      input: operating({
        Branch: (branch, routine) =>
          routine.integerIn(branch.right) === 2n ** 31n && { ...branch, right: routine.int("i64", -(2 ** 31)) },
      }),
    }),
    `procedure F(x: Int64); noinline; begin if x = 2147483648 then WriteLn('equal') end;
    begin F(2147483648) end.`,
  ),
  shownBy(
    mutantsFrom<structure.Node, wasm.Node>("wasm32-wasi")({
      name: "remainder-never-overflows",
      of: stackify,
      summary: "A remainder is a bare `rem_s`, which gives 0 for the lowest integer and -1, where it must fault.",
      output: {
        Binary: ({ right, ...remainder }, { cameFrom }) =>
          remainder.operator === "rem_s" &&
          right.kind === "Select" &&
          !cameFrom(right, "Select") && { ...remainder, right: right.whenFalse },
      },
    }),
    `function F(x: Int64): Int64; noinline; begin F := x mod (-1) end;
    begin WriteLn(F(Low(Int64))) end.`,
  ),
];
