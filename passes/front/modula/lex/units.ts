/** Follows imports from the main file, and puts the files in the order in which they are elaborated. */
import { type Token, Unit, Word } from "../../../../languages/generated/ModulaTokens.ts";
import { refuse } from "../../../../languages/kit/diagnostics.ts";
import type { Setting } from "../../../driver/setting.ts";
import { type FoundFile, findFile, folderOf, openSource } from "../../shared/reading/files.ts";
import { type Import, importsFirst } from "../../shared/reading/import-order.ts";
import { isoModules, onlyInIsoStrings, refuseIfLacked } from "./library.ts";
import { scan } from "./scanner.ts";

const textAt = (tokens: readonly Token[], at: number): string => {
  const token = tokens.at(at);
  return token?.kind === "Word" ? token.text : "";
};

/** The modules that the clauses after a file's heading name. */
function importsOf({ tokens }: Unit): Word[] {
  const modules: Word[] = [];
  let at = tokens.findIndex((token) => token.kind === "Word" && token.text === ";") + 1;
  while (["FROM", "IMPORT"].includes(textAt(tokens, at))) {
    const last = textAt(tokens, at) === "FROM" ? at + 1 : Infinity;
    for (; at < tokens.length && textAt(tokens, at) !== ";"; at++) {
      const token = tokens[at];
      const isListed = ["FROM", "IMPORT", ","].includes(textAt(tokens, at - 1));
      if (at <= last && isListed && token.kind === "Word" && token.category === "name") modules.push(token);
    }
    at++;
  }
  return modules.filter(({ text }) => text !== "SYSTEM");
}

/** Whether a file says `Strings.x` or `FROM Strings IMPORT x` of something that only ISO's Strings has. */
function namesIsoStrings({ tokens }: Unit): boolean {
  let isListing = false;
  return tokens.some((_, at) => {
    const [module, link, name] = [at, at + 1, at + 2].map((place) => textAt(tokens, place));
    isListing = module === "Strings" ? link === "IMPORT" : isListing && module !== ";";
    return (isListing || (module === "Strings" && link === ".")) && link !== ";" && onlyInIsoStrings.includes(name);
  });
}

export function readUnits(path: string, setting: Setting): Unit[] {
  const folders = [...new Set([folderOf(path), ...setting.options.unitPaths])];
  const definitions = new Map<string, Unit>();
  const bodies: Unit[] = [];

  function open(file: FoundFile, span: number): Unit {
    const source = openSource(setting, file, span);
    return Unit(file.fromRuntime, scan(source), source.start);
  }

  function openPart(role: string, file: FoundFile, { text: name, span }: Word): Unit {
    const unit = open(file, span);
    const heading = `${role} MODULE ${name}`;
    const found = [0, 1, 2].map((at) => textAt(unit.tokens, at));
    if (found[1] === "MODULE" || found[0] === "MODULE") {
      if (found.join(" ") !== heading) refuse("module-name", `${file.path} should start with ${heading}`, span);
    }
    return unit;
  }

  function load(name: Word): void {
    if (definitions.has(name.text)) return;
    const file = findDefinition(setting, folders, name);
    const definition = openPart("DEFINITION", file, name);
    definitions.set(name.text, definition);
    importsOf(definition).forEach(load);
    if (file.fromRuntime) return;
    const body = findFile(setting, false, [folderOf(file.path), ...folders], [`${name.text}.mod`]);
    if (body && body.path !== path) follow(openPart("IMPLEMENTATION", body, name));
  }

  function follow(body: Unit): void {
    importsOf(body).forEach(load);
    bodies.push(body);
  }

  const text = setting.files.read(path) ?? refuse("file-not-found", `cannot read ${path}`, 0);
  const main = open({ path, text, fromRuntime: false }, 0);
  if (["DEFINITION", "IMPLEMENTATION"].includes(textAt(main.tokens, 0))) {
    const message = "this is part of a library module; give the program that imports it, and it is compiled with that";
    refuse("not-a-program", message, main.tokens[0].span);
  }
  follow(main);
  const isIso =
    [...definitions].some(([name, { fromRuntime }]) => fromRuntime && isoModules.includes(name)) ||
    bodies.some(namesIsoStrings);
  const strings = definitions.get("Strings");
  if (isIso && strings?.fromRuntime) {
    const name = Word("name", "IsoStrings", strings.span);
    load(name);
    definitions.set("Strings", definitions.get(name.text) ?? strings);
  }
  return [...afterTheirImports(definitions), ...bodies];
}

function findDefinition(setting: Setting, folders: readonly string[], { text: name, span }: Word): FoundFile {
  const found =
    findFile(setting, false, folders, [`${name}.def`]) ?? findFile(setting, true, ["modula"], [`${name}.def`]);
  if (found) return found;
  refuseIfLacked(name, span);
  const where = `there is no ${name}.def in ${folders.join(", ")}`;
  return refuse("module-not-found", `cannot find the module ${name}: ${where}; add its folder with -Fu`, span);
}

function afterTheirImports(definitions: ReadonlyMap<string, Unit>): Unit[] {
  const imports = (unit: Unit): Import<Unit>[] =>
    importsOf(unit).flatMap(({ text: name, span }) => {
      const module = definitions.get(name);
      return module ? { name, span, module } : [];
    });
  return importsFirst([...new Set(definitions.values())], imports, (circle, span) =>
    refuse("circular-modules", `${circle.join(" imports ")}; move one of these imports to the implementation`, span),
  );
}
