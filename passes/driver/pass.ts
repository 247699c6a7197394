/** The two shapes of a pass. Its languages are part of its type, so tsc rejects a route that is out of order. */
import type { Language, LanguageTypes } from "../../languages/kit/language.ts";
import type { Setting } from "./setting.ts";

export interface Explanation {
  readonly routine: string;
  readonly span: number;
  readonly text: string;
}

interface Heading<From extends LanguageTypes, To extends LanguageTypes> {
  readonly name: string;
  /** One sentence, for `nanopas passes` and the reference. */
  readonly summary: string;
  readonly from: Language<From>;
  readonly to: Language<To>;
  /**
   * True if the pass only removes forms that few programs have. A program with none of them does not take it, and unless
   * the program's tables have one, it is given only the definitions that do. So it must leave all others as they are.
   */
  readonly optional?: boolean;
  /** True if it only holds the place of a name in `--optimise`, until a plug-in of that name takes it. */
  readonly awaitsPlugin?: boolean;
  /** What it would do to a program, and why, for `show` and the explorer. */
  explain?(program: From["program"]): readonly Explanation[];
}

/** A pass that needs the whole program at once: reading and linking. */
export interface WholePass<From extends LanguageTypes, To extends LanguageTypes> extends Heading<From, To> {
  run(program: From["program"], setting: Setting): To["program"];
}

export interface Started<From extends LanguageTypes, To extends LanguageTypes> {
  /** The program's new tables. Its definitions are those that the pass adds of its own accord. */
  readonly tables: To["program"];
  /** Called once for each definition that is needed. It remembers nothing between calls, except in `Summaries`. */
  map(definition: From["definition"]): readonly To["definition"][];
}

/**
 * What a pass has noted about definitions, by symbol. The driver keeps the table, and shows a definition only the notes
 * on itself and on those before it in the program, so a result does not depend on which are compiled first. Callees come
 * before their callers, whatever their units and the order in the source, except around a cycle.
 *
 * The cache stores notes, and gives back copies. So a note is plain data (what JSON holds, Sets, Maps and bigints), is
 * never told apart by `===`, and is not changed by the definitions that read it.
 */
export interface Summaries<Summary> {
  get(symbol: string): Summary | undefined;
  set(symbol: string, summary: Summary): void;
}

/** A pool notes what a pass has defined for any routine to share, such as literals. The first to need one defines it. */
export type NewSummaries = <Summary>(kind?: "pool") => Summaries<Summary>;

/** A pass that maps one definition at a time, so that `build` can take each routine to bytes before the next. */
export interface StreamingPass<From extends LanguageTypes, To extends LanguageTypes> extends Heading<From, To> {
  /** `tables` is the program without its definitions. */
  start(tables: From["program"], setting: Setting, newSummaries: NewSummaries): Started<From, To>;
}

export type Pass<From extends LanguageTypes = LanguageTypes, To extends LanguageTypes = LanguageTypes> =
  WholePass<From, To> | StreamingPass<From, To>;

// These two only let tsc infer the languages from `from` and `to`.
export const wholePass = <From extends LanguageTypes, To extends LanguageTypes>(
  pass: WholePass<From, To>,
): WholePass<From, To> => pass;

export const streamingPass = <From extends LanguageTypes, To extends LanguageTypes>(
  pass: StreamingPass<From, To>,
): StreamingPass<From, To> => pass;
