import {
  Block,
  type Declaration,
  OpenArrayType,
  Parameters,
  type Passing,
  Routine,
  RoutineType,
  Signature,
  type Type,
} from "../../../languages/generated/Syntax.ts";
import type { Cursor } from "./cursor.ts";
import { declarations, type Level } from "./declarations.ts";
import { routineDirectives } from "./directives.ts";
import { expression } from "./expressions.ts";
import { compoundStatement } from "./statements.ts";
import { typeName } from "./types.ts";

/** routine = ("procedure" | "function") name signature routine-directives [block ";"] */
export function routine(input: Cursor, level: Level): Declaration {
  const isFunction = input.next().text === "function";
  const { name, span } = input.identifier();
  if (input.at(".")) input.unsupported("methods");
  if (input.at("<")) input.unsupported("generics");
  const mayOmitResult = level !== "interface" && !input.switches.modeSwitches.includes("repeatforward");
  const heading = signature(input, isFunction, mayOmitResult);
  const { directives, external } = routineDirectives(input);
  const isExternal = directives.includes("external");
  const hasBody = level !== "interface" && !isExternal && !directives.includes("forward");
  const body = hasBody ? block(input) : null;
  if (hasBody) input.expect(";");
  return Routine(name, heading, directives, isExternal ? (external ?? name) : null, body, span);
}

/** block = declarations compound */
function block(input: Cursor): Block {
  const declared = declarations(input, "routine");
  const { span } = input;
  return Block(declared, compoundStatement(input), span);
}

/** signature = ["(" [parameters {";" parameters}] ")"] [":" type-name] */
export function signature(input: Cursor, isFunction: boolean, mayOmitResult: boolean): Signature {
  const { span } = input;
  const groups: Parameters[] = [];
  if (input.accept("(") && !input.accept(")")) {
    do groups.push(parameters(input));
    while (input.accept(";"));
    if (input.at(",")) input.expected('";" or ")"', 'parameters of different types are separated by ";"');
    input.expect(")");
  }
  if (!isFunction && input.at(":")) input.fail("a procedure has no result; declare a function instead");
  if (!isFunction || (mayOmitResult && !input.at(":"))) return Signature(isFunction, groups, null, span);
  if (!input.accept(":")) input.expected(`":" and the function's result type`);
  return Signature(true, groups, typeName(input), span);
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
    input.nested(() => signature(input, isFunction, false)),
    true,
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

/** parameter-type = ["array" "of"] type-name */
function parameterType(input: Cursor): Type {
  const { span } = input;
  if (input.at("packed") && input.peekSymbol() === "array") input.next();
  if (!input.at("array") || input.peekSymbol() !== "of") return typeName(input);
  input.next();
  input.next();
  if (input.at("const")) input.unsupported('"array of const" parameters');
  return OpenArrayType(typeName(input), span);
}

function requireModeSwitch(input: Cursor, name: string, features: string): void {
  if (!input.switches.modeSwitches.includes(name)) input.fail(`${features} need {$mode objfpc} or {$mode delphi}`);
}
