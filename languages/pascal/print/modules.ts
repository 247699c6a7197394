import type { Identifier, Module, Program, Stmt } from "../../generated/AnySyntax.ts";
import { type Listing, line, phrase } from "../../kit/listing.ts";
import { printDeclarations } from "./declarations.ts";
import { spellName } from "./spelling.ts";
import { printStatements } from "./statements.ts";
import { withDirectives } from "./switches.ts";
import { showNames } from "./types.ts";

/** Prints `Syntax` and `Decoded` as Pascal. */
export function printSyntax({ modules, switches }: Program): Listing {
  return modules.flatMap((module, index) => [
    ...(index > 0 ? [line("")] : []),
    ...withDirectives(printModule(module), switches),
  ]);
}

const printUses = (units: readonly Identifier[]): Listing =>
  units.length > 0 ? [line(phrase(units[0].span, "uses ", ...showNames(units), ";"))] : [];

const printSection = (keyword: string, body: readonly Stmt[]): Listing =>
  body.length > 0 ? [line(""), line(keyword), ...printStatements(body)] : [];

function printModule(module: Module): Listing {
  const [first] = module.implementationDeclarations;
  const parameters = first?.kind === "ProgramParameters" ? ["(", ...showNames(first.names), ")"] : [];
  const keyword = module.isUnit ? "unit " : "program ";
  const heading = line(phrase(module.span, keyword, spellName(module.name), ...parameters, ";"));
  const own = [...printUses(module.implementationUses), ...printDeclarations(module.implementationDeclarations)];
  if (!module.isUnit) {
    const begin = line(phrase(module.initialization[0]?.span ?? 0, "begin"));
    return [heading, ...own, line(""), begin, ...printStatements(module.initialization), line("end.")];
  }
  return [
    heading,
    line(""),
    line("interface"),
    ...printUses(module.interfaceUses),
    ...printDeclarations(module.interfaceDeclarations),
    line(""),
    line("implementation"),
    ...own,
    ...printSection("initialization", module.initialization),
    ...printSection("finalization", module.finalization),
    line("end."),
  ];
}
