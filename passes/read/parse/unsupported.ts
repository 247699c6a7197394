/** Valid Pascal that we lack. It is recognised by how it starts, so that it is never called a syntax error. */
import { words } from "../../../languages/source/modes.ts";
import type { Cursor } from "./cursor.ts";
import { refuseThreadvarInType } from "./variables.ts";

type Features = ReadonlyMap<string, string>;

const types: Features = new Map([
  ["class", "classes"],
  ["object", "objects"],
  ["interface", "interfaces"],
  ["dispinterface", "interfaces"],
  ["bitpacked", "bitpacked types"],
]);

const declarations: Features = new Map([
  ["operator", "overloaded operators"],
  ["property", "properties"],
  ["constructor", "constructors"],
  ["destructor", "destructors"],
  ["class", "class methods"],
  ["exports", "exports clauses"],
  ["asm", "asm blocks"],
]);

const statementsAndOperands: Features = new Map([
  ["try", 'exceptions ("try")'],
  ["raise", 'exceptions ("raise")'],
  ["asm", "asm blocks"],
  ["inherited", "inherited calls"],
]);

const memberKeywords = new Set(
  words("procedure function constructor class property operator const type var threadvar"),
);
const memberWords = new Set(words("private public protected published strict class"));

function refuseAny(input: Cursor, features: Features): void {
  const feature = features.get(input.symbol);
  if (feature) input.unsupported(feature);
}

export function atGeneric(input: Cursor): boolean {
  const next = input.peekSymbol();
  const startsDeclaration = input.peek().category === "name" || /^(procedure|function|class)$/.test(next);
  return startsDeclaration && (input.word === "generic" || input.word === "specialize");
}

export function refuseUnsupportedDeclaration(input: Cursor): void {
  refuseAny(input, declarations);
  if (atGeneric(input)) input.unsupported("generics");
}

export const refuseUnsupportedCode = (input: Cursor): void => refuseAny(input, statementsAndOperands);

export function refuseUnsupportedType(input: Cursor): void {
  if (input.at("class") || input.at("object")) {
    const afterParent = input.peekSymbol() === "(" ? 4 : 1;
    if (!/^(;|of)$/.test(input.peekSymbol(afterParent))) checkThreadvars(input, 1);
  }
  refuseAny(input, types);
  if (atGeneric(input)) input.unsupported("generics");
  if (input.word === "class" && !/^(;|\.\.|\))$/.test(input.peekSymbol())) input.unsupported("classes");
}

export function refuseUnsupportedMember(input: Cursor): void {
  if (!memberKeywords.has(input.symbol) && (!memberWords.has(input.word) || input.atDeclaredName())) return;
  checkThreadvars(input, 0);
  input.unsupported("advanced records (with methods, properties or sections)");
}

/** A threadvar among a type's members is wrong whatever else the type holds, so that error comes first. */
function checkThreadvars(input: Cursor, first: number): void {
  for (let distance = first; input.peek(distance).category !== "end"; distance++) {
    const symbol = input.peekSymbol(distance);
    if (symbol === "end") return;
    const followsClass = distance > first && input.peek(distance - 1).text.toLowerCase() === "class";
    if (symbol === "threadvar" && !followsClass) refuseThreadvarInType(input.peek(distance).span);
  }
}
