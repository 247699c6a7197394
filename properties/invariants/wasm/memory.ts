/** What `stackify`, `build-frames` and `rebase-addresses` must see to about memory. */

import * as structured from "../../../languages/generated/AnyStructure.ts";
import * as wasm from "../../../languages/generated/AnyWasm.ts";
import type { Rebased } from "../../../languages/generated/Rebased.ts";
import type { Stackified } from "../../../languages/generated/Stackified.ts";
import type { Structured } from "../../../languages/generated/Structured.ts";
import { effects as structureEffects } from "../../../languages/generated/StructureForms.ts";
import { effects as wasmEffects } from "../../../languages/generated/WasmForms.ts";
import type { WithShadowStack } from "../../../languages/generated/WithShadowStack.ts";
import type { Effects } from "../../../languages/kit/effects.ts";
import type { Invariant } from "../../../languages/kit/invariant.ts";
import { inEach, inEachPair } from "../../../languages/wasm/check/checking.ts";
import { linkerSymbols, margin, pointerBias, stackSize } from "../../../languages/wasm/memory-map.ts";

/** A form with an effect, but for a vector's load or store, has the same name in both families. */
const declaredEffects: Readonly<Record<string, Effects | undefined>> = { ...structureEffects, ...wasmEffects };

/** Slots from `firstSpill` on only stand in for locals. */
function effectOf(node: structured.Node | wasm.Node, firstSpill: number): string | undefined {
  const address = "cell" in node && typeof node.address !== "number" ? node.address : undefined;
  if (address?.kind === "SlotAddress" && address.slot >= firstSpill) return undefined;
  const may = declaredEffects[node.kind];
  if (!may?.read && !may?.write && !may?.call) return undefined;
  if (node.kind === "VectorLoad" || node.kind === "VectorStore")
    return `${node.kind.replace("Vector", "")} of v128 at offset ${node.offset}`;
  if ("cell" in node) return `${node.kind} of ${node.cell} at offset ${node.offset}`;
  return "name" in node ? `${node.kind} of ${node.name}` : node.kind;
}

/** Operands come before their operator. */
function effectsIn<N extends structured.Node | wasm.Node>(
  root: N,
  firstSpill: number,
  forEachChild: (node: N, visit: (child: N) => void) => void,
): string[] {
  const effects: string[] = [];
  const visit = (node: N): void => {
    forEachChild(node, visit);
    const effect = effectOf(node, firstSpill);
    if (effect) effects.push(effect);
  };
  visit(root);
  return effects;
}

export const effectsInOrder: Invariant<Structured, Stackified> = {
  name: "effects-in-order",
  summary: "Every load, store and call is still made, once, and in the same order.",
  check: (program, { before }) =>
    inEachPair(before, program, (original, routine) => {
      const firstSpill = original.kind === "Routine" ? original.slots.length : 0;
      const wanted = effectsIn<structured.Node>(original, firstSpill, structured.forEachChild);
      const found = effectsIn<wasm.Node>(routine, firstSpill, wasm.forEachChild);
      const at = [...wanted, undefined].findIndex((effect, index) => effect !== found[index]);
      return at < 0 ? undefined : `has ${found[at] ?? "nothing"} in place of ${wanted[at] ?? "nothing"}`;
    }),
};

/** The constant in `local operator constant`. */
const constantBeside = (node: wasm.Expr | undefined, operator: wasm.BinaryOperator): number | undefined =>
  node?.kind === "Binary" && node.operator === operator && node.right.kind === "Int"
    ? Number(node.right.value)
    : undefined;

function frameFault({ slots }: wasm.Routine, func: wasm.Func): string | undefined {
  const [take, test, commit] = func.body;
  const size = take.kind === "LocalSet" ? constantBeside(take.value, "sub") : undefined;
  const needed = Math.min(
    slots.reduce((sum, slot) => sum + slot.size, 0),
    stackSize + 1,
  );
  if (size === undefined || size < needed || size % 16 !== 0) return `takes no aligned frame for its ${needed} bytes`;
  const limit =
    test.kind === "If" &&
    test.condition.kind === "Binary" &&
    test.condition.operator === "lt_s" &&
    test.condition.right;
  const isChecked =
    limit && limit.kind === "Address" && limit.name === linkerSymbols.stack && limit.addend === -pointerBias;
  if (!isChecked || commit.kind !== "SetStackPointer")
    return "does not check its frame against the stack's bottom and then claim it";
  const keepsFrame = (statements: readonly wasm.Statement[]): boolean =>
    statements.some((statement, index) => {
      const last = statements[index - 1];
      if (statement.kind === "Return")
        return last?.kind !== "SetStackPointer" || constantBeside(last.value, "add") !== size;
      if (statement.kind === "If") return keepsFrame(statement.whenTrue) || keepsFrame(statement.whenFalse);
      return "body" in statement && keepsFrame(statement.body);
    });
  return keepsFrame(func.body) ? "returns without giving its frame back" : undefined;
}

export const framesAreSound: Invariant<Stackified, WithShadowStack> = {
  name: "frames-are-sound",
  summary: "A routine with slots takes room for them, checks for overflow, and gives the room back at every return.",
  check: (program, { before }) =>
    inEachPair(before, program, (original, func) =>
      original.kind === "Routine" && original.slots.length > 0 && func.kind === "Func"
        ? frameFault(original, func)
        : undefined,
    ),
};

export const offsetsCannotWrap: Invariant<WithShadowStack, Rebased> = {
  name: "offsets-cannot-wrap",
  summary:
    "An offset is within the unused margin at the bottom of memory, so the address that it is added to is not negative.",
  check: (program) =>
    inEach(program, (definition) =>
      wasm.someNode(definition, (node) => "cell" in node && (node.offset < 0 || node.offset >= margin))
        ? `has an offset outside 0 to ${margin - 1}`
        : undefined,
    ),
};
