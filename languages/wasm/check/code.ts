/** What the linker assumes of an encoded function. */

import { entryPoints, rejectEntryPoint } from "../../data/check/linkage.ts";
import { expectBetween, expectOffset } from "../../data/check/numbers.ts";
import type { Code, WasmEncoded } from "../../generated/WasmEncoded.ts";
import type { LanguageInvariant } from "../../kit/invariant.ts";
import type { Node } from "../../kit/node.ts";
import { inDefinition, reject, violationOf } from "../../kit/rejection.ts";
import { parseSignature, signatureText } from "../types.ts";
import { type CallCheck, callCheckFor } from "./calls.ts";
import { engineComplaint } from "./engine.ts";

function checkSignature(node: Node & { readonly signature: string }): void {
  const { parameters, result } = parseSignature(node.signature);
  if (signatureText(parameters, result) !== node.signature) reject(node, `"${node.signature}" is not a signature`);
}

function checkCode(code: Code, checkCall: CallCheck): void {
  const { name, signature, bytes, references, marks, spans } = code;
  checkSignature(code);
  if (entryPoints.includes(name) && signature !== signatureText([], null)) rejectEntryPoint(code);
  if (marks.length !== spans.length) reject(code, "the marks and spans differ in number");
  let previous = 0;
  for (const reference of references) {
    expectBetween(reference, "the offset of a reference", reference.offset, previous + 1, bytes.length - 1);
    previous = reference.offset;
    if (reference.kind === "AddressConstant") expectOffset(reference, "an addend", reference.addend);
    else if (reference.kind !== "BranchHint") checkSignature(reference);
    if (reference.kind === "FunctionIndex") checkCall(reference, reference.symbol, reference.signature);
  }
  const complaint = engineComplaint(code);
  if (complaint) reject(code, complaint);
}

export const validCode: LanguageInvariant<WasmEncoded> = {
  name: "valid-code",
  summary:
    "References lie inside their code, in order, each call has its callee's signature, and the engine finds the code valid.",
  check: (program, { setting }) =>
    violationOf(() => {
      const checkCall = callCheckFor(program, setting);
      for (const code of program.definitions)
        if (code.kind === "Code") inDefinition(code, () => checkCode(code, checkCall));
    }),
};
