/**
 * Variant{Integer}(n)   =>  VariantOfBits(n, varInteger)
 * Double{Variant}(v)    =>  VariantToDouble(v)
 * v +{Variant} w        =>  VariantBinary(opAdd, v, w)
 *
 * What a Variant holds is only known at run time, so the unit Variants does the choosing. Its routines may raise, and
 * give managed records, so the pass comes before `pass-result-variables`.
 */
import { builtin } from "../../../languages/facts/builtin-types.ts";
import { type VarOp, varOps, varTypes } from "../../../languages/facts/variants.ts";
import {
  type Argument,
  ByRef,
  ByValue,
  Call,
  Direct,
  type Expr,
  VariantFree,
} from "../../../languages/generated/VariantFree.ts";
import type { TypeId } from "../../../languages/kit/ids.ts";
import { byValue, int } from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";

/** A routine of `runtime/variants/compiler-calls.inc`. */
const call = (name: string, type: TypeId, ...args: Argument[]): Expr => Call(Direct(`Variants.${name}`), args, type);

const codeOf = (operator: VarOp): Argument => ByValue(int(varOps.indexOf(operator), builtin.LongInt));

export const lowerVariants = rewritingPass({
  name: "lower-variants",
  summary: "Turns conversions and operators on Variants into calls of the unit Variants.",
  to: VariantFree,
  optional: true,
  rules: () => ({
    ToVariant({ varType, value, type }) {
      if (varType === "Boolean" || varType === "String" || varType === "OleStr" || varType === "Unknown")
        return call(`VariantOf${varType}`, type, ByValue(value));
      const isReal = varType === "Double" || varType === "Date";
      return call(
        isReal ? "VariantOfReal" : "VariantOfBits",
        type,
        ...byValue(value, int(varTypes[varType], builtin.Word)),
      );
    },
    FromVariant: ({ varType, variant, type }) => call(`VariantTo${varType}`, type, ByRef(variant)),
    VariantUnary: ({ operator, variant, type }) => call("VariantUnary", type, codeOf(operator), ByRef(variant)),
    VariantBinary: ({ operator, left, right, type }) =>
      call("VariantBinary", type, codeOf(operator), ByRef(left), ByRef(right)),
    VariantCompare: ({ relation, left, right, type }) =>
      call("VariantCompare", type, codeOf(relation), ByRef(left), ByRef(right)),
  }),
});
