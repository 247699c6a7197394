/** What a plug-in may ask of the random programs that test it. */

export const scalarTypeNames = [
  ...["ShortInt", "SmallInt", "LongInt", "Int64", "Byte", "Word", "LongWord", "QWord", "Boolean"],
] as const;

export type ScalarTypeName = (typeof scalarTypeNames)[number];

/** Writes pieces of Pascal that fit one point of a random program. All chance must come from it, so that seeds replay. */
export interface ProgramWriter {
  /** From `low` to `high`, which are less than 2^32 apart. */
  between(low: number, high: number): number;
  pick<T>(choices: readonly T[]): T;
  /** A literal of the type, often at an edge. */
  constant(type: ScalarTypeName): string;
  /** An expression that is not a constant, changes nothing and cannot fail. */
  expression(type: ScalarTypeName): string;
  /** A place that may be assigned to. */
  target(type: ScalarTypeName): string;
  /** Declares a variable of any type, which nothing else uses. It has no value yet. */
  variable(type: string): string;
  /** A few statements, each with its semicolon, which always run to their end. */
  statements(): string;
}

/** Something for random programs to contain. A rule that does not apply where it is tried gives nothing. */
export interface PluginFeature {
  /** An expression whose value fits the type. It must not be a constant, change anything or fail. */
  expression?(writer: ProgramWriter, type: ScalarTypeName): string | undefined;
  /** Statements that end, and do nothing undefined. They may write. */
  statement?(writer: ProgramWriter): string | undefined;
}

export interface ProgramRequests {
  /** Integers for random programs to use often, with their neighbours. */
  readonly constants?: readonly (number | bigint | string)[];
  /** What every random program is to have: features of one's own, and built-in ones by name. */
  readonly features?: readonly (PluginFeature | string)[];
}
