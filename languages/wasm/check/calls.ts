/** A direct call must have exactly its callee's signature, or the engine refuses the whole module. */
import type * as wasm from "../../generated/AnyWasm.ts";
import type { Setting } from "../../kit/invariant.ts";
import type { Node } from "../../kit/node.ts";
import { reject } from "../../kit/rejection.ts";
import { signatureText } from "../types.ts";

export type CallCheck = (call: Node, callee: string, signature: string) => void;

const signatureOf = ({ localTypes, parameterCount, result }: wasm.Routine | wasm.Func): string =>
  signatureText(localTypes.slice(0, parameterCount), result);

export function callCheckFor(program: wasm.Program, { library }: Setting): CallCheck {
  const own = new Map<string, Node>(
    program.definitions.map((each) => [each.name, "body" in each ? { ...each, signature: signatureOf(each) } : each]),
  );
  return (call, name, signature) => {
    const callee = own.get(name) ?? library.linkable(name);
    if (callee && "signature" in callee && callee.signature !== signature)
      reject(call, `${name} is called as (${signature}), but it is (${callee.signature})`);
  };
}
