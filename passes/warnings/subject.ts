/** What the analyses know of the program around a routine. */
import type { Types } from "../../languages/facts/representation.ts";
import { fileOf, type SourceFile } from "../../languages/kit/sources.ts";
import type { Remarks } from "../driver/remarks.ts";

export interface Subject {
  readonly types: Types;
  readonly sources: readonly SourceFile[];
  readonly remarks: Remarks;
}

const token = /&?(\w+|[<>=#]+|\S)/y;

/**
 * The token that the user wrote at a span. `Typed` does not say whether a constant had a name, or whether the compiler
 * made up a variable or a comparison, but this does.
 */
export function writtenAt({ sources }: Subject, span: number): string {
  const file = fileOf(sources, span);
  if (!file) return "";
  token.lastIndex = span - file.start;
  return token.exec(file.text)?.[1] ?? "";
}

/** Whether a routine is declared `noreturn`, by the program or by System. */
export const isNoReturn = ({ remarks }: Subject, symbol: string): boolean =>
  remarks.noReturn.has(symbol) || symbol === "System.Halt" || symbol === "System.RunError" || symbol === "System.Fail";
