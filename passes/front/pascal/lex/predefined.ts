/** The conditional symbols that a module starts with: fpc 3.2.2's for the target, and our own. */
import { targetFacts } from "../../../../languages/facts/target.ts";
import { words } from "../../../../languages/kit/words.ts";
import type { Options } from "../../../driver/options.ts";

const everywhere = words(`
  NANOPAS FPC VER3 VER3_2 VER3_2_2 CONSOLE ENDIAN_LITTLE FPC_LITTLE_ENDIAN
  FPC_HAS_TYPE_SINGLE FPC_HAS_TYPE_DOUBLE FPC_HAS_CONSTREF FPC_HAS_UNICODESTRING FPC_HAS_CPSTRING
  FPC_WIDESTRING_EQUAL_UNICODESTRING`);

const features = words(`
  HEAP INITFINAL EXITCODE ANSISTRINGS WIDESTRINGS UNICODESTRINGS TEXTIO CONSOLEIO FILEIO RANDOM DYNARRAYS COMMANDARGS`);

export const versionMacros = { FPC_VERSION: "3", FPC_RELEASE: "2", FPC_PATCH: "2", FPC_FULLVERSION: "30202" };

/** By name in upper case; a symbol that is only defined has no text. */
export type Symbols = Map<string, string | null>;

export function predefinedSymbols(options: Options, fromRuntime: boolean): Symbols {
  const { defines, hasThreads } = targetFacts[options.target];
  const ofRuntime = options.heapDebug ? ["HEAPDEBUG"] : [];
  const ofReals = options.extended === "80-bit" ? ["FPC_HAS_TYPE_EXTENDED"] : [];
  const names = [
    ...everywhere,
    ...ofReals,
    ...features.map((name) => `FPC_HAS_FEATURE_${name}`),
    ...defines,
    ...(hasThreads ? ["FPC_HAS_FEATURE_THREADING"] : []),
  ];
  const symbols: Symbols = new Map(Object.entries(versionMacros));
  for (const definition of [...names, ...(fromRuntime ? ofRuntime : options.defines)]) {
    const [name, text] = definition.split(":=");
    symbols.set(name.toUpperCase(), text ?? null);
  }
  return symbols;
}
