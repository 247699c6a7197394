/** Procedures: their headings, and then their bodies. */

import type * as syntax from "../../../../../languages/generated/ModulaDecoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { definitionOf, Frame, isByReference } from "../../../shared/building/frame.ts";
import { temporary } from "../../../shared/building/nodes.ts";
import { fail } from "../../../shared/errors.ts";
import type { Parameter, Signature } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { type Binding, bound, type Routine, Scope } from "../scope.ts";
import { rangeError, statementsOf } from "../statements/statement.ts";
import { sameSignature, spellSignature } from "../types.ts";
import { bind, complete, declare, declareAll, localAt, type Section, sectionOf, symbolFor } from "./declarations.ts";
import { signatureOf } from "./types.ts";

export function declareProcedure(cx: Context, section: Section, node: syntax.Procedure): void {
  const { name, span, block } = node;
  const { promised, frame: parent } = section;
  const promise = promised.get(name);
  promised.delete(name);
  const binding = declare(cx, node, () => {
    const signature = signatureOf(cx, node);
    const symbol = promise && block ? promisedSymbol(cx, promise, signature) : symbolFor(cx, section, name);
    return { kind: "procedure", routine: { name, symbol, signature, parent, span } };
  });
  if (!block) {
    promised.set(name, binding);
    return;
  }
  const { scope } = cx;
  section.bodies.push(() => {
    const entity = binding.entity();
    if (entity.kind === "procedure") cx.within(new Scope(scope), () => defineProcedure(cx, entity.routine, block));
    return [];
  });
}

function promisedSymbol(cx: Context, { name, entity }: Binding, signature: Signature): string {
  const promised = entity();
  if (promised.kind !== "procedure")
    fail("definition-mismatch", `the definition module declares ${name} as a type, not a procedure`);
  const { routine } = promised;
  if (sameSignature(cx, routine.signature, signature)) return routine.symbol;
  const [here, there] = [signature, routine.signature].map(spellSignature);
  return fail("definition-mismatch", `${name} is ${here} here, but ${there} in the definition module`);
}

function declareParameter(cx: Context, parameter: Parameter): tree.Parameter {
  const { name, passing, type, span } = parameter;
  const byReference = isByReference(parameter);
  const local = cx.addLocal(name, type, byReference ? cx.words.size : type.size);
  cx.debugNotes?.addVariable(cx.frame.symbol, { name, type, storage: { kind: "local", local }, span });
  bind(cx, cx.scope, bound(name, localAt(cx, cx.frame, local, type, byReference), span));
  if (type.kind === "open") return tree.OpenParameter(local, passing === "value");
  return byReference ? tree.RefParameter(local, "var") : tree.ValueParameter(local, false);
}

function defineProcedure(cx: Context, { name, symbol, signature, parent, span }: Routine, block: syntax.Block): void {
  const [outer, frame] = [cx.frame, new Frame(symbol, parent)];
  cx.frame = frame;
  cx.debugNotes?.routines.set(symbol, { name, signature, end: block.span });
  cx.attempt(() =>
    cx.at(span, () => {
      const parameters = signature.parameters.map((parameter) =>
        cx.at(parameter.span, () => declareParameter(cx, parameter)),
      );
      if (signature.result.kind !== "void") frame.result = temporary(cx, "Result", signature.result);
      const section = sectionOf(symbol, frame);
      declareAll(cx, section, block.declarations);
      const body = [...complete(cx, section), ...statementsOf(cx, block.body)];
      if (frame.result && block.body.at(-1)?.kind !== "Return") body.push(rangeError());
      const definition = definitionOf(frame, "allowed", parameters, body, span);
      cx.addRoutine(frame, definition);
    }),
  );
  cx.frame = outer;
}
