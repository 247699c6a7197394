/** How much reading accepts. Past these, a program is refused at once instead of exhausting the stack or the memory. */
import { refuse } from "../../../../languages/kit/diagnostics.ts";

export const limits = {
  /** All the files of a program together, counting an include or a macro each time that it is used. */
  sourceBytes: 64 * 1024 * 1024,
  /** In one module, after macros are expanded. */
  tokens: 16_000_000,
  /** Includes and macros within one another. */
  includeDepth: 32,
  /** Includes and macros used by one module. */
  insertions: 100_000,
  /** Brackets, statements, types and routines within one another. */
  nesting: 1000,
  /** Operators, selectors or `else if`s in a row. */
  chain: 20_000,
  /** Specialisations of generics, each of which is first used in the one before. */
  specialisationDepth: 64,
  specialisations: 20_000,
} as const;

export function refuseOverLimit(what: string, limit: number, span: number): never {
  return refuse("limit-exceeded", `more than ${limit} ${what}`, span);
}
