import {
  type Declaration,
  Delegation,
  Inner,
  InstanceFields,
  type Member,
  NamedType,
  Resolution,
  type Type,
  TypeSection,
  Variables,
  Visibility,
  type VisibilityLevel,
} from "../../../../languages/generated/Syntax.ts";
import type { Cursor } from "./cursor.ts";
import { constant, typeDefinition } from "./declarations.ts";
import { argumentsAhead } from "./generics.ts";
import { property } from "./properties.ts";
import { atRoutine, routine } from "./routines.ts";
import { typeName } from "./types.ts";
import { refuseThreadvarInType, threadVariable, typedNames } from "./variables.ts";

const levels: readonly VisibilityLevel[] = ["private", "protected", "public", "published"];

const atVisibility = (input: Cursor): boolean =>
  (input.word === "strict" || levels.some((level) => level === input.word)) && !input.atDeclaredName();

/** Whether a name here starts another field, constant or type, rather than another part of the list. */
export const atItem = (input: Cursor): boolean =>
  input.atName() && !atVisibility(input) && !atRoutine(input) && !input.atClass();

/** members = {visibility | ["var"] fields | shared-variables | constants | types | property | method} */
export function members(input: Cursor): Member[] {
  const all: Member[] = [];
  const add = (declaration: Declaration): number => all.push(Inner(declaration, declaration.span));
  const items = <T>(item: (input: Cursor) => T): T[] => {
    const read: T[] = [];
    do read.push(item(input));
    while (atItem(input));
    return read;
  };
  while (!input.at("end") && !input.at("case")) {
    const { span } = input;
    // What the end of a property or a method adds to it.
    const following: Member[] = [];
    const keyword = input.atClass() ? `class ${input.peekSymbol()}` : input.symbol;
    if (atVisibility(input)) all.push(visibility(input));
    else if (keyword === "threadvar") refuseThreadvarInType(span);
    else if (keyword === "class var" || keyword === "class threadvar") {
      input.next();
      input.next();
      const declared = atItem(input) ? items(keyword === "class var" ? classVariables : classThreadVariables) : [];
      for (const declaration of declared) all.push(Inner(declaration, span));
    } else if (input.accept("const")) items(constant).forEach(add);
    else if (input.accept("type")) add(TypeSection(items(typeDefinition), span));
    else if (keyword.endsWith("property")) {
      const isClass = input.acceptClass();
      input.next();
      const delegated: Type[] = [];
      const declared = property(input, isClass, delegated, following);
      if (delegated.length > 0) all.push(Delegation(declared, delegated, declared.span));
      else add(declared);
    } else if (atRoutine(input) && atResolution(input)) all.push(resolution(input));
    else if (atRoutine(input)) add(routine(input, "member", following));
    else if (!input.accept("var")) {
      if (
        keyword === "" &&
        followsMethod(
          all.findLast(({ kind }) => kind !== "Storage" && kind !== "Message"),
          input,
        )
      ) {
        input.fail('a field cannot follow a method or property; move it up, or put "var" before it');
      }
      all.push(...items(fields));
    } else if (atItem(input)) all.push(...items(fields));
    all.push(...following);
  }
  return all;
}

const followsMethod = (last: Member | undefined, input: Cursor): boolean =>
  last?.kind === "Inner" && /(Routine|Property)$/.test(last.declaration.kind) && input.atDeclaredName();

/** visibility = ["strict"] ("private" | "protected") | "public" | "published" */
function visibility(input: Cursor): Member {
  const { span } = input;
  const strict = input.acceptWord("strict");
  const level = levels.slice(0, strict ? 2 : 4).find((word) => input.acceptWord(word));
  return Visibility(level ?? input.expected('"private" or "protected"'), strict, span);
}

/** fields = typed-names [";" ["static" ";"]] */
function fields(input: Cursor): Member {
  const [names, type] = typedNames(input);
  const [{ span }] = names;
  endOfField(input);
  if (input.atDeclaredName() || !input.acceptWord("static")) return InstanceFields(names, type, span);
  endOfField(input);
  return Inner(Variables(names, type, null, span), span);
}

function endOfField(input: Cursor): void {
  if (!input.at("end")) input.expect(";");
}

function classVariables(input: Cursor): Declaration {
  const [names, type] = typedNames(input);
  endOfField(input);
  return Variables(names, type, null, names[0].span);
}

function classThreadVariables(input: Cursor): Declaration {
  const declaration = threadVariable(input);
  endOfField(input);
  return declaration;
}

function atResolution(input: Cursor): boolean {
  const afterName = input.peek().text.toLowerCase() === "specialize" && input.peek(2).category === "name" ? 3 : 2;
  return input.peekSymbol((argumentsAhead(input, afterName)?.last ?? afterName - 1) + 1) === ".";
}

/** resolution = ("procedure" | "function") type-name "." name "=" name ";" */
function resolution(input: Cursor): Member {
  const isFunction = input.next().text === "function";
  const { span } = input;
  const method = typeName(input);
  if (method.kind !== "MemberType" && method.kind !== "NamedType") return input.expected('"."');
  const owner = method.kind === "MemberType" ? method.owner : NamedType(null, method.unit ?? "", span);
  input.expect("=");
  const implementer = input.identifier();
  input.expect(";");
  return Resolution(isFunction, owner, method.name, implementer.name, span);
}
