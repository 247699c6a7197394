import { type Identifier, Module, ProgramParameters, type Stmt } from "../../../../languages/generated/Syntax.ts";
import { refuse } from "../../../../languages/kit/diagnostics.ts";
import { isImplicitUnit } from "../lex/uses.ts";
import type { Cursor } from "./cursor.ts";
import { declarations, withLabelsEnding } from "./declarations.ts";
import { hintDirectives } from "./directives.ts";
import { bodyStatement, statementList } from "./statements.ts";

export function programOrUnit(input: Cursor, fromRuntime: boolean): Module {
  if (input.at("library")) input.unsupported("libraries");
  if (input.word === "package" && input.peek().category === "name") input.unsupported("packages");
  return input.at("unit") ? unit(input, fromRuntime) : program(input, fromRuntime);
}

/** program = ["program" name ["(" names ")"] ";"] [uses] declarations compound "." */
function program(input: Cursor, fromRuntime: boolean): Module {
  let heading = { name: "Program", span: input.span };
  let parameters: Identifier[] = [];
  if (input.accept("program")) {
    heading = dottedName(input);
    if (input.accept("(")) {
      parameters = input.list(() => input.identifier());
      input.expect(")");
    }
    input.expect(";");
  }
  const { mode, modeSwitches } = input.switches;
  const areBound = parameters.length > 0 && modeSwitches.includes("isoprogramparas");
  const uses = usesClause(input);
  const declared = [
    ...(areBound ? [ProgramParameters(parameters, heading.span)] : []),
    ...declarations(input, "module"),
  ];
  const body = bodyStatement(input);
  const ended = withLabelsEnding(declared, input.span);
  input.expect(".");
  return Module(heading.name, false, fromRuntime, mode, [], [], uses, ended, body, [], heading.span);
}

/** unit = "unit" name ";" "interface" [uses] declarations "implementation" [uses] declarations unit-ending "." */
function unit(input: Cursor, fromRuntime: boolean): Module {
  input.expect("unit");
  const { name, span } = dottedName(input);
  hintDirectives(input);
  input.expect(";");
  input.expect("interface");
  const { mode } = input.switches;
  const publicUses = usesClause(input);
  const exported = declarations(input, "interface");
  input.expect("implementation");
  const uses = usesClause(input);
  const declared = declarations(input, "module");
  const [first, last] = unitEnding(input);
  const ended = withLabelsEnding(declared, input.span);
  input.expect(".");
  return Module(name, true, fromRuntime, mode, publicUses, exported, uses, ended, first, last, span);
}

/** unit-ending = ("begin" statements | ["initialization" statements] ["finalization" statements]) "end" */
function unitEnding(input: Cursor): [initialization: Stmt[], finalization: Stmt[]] {
  const initialization = input.accept("begin") || input.accept("initialization") ? statementList(input) : [];
  const finalization = input.accept("finalization") ? statementList(input) : [];
  input.expect("end");
  return [initialization, finalization];
}

/** uses = "uses" name ["in" string] {"," name ["in" string]} ";" */
function usesClause(input: Cursor): Identifier[] {
  if (!input.accept("uses")) return [];
  const units = input.list(() => {
    if (input.word === "objpas" && !input.switches.modeSwitches.includes("objpas")) {
      input.unsupported("uses of ObjPas without {$mode objfpc} or {$modeswitch objpas}");
    }
    const name = dottedName(input);
    if (isImplicitUnit(name.name))
      refuse("duplicate", `${name.name} is always in use here; remove it from the list`, name.span);
    if (input.accept("in")) {
      if (input.token.category !== "string") input.expected("the name of a file, in quotes");
      input.next();
    }
    return name;
  });
  input.expect(";");
  return units;
}

export function dottedName(input: Cursor): Identifier {
  const first = input.identifier();
  let { name } = first;
  while (input.accept(".")) name += `.${input.identifier().name}`;
  return { ...first, name };
}
