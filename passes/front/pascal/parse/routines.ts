import {
  Block,
  ConstArrayType,
  type Declaration,
  GenericRoutine,
  Identifier,
  type Member,
  Message,
  OpenArrayType,
  Parameters,
  type Passing,
  type Role,
  Routine,
  RoutineType,
  Signature,
  type Type,
  type TypeParameters,
} from "../../../../languages/generated/Syntax.ts";
import { refuse } from "../../../../languages/kit/diagnostics.ts";
import { ownerWith, parameterNames } from "../../../../languages/pascal/generics.ts";
import type { Cursor } from "./cursor.ts";
import { declarations, type Level, withLabelsEnding } from "./declarations.ts";
import { routineDirectives } from "./directives.ts";
import { expression } from "./expressions.ts";
import { acceptGeneric, atGeneric, typeParameters } from "./generics.ts";
import { bodyStatement } from "./statements.ts";
import { typeName } from "./types.ts";

const roles: ReadonlyMap<string, Role> = new Map([
  ["procedure", "routine"],
  ["function", "routine"],
  ["constructor", "constructor"],
  ["destructor", "destructor"],
  ["operator", "operator"],
]);

export const atRoutine = (input: Cursor): boolean =>
  atGeneric(input)
    ? /^(procedure|function|class)$/.test(input.peek().text.toLowerCase())
    : roles.has(input.atClass() ? input.peek().text.toLowerCase() : input.symbol);

const takesOnlyHeadings = (level: Level): boolean => level === "interface" || level === "member";

export const hasBody = ({ directives }: Routine, level: Level): boolean =>
  !takesOnlyHeadings(level) && !directives.includes("external") && !directives.includes("forward");

/** routine = routine-heading [block ";"] */
export function routine(input: Cursor, level: Level, following: Member[] = []): Declaration {
  const { heading, marked, generics } = routineHeading(input, level, following);
  const body = hasBody(heading, level) ? block(input) : null;
  if (body) input.expect(";");
  const whole = { ...heading, body };
  return generics.length > 0 ? GenericRoutine(marked, generics, whole, heading.span) : whole;
}

interface Heading {
  readonly heading: Routine;
  readonly marked: boolean;
  readonly generics: readonly TypeParameters[];
}

const angles: ReadonlyMap<string, number> = new Map([
  ["<", 1],
  [">", -1],
  ["shr", -2],
]);

/** Whether the name here has a dot after it, or after its type parameters. */
function atOwner(input: Cursor): boolean {
  if (input.peekSymbol() !== "<") return input.peekSymbol() === ".";
  let distance = 2;
  for (let depth = 1; depth > 0 && input.peek(distance).category !== "end"; distance++)
    depth += angles.get(input.peekSymbol(distance)) ?? 0;
  return input.peekSymbol(distance) === ".";
}

/** owners = {name type-parameters "."}. Constraints that are repeated here count for nothing. */
function ownerNames(input: Cursor): string[] {
  const owners: string[] = [];
  while (input.atName() && atOwner(input)) {
    const { name } = input.identifier();
    owners.push(ownerWith(name, parameterNames(typeParameters(input, false, name))));
    input.next();
  }
  return owners;
}

/** routine-heading = ["generic"] ["class"] keyword owners (name type-parameters | operator) signature routine-directives */
export function routineHeading(input: Cursor, level: Level, following: Member[] = []): Heading {
  const marked = acceptGeneric(input);
  const isClass = input.acceptClass();
  const keyword = input.next().text.toLowerCase();
  const role = roles.get(keyword) ?? "routine";
  const isHeading = takesOnlyHeadings(level);
  const owners = isHeading ? [] : ownerNames(input);
  const { name, span } = role === "operator" ? Identifier(input.token.text, input.next().span) : input.identifier();
  const generics = typeParameters(input, marked, name);
  const parameters = input.accept("(") ? parameterList(input, ")") : [];
  const resultName = role === "operator" && input.atName() ? input.identifier().name : null;
  const isFunction = keyword === "function" || (role === "operator" && input.at(":"));
  const mayOmitResult = !isHeading && !input.switches.modeSwitches.includes("repeatforward");
  const written = Signature(isFunction, parameters, result(input, isFunction, mayOmitResult), span);
  const message = (): number => following.push(Message(name, expression(input), span));
  const { directives, external } = routineDirectives(input, level, message);
  if (
    directives.includes("cdecl") &&
    !directives.includes("external") &&
    parameters.some(({ type }) => type?.kind === "ConstArrayType") &&
    !isHeading
  ) {
    refuse("syntax", 'a cdecl routine cannot be written with an "array of const"; remove cdecl', span);
  }
  const symbol = directives.includes("external") ? (external ?? name) : null;
  const heading = Routine(role, isClass, owners, name, resultName, written, directives, symbol, null, span);
  return { heading, marked, generics };
}

