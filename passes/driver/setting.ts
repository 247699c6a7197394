import type { Node } from "../../languages/kit/node.ts";
import type { SourceFile } from "../../languages/kit/sources.ts";
import type { BodyLog } from "./cache/body-log.ts";
import type { Options } from "./options.ts";
import type { Remarks } from "./remarks.ts";
import type { TableName } from "./units/summariser.ts";

/** How reading gets at files, so that the compiler itself needs no file system. Paths use `/`. */
export interface Files {
  /** A file's bytes, one character each, or undefined if there is no such file. */
  read(path: string): string | undefined;
  /** The names in a folder; none if there is no such folder. */
  list(folder: string): readonly string[];
  /** A variable of the environment, for {$I %NAME%}. Without this, none is set. */
  variable?(name: string): string | undefined;
  /** Where relative paths start, so that a debugger can find the sources. */
  folder?(): string;
}

/** The runtime, as passes see it. */
export interface Library {
  /** Its sources: a unit is `NAME.pas` in the folder `.`, in lower case. */
  readonly files: Files;
  /** What a summariser wrote about a symbol, which starts with the name of its unit. */
  summary<Summary>(table: TableName<Summary>, symbol: string): Summary | undefined;
  /** A definition in the language that the target's last pass, the linker, takes. */
  linkable(name: string): Node | undefined;
}

/** What a pass may know besides the program. */
export interface Setting {
  readonly options: Options;
  readonly files: Files;
  readonly library: Library;
  /** For {$I %DATE%} and its kin. */
  readonly startedAt: Date;
  /** True if the main file is one of the runtime's units, and not a program. */
  readonly isRuntime: boolean;
  /** True for routines alone, which may name symbols that nothing defines. Those are missed only when it is run. */
  readonly isPartial?: boolean;
  /** `lex` adds each file that it reads, so that diagnostics can quote it even when `lex` refuses. */
  readonly sources: SourceFile[];
  /** The front end fills these in. A program that was not read from its source has none, and so gets no warnings. */
  readonly remarks?: Remarks;
  /** Only a build with the cache gives this, and only to `elaborate`. */
  readonly bodies?: BodyLog;
}
