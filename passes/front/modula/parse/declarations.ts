/** Modules, blocks and what they declare. */
import * as syntax from "../../../../languages/generated/ModulaSyntax.ts";
import type { Cursor } from "./cursor.ts";
import { expression } from "./expressions.ts";
import { statementSequence } from "./statements.ts";
import { signature, type } from "./types.ts";

type Role = syntax.Role | "local";

/** Whatever follows the full stop is not read. */
export function compilationUnit(input: Cursor, fromRuntime: boolean): syntax.Unit {
  const { span } = input;
  const role = input.accept("DEFINITION")
    ? "definition"
    : input.accept("IMPLEMENTATION")
      ? "implementation"
      : "program";
  const module = moduleDeclaration(input, role);
  if (!input.at(".")) input.expected('"."');
  return syntax.Unit(role, fromRuntime, module, span);
}

function moduleDeclaration(input: Cursor, role: Role): syntax.Module {
  input.expect("MODULE");
  if (input.at("FOR")) input.unsupported("GNU Modula-2's foreign definition modules are");
  const { name, span } = input.identifier();
  if (input.at("[")) input.unsupported("module priorities, which serve coroutines and interrupts, are");
  input.expect(";");
  const imports: syntax.Import[] = [];
  while (input.at("FROM") || input.at("IMPORT")) imports.push(importClause(input));
  const exports = (role === "local" || role === "definition") && input.at("EXPORT") ? exportClause(input) : null;
  return syntax.Module(name, imports, exports, block(input, name, role), span);
}

function importClause(input: Cursor): syntax.Import {
  const { span } = input;
  const from = input.accept("FROM") ? input.identifier() : null;
  input.expect("IMPORT");
  const names = input.identifiers();
  input.expect(";");
  return syntax.Import(from, names, span);
}

function exportClause(input: Cursor): syntax.Export {
  const { span } = input.next();
  const qualified = input.accept("QUALIFIED");
  const names = input.identifiers();
  input.expect(";");
  return syntax.Export(qualified, names, span);
}

/** Includes the name after END. Its span is that of END, where a debugger stops. */
function block(input: Cursor, name: string, role: Role | "procedure"): syntax.Block {
  const isDefinition = role === "definition";
  const declarations: syntax.Declaration[] = [];
  const add = (declaration: syntax.Declaration): void => {
    declarations.push(declaration);
    input.expect(";");
  };
  const atDeclaredName = (): boolean => {
    if (![":", ",", "=", ";"].includes(input.peek().text)) input.refuseIsoKeyword();
    return input.atName() && (isDefinition || !input.atFinally());
  };
  for (;;) {
    if (input.accept("CONST")) while (atDeclaredName()) add(constant(input));
    else if (input.accept("TYPE")) while (atDeclaredName()) add(typeDefinition(input, isDefinition));
    else if (input.accept("VAR")) while (atDeclaredName()) add(variables(input));
    else if (input.accept("PROCEDURE")) add(input.nested(() => procedure(input, isDefinition)));
    else if (input.at("MODULE") && !isDefinition) add(input.nested(localModule));
    else break;
  }
  const hasBody = !isDefinition && input.accept("BEGIN");
  const body = hasBody ? statementSequence(input) : [];
  if (input.atFinally() && !isDefinition && role !== "procedure") body.push(finalization(input, role));
  const { span } = input;
  if (!input.accept("END")) input.expected(hasBody ? '"END"' : `a declaration or "${isDefinition ? "END" : "BEGIN"}"`);
  if (input.token.text !== name) input.expected(`"${name}", the name of what this END closes,`);
  input.next();
  return syntax.Block(declarations, body, span);
}

function finalization(input: Cursor, role: Role): syntax.Stmt {
  if (role === "local") input.unsupported("FINALLY in a local module is");
  const { span } = input.next();
  return syntax.Finally(statementSequence(input), span);
}

function localModule(input: Cursor): syntax.Declaration {
  const module = moduleDeclaration(input, "local");
  return syntax.LocalModule(module, module.span);
}

function constant(input: Cursor): syntax.Declaration {
  const { name, span } = input.identifier();
  input.expect("=");
  return syntax.Constant(name, expression(input), span);
}

function typeDefinition(input: Cursor, mayBeOpaque: boolean): syntax.Declaration {
  const { name, span } = input.identifier();
  if (mayBeOpaque && input.at(";")) return syntax.TypeDefinition(name, null, span);
  input.expect("=");
  return syntax.TypeDefinition(name, type(input), span);
}

function variables(input: Cursor): syntax.Declaration {
  const names = input.identifiers();
  if (input.at("[")) input.unsupported("variables at fixed addresses are");
  input.expect(":");
  return syntax.Variables(names, type(input), names[0].span);
}

function procedure(input: Cursor, isHeading: boolean): syntax.Declaration {
  const { name, span } = input.identifier();
  const [formals, result] = signature(input, true);
  if (isHeading) return syntax.Procedure(name, formals, result, null, span);
  input.expect(";");
  return syntax.Procedure(name, formals, result, block(input, name, "procedure"), span);
}