/** block = declarations compound */
function block(input: Cursor): Block {
  const declared = declarations(input, "routine");
  const { span } = input;
  const body = bodyStatement(input);
  return Block(withLabelsEnding(declared, input.span), body, span);
}

/** signature = ["(" parameter-list] result */
export function signature(input: Cursor, isFunction: boolean): Signature {
  const { span } = input;
  const groups = input.accept("(") ? parameterList(input, ")") : [];
  return Signature(isFunction, groups, result(input, isFunction, false), span);
}

/** parameter-list = [parameters {";" parameters}] closer */
export function parameterList(input: Cursor, closer: string): Parameters[] {
  const groups: Parameters[] = [];
  if (input.at(closer) && input.switches.mode === "tp")
    input.fail("mode tp takes no empty parentheses in a heading; remove them");
  if (input.accept(closer)) return groups;
  do groups.push(parameters(input));
  while (input.accept(";"));
  if (input.at(",")) input.expected(`";" or "${closer}"`, 'parameters of different types are separated by ";"');
  input.expect(closer);
  return groups;
}

/** result = [":" type-name] */
function result(input: Cursor, isFunction: boolean, mayOmit: boolean): Type | null {
  if (!isFunction && input.at(":")) input.fail("a procedure has no result; declare a function instead");
  if (!isFunction || (mayOmit && !input.at(":"))) return null;
  if (!input.accept(":")) input.expected(`":" and the function's result type`);
  return typeName(input);
}

/** parameters = routine-parameter | [passing] name {"," name} [":" parameter-type ["=" expression]] */
function parameters(input: Cursor): Parameters {
  const isRoutine = input.at("procedure") || input.at("function");
  if (isRoutine && input.switches.modeSwitches.includes("nestedprocvars")) return routineParameter(input);

  const how = passing(input);
  const names = input.list(() => input.identifier());
  if (how !== "value" && !input.at(":")) return Parameters(how, names, null, null, names[0].span);
  input.expect(":");
  const declaredType = parameterType(input);
  if (input.at("=")) {
    requireModeSwitch(input, "defaultparameters", "default parameters");
    if (names.length > 1) input.fail("only one parameter at a time can have a default value");
  }
  return Parameters(how, names, declaredType, input.accept("=") ? expression(input) : null, names[0].span);
}

/** routine-parameter = ("procedure" | "function") name signature */
function routineParameter(input: Cursor): Parameters {
  const isFunction = input.at("function");
  input.next();
  const name = input.identifier();
  const type = RoutineType(
    input.nested(() => signature(input, isFunction)),
    true,
    false,
    [],
    name.span,
  );
  return Parameters("value", [name], type, null, name.span);
}

/** passing = "var" | "const" | "constref" | "out" */
function passing(input: Cursor): Passing {
  if (input.accept("var")) return "var";
  if (input.accept("const")) return "const";
  if (input.at("procedure") || input.at("function")) {
    input.expected("a parameter's name", "declare a procedural type, and give the parameter that type");
  }
  if (input.peek().category !== "name") return "value";
  if (input.word === "out") requireModeSwitch(input, "out", "out parameters");
  return input.acceptWord("out") ? "out" : input.acceptWord("constref") ? "constref" : "value";
}

/** parameter-type = ["array" "of"] type-name | "array" "of" "const" */
function parameterType(input: Cursor): Type {
  const { span } = input;
  if (input.at("packed") && input.peekSymbol() === "array") input.next();
  if (!input.at("array") || input.peekSymbol() !== "of") return typeName(input);
  input.next();
  input.next();
  if (input.at("const")) requireModeSwitch(input, "objpas", '"array of const" parameters');
  return input.accept("const") ? ConstArrayType(span) : OpenArrayType(typeName(input), span);
}

function requireModeSwitch(input: Cursor, name: string, features: string): void {
  if (!input.switches.modeSwitches.includes(name)) input.fail(`${features} need {$mode objfpc} or {$mode delphi}`);
}
