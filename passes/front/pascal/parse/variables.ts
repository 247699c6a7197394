import {
  AbsoluteVariable,
  type Declaration,
  ExternalVariable,
  type Identifier,
  ThreadVariables,
  type Type,
  Variables,
} from "../../../../languages/generated/Syntax.ts";
import { refuse } from "../../../../languages/kit/diagnostics.ts";
import type { Cursor } from "./cursor.ts";
import { externalName, hintDirectives, publicName } from "./directives.ts";
import { expression } from "./expressions.ts";
import { initialValue } from "./initial-values.ts";
import { type } from "./types.ts";

/** typed-names = name {"," name} ":" type */
export function typedNames(input: Cursor): [Identifier[], Type] {
  const names = input.list(() => input.identifier());
  input.expect(":");
  const declaredType = type(input);
  hintDirectives(input);
  return [names, declaredType];
}

/** variables = typed-names ["absolute" expression | "=" initial-value] ";" linkage */
export function variables(input: Cursor): Declaration {
  const [names, declaredType] = typedNames(input);
  const [{ name, span }] = names;
  const onlyOne = (what: string): void => {
    if (names.length > 1) input.fail(`only one variable at a time can ${what}; declare each on its own`);
  };
  if (input.word === "absolute") onlyOne("be absolute");
  if (input.at("=")) onlyOne("have an initial value");
  if (input.at("=") && input.switches.mode === "tp")
    input.fail("in mode tp a variable has no initial value; declare it with const");
  const target = input.acceptWord("absolute") ? expression(input) : null;
  const initial = !target && input.accept("=") ? initialValue(input) : null;
  hintDirectives(input);
  if (input.word !== "external") input.expect(";");
  const symbol = linkage(input, name);
  if (target) return AbsoluteVariable(name, declaredType, target, span);
  if (symbol === null) return Variables(names, declaredType, initial, span);
  onlyOne("be external");
  return ExternalVariable(name, declaredType, symbol, span);
}

/** linkage = {("cvar" | "export" | "public" | "external") ["name" string] ";"}. Gives an external symbol. */
function linkage(input: Cursor, name: string): string | null {
  let symbol: string | null = null;
  while (["cvar", "export", "public", "external"].includes(input.word) && !input.atDeclaredName()) {
    if (input.next().text.toLowerCase() === "external") symbol = externalName(input) ?? name;
    else publicName(input);
    input.expect(";");
  }
  return symbol;
}

/** Names and their type, with neither of the things that only a `var` may have. */
export function threadVariable(input: Cursor): ThreadVariables {
  const [names, declaredType] = typedNames(input);
  if (input.at("=")) {
    const reason = "a threadvar cannot have an initial value, because each thread's copy starts zeroed";
    refuse("threadvar-initializer", `${reason}; assign it when the thread starts`, input.span);
  }
  if (input.word === "absolute") {
    const reason = "a threadvar cannot be absolute, because each thread's copy has an address of its own";
    refuse("threadvar-absolute", `${reason}; declare it with var, or use a typecast`, input.span);
  }
  return ThreadVariables(names, declaredType, names[0].span);
}

/** thread-variables = typed-names ";" */
export function threadVariables(input: Cursor): Declaration {
  const declaration = threadVariable(input);
  const [{ name, span }] = declaration.names;
  input.expect(";");
  if (linkage(input, name) !== null) refuse("unsupported", "external threadvars are not supported", span);
  return declaration;
}

export function refuseThreadvarInRoutine({ span }: Cursor): never {
  const reason = "a routine cannot declare a threadvar, because a threadvar outlives every call";
  const remedy = "move it to program or unit level, or write var: locals already belong to one thread";
  return refuse("threadvar-in-routine", `${reason}; ${remedy}`, span);
}

export function refuseThreadvarInType(span: number): never {
  const reason = "a field cannot be a threadvar, because it lives in its instance, which threads may share";
  const remedy = 'write "class threadvar", or move it to program or unit level';
  return refuse("threadvar-in-type", `${reason}; ${remedy}`, span);
}
