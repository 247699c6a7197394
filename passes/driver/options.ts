import type { Target } from "../../languages/facts/target.ts";

export const modes = ["fpc", "objfpc", "delphi", "delphiunicode", "tp", "iso", "extendedpascal"] as const;

export type Mode = (typeof modes)[number];

export const extendedFormats = ["80-bit", "double"] as const;

export type ExtendedFormat = (typeof extendedFormats)[number];

export const frontEnds = ["pascal", "modula-2"] as const;

export type FrontEnd = (typeof frontEnds)[number];

/** The language that a source file is in, by its extension. */
export const frontEndFor = (path: string): FrontEnd => (/\.(mod|def)$/i.test(path) ? "modula-2" : "pascal");

/** Everything that decides what a compilation produces. Plain data: a snapshot stores it. */
export interface Options {
  readonly target: Target;
  /** Which passes read the source. */
  readonly frontEnd: FrontEnd;
  readonly level: 0 | 1 | 2;
  /** The optimisers to run, in order, in place of the level's. */
  readonly optimise: readonly string[] | null;
  /** Assert at run time that a string's tag and type agree. */
  readonly checked: boolean;
  readonly heapDebug: boolean;
  /** Add DWARF, for debuggers and profilers. */
  readonly debugInfo: boolean;
  /** What Extended is outside the runtime. A Double has fewer digits than fpc gives, and is much faster on wasm32. */
  readonly extended: ExtendedFormat;
  // The state in which each source file starts, as fpc's -M, -Fc, -Sh, -Cr, -Co, -Sa, -d, -Fu and -Fi set it.
  readonly mode: Mode;
  /** The number of a code page, or 0. */
  readonly codePage: number;
  readonly longStrings: boolean;
  readonly rangeChecks: boolean;
  readonly overflowChecks: boolean;
  readonly assertions: boolean;
  readonly defines: readonly string[];
  readonly unitPaths: readonly string[];
  readonly includePaths: readonly string[];
}

/** Whether every variable stays in memory, for a debugger. Otherwise `debugInfo` changes none of the code. */
export const keepsVariables = ({ debugInfo, level }: Options): boolean => debugInfo && level === 0;

export const defaultOptions: Options = {
  target: "x86_64-linux",
  frontEnd: "pascal",
  level: 2,
  optimise: null,
  checked: false,
  heapDebug: false,
  debugInfo: false,
  extended: "80-bit",
  mode: "fpc",
  codePage: 0,
  longStrings: false,
  rangeChecks: false,
  overflowChecks: false,
  assertions: false,
  defines: [],
  unitPaths: [],
  includePaths: [],
};
