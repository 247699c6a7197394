/** What the linker assumes of an encoded function. The bytes themselves are the engine's to validate. */

import type { Code, WasmEncoded } from "../../../languages/generated/WasmEncoded.ts";
import type { Node } from "../../../languages/generator/node.ts";
import { parseSignature, signatureText } from "../../../languages/wasm/types.ts";
import type { LanguageInvariant } from "../invariant.ts";
import { entryPoints, rejectEntryPoint } from "../linkage.ts";
import { expectBetween, expectOffset } from "../numbers.ts";
import { inDefinition, reject, violationOf } from "../rejection.ts";
import { type CallCheck, callCheckFor } from "./calls.ts";

function checkSignature(node: Node & { readonly signature: string }): void {
  const { parameters, result } = parseSignature(node.signature);
  if (signatureText(parameters, result) !== node.signature) reject(node, `"${node.signature}" is not a signature`);
}

const endOpcode = "\x0b";

function checkCode(code: Code, checkCall: CallCheck): void {
  const { name, signature, bytes, references, marks, spans } = code;
  checkSignature(code);
  if (entryPoints.includes(name) && signature !== signatureText([], null)) rejectEntryPoint(code);
  if (!bytes.endsWith(endOpcode)) reject(code, "the code does not finish with `end`");
  if (marks.length !== spans.length) reject(code, "the marks and spans differ in number");
  let previous = 0;
  for (const reference of references) {
    expectBetween(reference, "the offset of a reference", reference.offset, previous + 1, bytes.length - 1);
    previous = reference.offset;
    if (reference.kind === "AddressConstant") expectOffset(reference, "an addend", reference.addend);
    else checkSignature(reference);
    if (reference.kind === "FunctionIndex") checkCall(reference, reference.symbol, reference.signature);
  }
}

export const validReferences: LanguageInvariant<WasmEncoded> = {
  name: "valid-references",
  summary: "References lie inside their code, in order, and each call has its callee's signature.",
  check: (program, { setting }) =>
    violationOf(() => {
      const checkCall = callCheckFor(program, setting);
      for (const code of program.definitions)
        if (code.kind === "Code") inDefinition(code, () => checkCode(code, checkCall));
    }),
};
