import { type Member, Property, Storage, type Type } from "../../../../languages/generated/Syntax.ts";
import type { Cursor } from "./cursor.ts";
import { hintDirectives } from "./directives.ts";
import { expression, factor } from "./expressions.ts";
import { parameterList } from "./routines.ts";
import { typeName } from "./types.ts";

/** property = name [["[" parameters "]"] ":" type-name] specifiers ";" {directive ";"}. `delegated` gets what it implements. */
export function property(input: Cursor, isClass = false, delegated?: Type[], following: Member[] = []): Property {
  const { name, span } = input.identifier();
  if (input.at("[") && input.peekSymbol() === "]") input.fail("a property's brackets need an index; or leave them out");
  const parameters = input.accept("[") ? parameterList(input, "]") : [];
  if (parameters.length > 0 && !input.at(":")) input.expect(":");
  const type = input.accept(":") ? typeName(input) : null;
  const index = input.acceptWord("index") ? expression(input) : null;
  const reader = input.acceptWord("read") ? factor(input) : null;
  const writer = input.acceptWord("write") ? factor(input) : null;
  if (isClass && input.word === "stored") input.fail('a class property cannot be "stored"');
  following.push(...storage(input, name));
  if (input.word === "implements") implemented(input, isClass ? undefined : delegated);
  input.expect(";");
  return Property(name, isClass, parameters, type, index, reader, writer, directives(input), span);
}

/** ["stored" [expression]] ["default" expression | "nodefault"] */
function storage(input: Cursor, name: string): Storage[] {
  const { span } = input;
  const isStoredBy = input.acceptWord("stored") && !input.at(";") && !/^(no)?default$/.test(input.word);
  const stored = isStoredBy ? expression(input) : null;
  const defaultValue = input.acceptWord("default") ? expression(input) : null;
  const isNoDefault = !defaultValue && input.acceptWord("nodefault");
  return stored || defaultValue || isNoDefault ? [Storage(name, stored, defaultValue, isNoDefault, span)] : [];
}

/** "implements" type-name {"," type-name} */
function implemented(input: Cursor, delegated: Type[] | undefined): void {
  if (!delegated) input.fail("only a property of an instance can implement an interface");
  input.next();
  do delegated.push(typeName(input));
  while (input.accept(","));
}

function directives(input: Cursor): string[] {
  const found: string[] = [];
  while (!input.atDeclaredName()) {
    const { span } = input;
    if (input.acceptWord("default")) found.push("default");
    else if (input.acceptWord("enumerator")) found.push(`enumerator ${input.identifier().name.toLowerCase()}`);
    else hintDirectives(input);
    if (input.span === span) break;
    input.expect(";");
  }
  return found;
}
