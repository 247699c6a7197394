/** Runs the reading stage on files held in memory, with a runtime of two tiny units. */
import * as source from "../../../../languages/generated/Source.ts";
import { formatDiagnostic, Refusal } from "../../../../languages/kit/diagnostics.ts";
import { defaultOptions, type Options } from "../../../driver/options.ts";
import type { Files, Setting } from "../../../driver/setting.ts";
import { decodeLiterals } from "../decode-literals.ts";
import { lex } from "../lex.ts";
import { parse } from "../parse.ts";

/** The text of main.pas, or several files by path. */
export type Texts = string | Readonly<Record<string, string>>;

function inMemory(texts: Readonly<Record<string, string>>): Files {
  return {
    read: (path) => texts[path],
    list(folder) {
      const prefix = folder === "." ? "" : folder.replace(/\/?$/, "/");
      const below = Object.keys(texts).filter((path) => path.startsWith(prefix));
      return below.map((path) => path.slice(prefix.length).split("/")[0]);
    },
  };
}

const runtime = inMemory({
  "system.pas": "unit System; interface {$ifopt R+} const Checks = 1; {$endif} implementation var Hidden: Byte; end.",
  "strings.pas": "unit Strings; interface implementation end.",
});

export function settingFor(texts: Texts, options: Partial<Options> = {}): Setting {
  return {
    options: { ...defaultOptions, ...options },
    files: inMemory(typeof texts === "string" ? { "main.pas": texts } : texts),
    library: { files: runtime, summary: () => undefined, linkable: () => undefined },
    startedAt: new Date(2001, 1, 3, 4, 5, 6),
    isRuntime: false,
    sources: [],
  };
}

export const tokensIn = (setting: Setting) => lex.run(source.Program("main.pas"), setting);

export const syntaxIn = (setting: Setting) => parse.run(tokensIn(setting), setting);

export const decodedIn = (setting: Setting) => decodeLiterals.run(syntaxIn(setting), setting);

/** The first line of the diagnostic, or "accepted". */
export function refusalOf(texts: Texts, options: Partial<Options> = {}): string {
  const setting = settingFor(texts, options);
  try {
    decodedIn(setting);
    return "accepted";
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return formatDiagnostic(error.diagnostics[0], setting.sources).split("\n")[0];
  }
}
