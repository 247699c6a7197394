/** Valid Pascal that we lack. It is recognised by how it starts, so that it is never called a syntax error. */
import type { Cursor } from "./cursor.ts";

export function atGeneric(input: Cursor): boolean {
  const next = input.peekSymbol();
  const startsDeclaration = input.peek().category === "name" || /^(procedure|function|class)$/.test(next);
  return startsDeclaration && (input.word === "generic" || input.word === "specialize");
}

export function refuseUnsupportedCode(input: Cursor): void {
  if (input.at("asm")) input.unsupported("asm blocks");
}

export function refuseUnsupportedDeclaration(input: Cursor): void {
  refuseUnsupportedCode(input);
  if (input.at("exports")) input.unsupported("exports clauses");
  if (atGeneric(input)) input.unsupported("generics");
}

export function refuseUnsupportedType(input: Cursor): void {
  if (input.at("dispinterface")) input.unsupported("dispatch interfaces");
  if (atGeneric(input)) input.unsupported("generics");
}
