/**
 * Which way a branch seldom goes: to an error, or after an exception. Told so, an engine puts that code out of the way,
 * and saves registers for its calls only there.
 */
import { reportsError } from "../../../languages/facts/raising.ts";
import { threadBlock } from "../../../languages/facts/runtime.ts";
import type * as wasm from "../../../languages/generated/LocalsShared.ts";
import type { LabelId } from "../../../languages/kit/ids.ts";
import { linkerSymbols, pointerBias } from "../../../languages/wasm/memory-map.ts";

type Branch = wasm.If | wasm.BrIf;

const callsForError = (value: wasm.Expr): boolean => value.kind === "Call" && reportsError(value.name);

const isPendingException = (value: wasm.Expr): boolean =>
  value.kind === "LinearLoad" &&
  value.address.kind === "Address" &&
  value.address.name === linkerSymbols.threadBlock &&
  value.address.addend + pointerBias + value.offset === threadBlock.pendingException;

/** For each branch of which something is known, whether its condition is likely to hold. */
export function branchHintsOf({ body }: wasm.Func): Map<Branch, boolean> {
  const hints = new Map<Branch, boolean>();
  const isColdAt = new Map<LabelId, boolean>();

  function choice(branch: Branch, isTrueCold: boolean, isFalseCold: boolean): boolean {
    const { condition } = branch;
    const isNegated = condition.kind === "Unary" && condition.operator === "eqz";
    if (isTrueCold !== isFalseCold) hints.set(branch, isFalseCold);
    else if (isPendingException(isNegated ? condition.value : condition)) hints.set(branch, isNegated);
    return isTrueCold && isFalseCold;
  }

  /** Code is cold if every way on from it comes to an error before it goes round a loop. */
  const startsCold = (statements: readonly wasm.Statement[], isRestCold: boolean): boolean =>
    statements.reduceRight(isCold, isRestCold);

  function isCold(isRestCold: boolean, node: wasm.Statement): boolean {
    switch (node.kind) {
      case "Block":
      case "Loop":
        isColdAt.set(node.label, node.kind === "Block" && isRestCold);
        return startsCold(node.body, isRestCold);
      case "If":
        return choice(node, startsCold(node.whenTrue, isRestCold), startsCold(node.whenFalse, isRestCold));
      case "BrIf":
        return choice(node, isColdAt.get(node.label) ?? false, isRestCold);
      case "Br":
        return isColdAt.get(node.label) ?? false;
      case "LocalSet":
      case "Drop":
        return isRestCold || callsForError(node.value);
      case "LinearStore":
      case "SetStackPointer":
        return isRestCold;
      case "BrTable":
      case "Return":
        return false;
      case "Unreachable":
        return true;
    }
  }

  startsCold(body, false);
  return hints;
}
