/** Faults that show only at -0.0 or at a NaN. */
import * as graph from "../../../languages/generated/AnyGraph.ts";
import type * as structure from "../../../languages/generated/AnyStructure.ts";
import * as wasm from "../../../languages/generated/AnyWasm.ts";
import type * as x86 from "../../../languages/generated/AnyX86.ts";
import { successorsOf } from "../../../languages/graph/flow.ts";
import { mapOperands } from "../../../languages/graph/operands.ts";
import { isReal, negated } from "../../../languages/graph/values.ts";
import { stackify } from "../../../passes/back/wasm/stackify/index.ts";
import { selectInstructions } from "../../../passes/back/x86/select-instructions/index.ts";
import { numberValues } from "../../../passes/graph/optimise/number-values.ts";
import { propagateConstants } from "../../../passes/graph/optimise/propagate-constants.ts";
import { simplifyAlgebra } from "../../../passes/graph/optimise/simplify-algebra.ts";
import { convertToSsa } from "../../../passes/graph/ssa/convert-to-ssa.ts";
import { type Mutant, mutantsFrom } from "../mutant.ts";
import { operating, type Surgery } from "./surgery.ts";
import { shownBy } from "./witness.ts";

const mutant = mutantsFrom<graph.Node>();

/** In a block that only `x = c` leads to, c stands for x. */
function withEqualReals({ blocks, ...heading }: graph.Routine, routine: Surgery): graph.Routine {
  const changed = blocks.map((block, number) => {
    const ways = blocks.filter(({ end }) => successorsOf(end).includes(number));
    const test = ways.length === 1 ? ways[0].end : undefined;
    if (test?.kind !== "Branch" || test.relation !== "eq" || test.whenTrue !== number) return block;
    if (routine.realIn(test.right) === undefined) return block;
    const rename = (register: number): number => (register === test.left ? test.right : register);
    return { ...block, body: block.body.map((node) => mapOperands(node, rename)) };
  });
  return { ...heading, blocks: changed };
}

export const rareRealMutants: readonly Mutant[] = [
  shownBy(
    mutant({
      name: "phi-of-equal-reals-dropped",
      of: convertToSsa,
      summary: "After `if x = 0 then x := 0`, the phi is dropped since its values are equal, though one may be -0.0.",
      output: operating({
        Phi(phi, routine) {
          const test = routine.routine.blocks.find(
            ({ end }, block) => end.kind === "Branch" && end.relation === "eq" && phi.sources.includes(block),
          )?.end;
          if (test?.kind !== "Branch" || routine.realIn(test.right) !== 0) return undefined;
          const areEqual = phi.values.every((value) => value === test.left || routine.realIn(value) === 0);
          return areEqual && phi.values.includes(test.left) && routine.replace(phi, test.left);
        },
      }),
    }),
    `function F(x: Double): Double; noinline; begin if x = 0 then x := 0; F := x end;
    var zero: Double; begin zero := 0; WriteLn(F(-zero)) end.`,
  ),
  shownBy(
    mutant({
      name: "real-equality-propagated",
      of: propagateConstants,
      summary: "Where a real was found equal to a constant, the constant stands for it, although -0.0 equals 0.0.",
      input: operating({ Routine: withEqualReals }),
    }),
    `procedure F(x: Double; var y: Double); noinline; begin if x = 0 then y := x end;
    var zero, y: Double; begin zero := 0; F(-zero, y); WriteLn(y) end.`,
  ),
  shownBy(
    mutant({
      name: "adding-real-zero-dropped",
      of: simplifyAlgebra,
      summary: "`x + 0.0` becomes `x`, although the sum is 0.0 when x is -0.0.",
      input: operating({
        Binary: (sum, routine) =>
          sum.operator === "add" && routine.realIn(sum.right) === 0 && routine.replace(sum, sum.left),
      }),
    }),
    `function F(x: Double): Double; noinline; begin F := x + 0 end;
    var zero: Double; begin zero := 0; WriteLn(F(-zero)) end.`,
  ),
  shownBy(
    mutant({
      name: "real-difference-turned-round",
      of: numberValues,
      summary: "To share it with `a - b`, the real `b - a` becomes `-(a - b)`, which is -0.0 when the two are equal.",
      input: operating({
        Binary({ to, operator, type, left, right }, routine) {
          if (operator !== "sub" || !isReal(type) || left <= right) return undefined;
          const opposite = graph.Binary(routine.fresh(type), "sub", type, right, left);
          return [opposite, graph.Unary(to, "neg", type, opposite.to)];
        },
      }),
    }),
    `function F(a, b: Double): Double; noinline; begin F := b - a end;
    begin WriteLn(F(1.5, 1.5)) end.`,
  ),
  shownBy(
    mutantsFrom<graph.Node, x86.Node>("x86_64-linux")({
      name: "real-branch-negated",
      of: selectInstructions,
      summary: "A branch on `a < b` for reals asks whether `a >= b` fails, which it also does for a NaN.",
      input: {
        Branch: ({ relation, whenTrue, whenFalse, ...branch }) =>
          isReal(branch.type) &&
          relation === "lt" && { ...branch, relation: negated[relation], whenTrue: whenFalse, whenFalse: whenTrue },
      },
    }),
    `procedure F(a, b: Double); noinline; begin if a < b then WriteLn('less') end;
    var nan: Double; bits: Int64 absolute nan; begin SetMXCSR($1F80); bits := -1; F(nan, 1) end.`,
  ),
  shownBy(
    mutantsFrom<structure.Node, wasm.Node>("wasm32-wasi")({
      name: "real-negated-by-subtraction",
      of: stackify,
      summary: "A real is negated as an integer is, by taking it from zero, so 0.0 does not become -0.0.",
      output: {
        Unary: ({ type, operator, value }) => operator === "neg" && wasm.Binary(type, "sub", wasm.Real(type, 0), value),
      },
    }),
    `function F(x: Double): Double; noinline; begin F := -x end;
    begin WriteLn(F(0)) end.`,
  ),
];
