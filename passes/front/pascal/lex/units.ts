/** Follows `uses` clauses from the main file, and puts the modules in the order in which they are initialized. */
import { refuse } from "../../../../languages/kit/diagnostics.ts";
import type { Setting } from "../../../driver/setting.ts";
import { type FoundFile, findFile, folderOf } from "../../shared/reading/files.ts";
import { type Import, importsFirst } from "../../shared/reading/import-order.ts";
import type { Interfaces, Oracle } from "./declarations.ts";
import { comesWithFpc } from "./distribution.ts";
import { Lexer } from "./lexer.ts";
import { isImplicitUnit, skim, type Use } from "./uses.ts";

interface Unit {
  readonly lexer: Lexer;
  readonly imports: { readonly use: Use; readonly unit: Unit }[];
}

export function readModules(path: string, setting: Setting, oracleFor: (interfaces: Interfaces) => Oracle): Lexer[] {
  const fromRuntime = setting.isRuntime;
  const text = (fromRuntime ? setting.library.files : setting.files).read(path);
  if (text === undefined) refuse("file-not-found", `cannot read ${path}`, 0);
  const oracle = oracleFor({ ofUnit: (use, user) => lexerFor(use, user)?.readInterface() ?? null });
  const mainLexer = new Lexer(setting, { path, text, fromRuntime }, oracle, 0);
  /** One for each unit, whether a condition or a uses clause is the first to need it. */
  const lexers = new Map<string, Lexer | null>();
  const known = new Map<string, Unit>();
  const finished: Unit[] = [];

  /** Null for a unit of the runtime, whose source is not read. */
  function lexerFor(use: Use, user: Lexer): Lexer | null {
    const key = use.name.toLowerCase();
    if (!lexers.has(key)) {
      const file = findUnit(use, user, mainLexer);
      lexers.set(key, file && new Lexer(setting, file, oracle, use.span));
    }
    return lexers.get(key) ?? null;
  }

  function follow(unit: Unit, uses: readonly Use[]): Unit {
    for (const use of uses) {
      const lexer = isImplicitUnit(use.name) ? null : lexerFor(use, unit.lexer);
      if (lexer) unit.imports.push({ use, unit: load(use, lexer) });
    }
    finished.push(unit);
    return unit;
  }

  function load(use: Use, lexer: Lexer): Unit {
    const key = use.name.toLowerCase();
    const loaded = known.get(key);
    if (loaded) return loaded;
    const unit = { lexer: lexer.readAll(), imports: [] };
    const { unitName, uses } = skim(unit.lexer.tokens);
    if (unitName?.toLowerCase() !== key && unit.lexer.tokens[0].kind !== "Fault") {
      const holds = unitName ? `the unit ${unitName}` : "no unit";
      refuse("unit-name", `${unit.lexer.file.path} should hold the unit ${use.name}, but holds ${holds}`, use.span);
    }
    known.set(key, unit);
    return follow(unit, uses);
  }

  const { unitName, uses } = skim(mainLexer.readAll().tokens);
  if (unitName && !fromRuntime) {
    const message = `${unitName} is a unit; give the program that uses it, and its units are compiled with it`;
    refuse("not-a-program", message, mainLexer.tokens[0].span);
  }
  follow({ lexer: mainLexer, imports: [] }, uses);
  return afterTheirInterfaces(finished);
}

function findUnit({ name, path, span }: Use, user: Lexer, main: Lexer): FoundFile | null {
  const { setting, file } = user;
  const folders = [...new Set([folderOf(main.file.path), folderOf(file.path), ...main.unitPaths, ...user.unitPaths])];
  const names = path ? [path] : [`${name}.pp`, `${name}.pas`];
  const own = file.fromRuntime ? undefined : findFile(setting, false, folders, names);
  // A program may be named after a unit that it tries out.
  if (own && own.path !== main.file.path) return own;
  if (!path && setting.library.files.list(".").includes(`${name.toLowerCase()}.pas`)) return null;
  if (!path && comesWithFpc(name)) refuse("unsupported", `the unit ${name} is not supported`, span);
  const where = `there is no ${names.join(" or ")} in ${folders.join(", ")}`;
  return refuse("unit-not-found", `cannot find the unit ${name}: ${where}; add its folder with -Fu`, span);
}

function afterTheirInterfaces(units: readonly Unit[]): Lexer[] {
  const interfaceUses = ({ imports }: Unit): Import<Unit>[] =>
    imports.flatMap(({ use, unit }) => (use.inInterface ? { ...use, module: unit } : []));
  return importsFirst(units, interfaceUses, (circle, span) =>
    refuse("circular-units", `${circle.join(" uses ")}; move one of these uses to the implementation`, span),
  ).map(({ lexer }) => lexer);
}
