/** Valid Pascal that we lack. It is recognised by how it starts, so that it is never called a syntax error. */
import type { Cursor } from "./cursor.ts";

export function refuseUnsupportedCode(input: Cursor): void {
  if (input.at("asm")) input.unsupported("asm blocks");
}

export function refuseUnsupportedDeclaration(input: Cursor): void {
  refuseUnsupportedCode(input);
  if (input.at("exports")) input.unsupported("exports clauses");
}

export function refuseUnsupportedType(input: Cursor): void {
  if (input.at("dispinterface")) input.unsupported("dispatch interfaces");
}
