/** {$I file}, {$I %FACT%}, and the directives that add to search paths. */
import { refuse } from "../../../../languages/kit/diagnostics.ts";
import { findFile, folderOf, joinPath, nameOf } from "../../shared/reading/files.ts";
import { textOfBytes } from "../../shared/reading/utf8.ts";
import { buildFact } from "./build-facts.ts";
import type { Directive } from "./directives.ts";
import type { Lexer } from "./lexer.ts";

const currentPath = (lexer: Lexer): string => lexer.currentFile.path;

export function include(lexer: Lexer, { argument, span }: Directive): void {
  const [, quoted, bare] = /^(?:'([^']*)'|(\S*))/.exec(textOfBytes(argument)) ?? [];
  const written = quoted ?? bare;
  if (!written) refuse("directive", "{$include} needs the name of a file", span);
  if (written.startsWith("%")) {
    lexer.tokens.push(buildFact(lexer, written.replaceAll("%", "").toUpperCase(), span));
    return;
  }
  const name = written.replace(/^\*(?=\.)/, nameOf(lexer.file.path).replace(/\.\w+$/, ""));
  const names = nameOf(name).includes(".") ? [name] : [name, `${name}.inc`, `${name}.pp`, `${name}.pas`];
  const folders = [...new Set([folderOf(currentPath(lexer)), ...lexer.includePaths, folderOf(lexer.file.path), "."])];
  const file = findFile(lexer.setting, lexer.file.fromRuntime, folders, names);
  if (!file)
    refuse("include-not-found", `cannot find "${name}" in ${folders.join(", ")}; add its folder with -Fi`, span);
  lexer.include(file, span);
}

export function addPaths(lexer: Lexer, paths: string[], { argument }: Directive): void {
  const written = textOfBytes(argument).replaceAll("'", "").split(";");
  paths.push(...written.map((path) => joinPath(folderOf(currentPath(lexer)), path.trim())));
}
