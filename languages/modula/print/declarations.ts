import type * as syntax from "../../generated/AnyModulaSyntax.ts";
import { indented, type Line, line, type Phrase, phrase, separated } from "../../kit/listing.ts";
import { commas, show, showRanges } from "./expressions.ts";
import { printStatements } from "./statements.ts";

const showNames = (names: readonly syntax.Identifier[]): Phrase =>
  commas(names.map(({ name, span }) => phrase(span, name)));

export function printModule(
  { name, imports, exports, block, span }: syntax.Module,
  prefix: string,
  end: string,
): Line[] {
  const clauses = imports.map(({ from, names, span }) =>
    phrase(span, from ? `FROM ${from.name} IMPORT ` : "IMPORT ", showNames(names), ";"),
  );
  if (exports)
    clauses.push(
      phrase(exports.span, exports.qualified ? "EXPORT QUALIFIED " : "EXPORT ", showNames(exports.names), ";"),
    );
  return [
    line(phrase(span, prefix, "MODULE ", name, ";")),
    ...clauses.map((clause) => line(clause, 1)),
    ...printBlock(block, name + end),
  ];
}

const printBlock = ({ declarations, body }: syntax.Block, ending: string): Line[] => [
  ...indented(declarations.flatMap(printDeclaration)),
  ...(body.length > 0 ? [line("BEGIN"), ...printStatements(body)] : []),
  line(`END ${ending}`),
];

function printDeclaration(node: syntax.Declaration): Line[] {
  const row = (...parts: Phrase[]): Line => line(phrase(node.span, ...parts, ";"));
  switch (node.kind) {
    case "Constant":
      return [row("CONST ", node.name, " = ", show(node.value))];
    case "TypeDefinition":
      return [node.type ? row("TYPE ", node.name, " = ", showType(node.type)) : row("TYPE ", node.name)];
    case "Variables":
      return [row("VAR ", showNames(node.names), ": ", showType(node.type))];
    case "Procedure":
      return [
        row("PROCEDURE ", node.name, ...showSignature(node, "; ")),
        ...(node.block ? printBlock(node.block, `${node.name};`) : []),
      ];
    case "LocalModule":
      return printModule(node.module, "", ";");
  }
}

function showSignature({ formals, result }: syntax.Procedure | syntax.ProcedureType, separator: string): Phrase[] {
  if (formals.length === 0 && !result) return [];
  const sections = formals.map(({ isVar, names, isOpen, type, span }) => {
    const named = names.length > 0 ? [showNames(names), ": "] : [];
    return phrase(span, isVar ? "VAR " : "", ...named, isOpen ? "ARRAY OF " : "", show(type));
  });
  return ["(", ...separated(sections, separator), ")", ...(result ? [": ", show(result)] : [])];
}

function showType(node: syntax.Type): Phrase {
  const words = (...parts: Phrase[]): Phrase => phrase(node.span, ...parts);
  switch (node.kind) {
    case "NamedType":
      return show(node.name);
    case "EnumType":
      return words("(", showNames(node.members), ")");
    case "SubrangeType":
      return words(node.base ? show(node.base) : "", "[", show(node.low), "..", show(node.high), "]");
    case "ArrayType":
      return words("ARRAY ", showType(node.index), " OF ", showType(node.element));
    case "RecordType":
      return words("RECORD ", showFields(node.fields), " END");
    case "SetType":
      return words("SET OF ", showType(node.element));
    case "PackedSetType":
      return words("PACKEDSET OF ", showType(node.element));
    case "PointerType":
      return words("POINTER TO ", showType(node.target));
    case "ProcedureType":
      return words("PROCEDURE", ...showSignature(node, ", "));
  }
}

const showFields = (lists: readonly syntax.FieldList[]): Phrase => ({
  span: 0,
  parts: separated(lists.map(showFieldList), "; "),
});

function showFieldList(node: syntax.FieldList): Phrase {
  if (node.kind === "Fields") return phrase(node.span, showNames(node.names), ": ", showType(node.type));
  const variants = node.variants.map(({ labels, fields, span }) =>
    phrase(span, showRanges(labels), ": ", showFields(fields)),
  );
  const otherwise = node.otherwise.length > 0 ? [" ELSE ", showFields(node.otherwise)] : [];
  const head = ["CASE ", node.tag?.name ?? "", ": ", show(node.type), " OF "];
  return phrase(node.span, ...head, ...separated(variants, " | "), ...otherwise, " END");
}
