/** Type parameters and type arguments. Mode delphi has only the angle brackets; the others put a word before the name. */
import { type Type, TypeParameters } from "../../../../languages/generated/Syntax.ts";
import type { Cursor } from "./cursor.ts";
import { typeName } from "./types.ts";

const isDelphi = (input: Cursor): boolean => input.switches.mode === "delphi";

/** Neither word is reserved. */
export const atGeneric = (input: Cursor): boolean =>
  input.word === "generic" &&
  (input.peek().category === "name" || /^(procedure|function|class)$/.test(input.peekSymbol())) &&
  !isDelphi(input);

export const atSpecialize = (input: Cursor): boolean =>
  input.word === "specialize" && input.peek().category === "name" && !isDelphi(input);

export const acceptGeneric = (input: Cursor): boolean => atGeneric(input) && input.acceptWord("generic");

export const acceptSpecialize = (input: Cursor): boolean => atSpecialize(input) && input.acceptWord("specialize");

/** Whether a list in angle brackets starts here, in a declaration or a type. */
function opensList(input: Cursor, marked: boolean, word: string): boolean {
  if (marked && !input.at("<")) input.expected('"<"', `"${word}" comes just before a name and its list of types`);
  if (!input.accept("<")) return false;
  if (!marked && !isDelphi(input)) input.fail(`outside mode delphi, write "${word}" before a name with <...>`);
  return true;
}

/** type-parameters = ["<" parameter-group {";" parameter-group} ">"] */
export function typeParameters(input: Cursor, marked: boolean, declared: string): TypeParameters[] {
  if (!opensList(input, marked, "generic")) return [];
  input.genericNames.add(declared.toLowerCase());
  const groups = input.list(parameterGroup, ";");
  input.expectClosingAngle();
  return groups;
}

/** parameter-group = name {"," name} [":" constraint {"," constraint}] */
function parameterGroup(input: Cursor): TypeParameters {
  const names = input.list(() => input.identifier());
  const kinds: string[] = [];
  const ancestors: Type[] = [];
  const constraint = (): void => {
    if (!input.at("record") && !input.at("constructor") && !input.at("class") && input.word !== "class") {
      ancestors.push(typeName(input));
      return;
    }
    const kind = input.token.text.toLowerCase();
    if (kinds.includes(kind)) input.fail(`the constraint "${kind}" is given twice; remove one`);
    kinds.push(kind);
    input.next();
  };
  if (input.accept(":")) input.list(constraint);
  return TypeParameters(names, kinds, ancestors, names[0].span);
}

/** type-arguments = ["<" type-name {"," type-name} ">"] */
export function typeArguments(input: Cursor, marked: boolean): Type[] {
  if (!opensList(input, marked, "specialize")) return [];
  const args = input.list(() => input.nested(typeName));
  input.expectClosingAngle();
  return args;
}

/** Tokens that are looked at to tell type arguments from a comparison. */
const farthest = 4000;

/** The shape of the type arguments that start `distance` tokens ahead, if what is there could be any. */
export function argumentsAhead(input: Cursor, distance: number): { last: number; hasComma: boolean } | null {
  if (input.peekSymbol(distance) !== "<") return null;
  let [depth, hasComma] = [1, false];
  for (let at = distance + 1; at < distance + farthest; at++) {
    if (input.peek(at).category !== "name" && !/^(string|file)$/.test(input.peekSymbol(at))) return null;
    for (let closer = input.peekSymbol(++at); /^(>|>=|shr)$/.test(closer); closer = input.peekSymbol(++at)) {
      depth -= closer === "shr" ? 2 : 1;
      if (depth === 0) return { last: at, hasComma };
      if (depth < 0 || closer === ">=") return null;
    }
    const link = input.peekSymbol(at);
    if (link === "<") depth++;
    else if (link === ",") hasComma = true;
    else if (link !== ".") return null;
  }
  return null;
}

/**
 * In an expression of mode delphi: whether the name here has type arguments, and is not compared. Only `a < b, c > (d)`
 * and its like could be either, and then it matters how the module uses `a` elsewhere.
 */
export function hasTypeArguments(input: Cursor): boolean {
  const ahead = input.peekSymbol() === "<" && isDelphi(input) && argumentsAhead(input, 1);
  if (!ahead) return false;
  const { category, text } = input.peek(ahead.last + 1);
  const isComparison = input.peekSymbol(ahead.last) === ">=";
  if (!isComparison && category !== "symbol" && category !== "keyword") return false;
  if (!isComparison && /^(@|not|nil|inherited|string)$/.test(text)) return false;
  const mayBeEither = ahead.hasComma && (isComparison || /^[([+-]$/.test(text));
  return !mayBeEither || !input.isPlainName(input.word);
}
