import {
  Call,
  Constant,
  type Declaration,
  GenericType,
  Identifier,
  Labels,
  Name,
  Select,
  TypeDefinition,
  TypedConstant,
  TypeSection,
} from "../../../../languages/generated/Syntax.ts";
import { isIsoMode } from "../../../../languages/pascal/modes.ts";
import type { Cursor } from "./cursor.ts";
import { hintDirectives } from "./directives.ts";
import { expression } from "./expressions.ts";
import { acceptGeneric, typeParameters } from "./generics.ts";
import { atHelper, helperType } from "./helpers.ts";
import { initialValue } from "./initial-values.ts";
import { property } from "./properties.ts";
import { atRoutine, routine } from "./routines.ts";
import { type } from "./types.ts";
import { refuseUnsupportedDeclaration } from "./unsupported.ts";
import { refuseThreadvarInRoutine, threadVariables, variables } from "./variables.ts";

export type Level = "interface" | "member" | "module" | "routine";

/** declarations = {labels | constants | types | variables | property | routine} */
export function declarations(input: Cursor, level: Level): Declaration[] {
  const declared: Declaration[] = [];
  for (;;) {
    switch (input.symbol) {
      case "label":
        declared.push(labels(input));
        break;
      case "const":
        section(input, constant, declared);
        break;
      case "resourcestring":
        if (level === "routine") input.fail("a routine cannot declare a resourcestring; use const, or move it out");
        section(input, resourceString, declared);
        break;
      case "type":
        // Its span is where it ends, since only there is a pointer's target known to be missing.
        declared.push(TypeSection(section(input, typeDefinition, []), input.span));
        break;
      case "var":
        section(input, variables, declared);
        break;
      case "threadvar":
        if (level === "routine") refuseThreadvarInRoutine(input);
        section(input, threadVariables, declared);
        break;
      case "property":
        section(input, property, declared);
        break;
      default:
        refuseUnsupportedDeclaration(input);
        if (!atRoutine(input)) return declared;
        declared.push(input.nested(() => routine(input, level)));
    }
  }
}

/** section = keyword item {item} */
function section<T>(input: Cursor, item: (input: Cursor) => T, items: T[]): T[] {
  input.next();
  do items.push(item(input));
  while (input.atName() && !input.atClass() && !atRoutine(input));
  return items;
}

/** labels = "label" label {"," label} ";" */
function labels(input: Cursor): Declaration {
  const { span } = input.next();
  const names = input.list(label);
  input.expect(";");
  return Labels(names, span);
}

/** A list of labels takes the span at which its block ends, since only there is a label known to mark nothing. */
export const withLabelsEnding = (declared: readonly Declaration[], end: number): Declaration[] =>
  declared.map((node) => (node.kind === "Labels" ? Labels(node.names, end) : node));

/** label = name | digits */
export function label(input: Cursor): Identifier {
  if (input.token.category !== "integer") return input.identifier();
  const { text, span } = input.next();
  // Only in the ISO modes is a label a number, which zeros before it do not change.
  return Identifier(isIsoMode(input.switches.mode) ? text.replace(/^0+(?=\d)/, "") : text, span);
}

/** constant = name ("=" expression | ":" type "=" initial-value) ";" */
export function constant(input: Cursor): Declaration {
  const { name, span } = input.identifier();
  const declaredType = input.accept(":") ? type(input) : null;
  input.expect("=");
  const value = declaredType ? initialValue(input) : expression(input);
  hintDirectives(input);
  input.expect(";");
  return declaredType ? TypedConstant(name, declaredType, value, span) : Constant(name, value, span);
}

/** resource-string = name "=" expression ";". Nothing translates it, so it is a constant AnsiString. */
function resourceString(input: Cursor): Declaration {
  const { name, span } = input.identifier();
  input.expect("=");
  const value = expression(input);
  hintDirectives(input);
  input.expect(";");
  return Constant(name, Call(Select(Name("System", span), "AnsiString", span), [value], span), span);
}

/** type-definition = ["generic"] name type-parameters "=" ["type"] type ";" */
export function typeDefinition(input: Cursor): TypeDefinition {
  const marked = acceptGeneric(input);
  const { name, span } = input.identifier();
  const parameters = typeParameters(input, marked, name);
  input.expect("=");
  const distinct = input.accept("type");
  const helper = distinct && atHelper(input) ? helperType(input, "type") : null;
  const written = helper ?? type(input);
  const defined = parameters.length > 0 ? GenericType(marked, parameters, written, span) : written;
  hintDirectives(input);
  input.expect(";");
  return TypeDefinition(name, distinct && !helper, defined, span);
}
