/** Which of its arguments a routine of System reads or writes through. */
import { nameInSystem } from "../../../languages/facts/raising.ts";
import type { Argument, Expr, Relation } from "../../../languages/generated/NilChecked.ts";
import { compare, int } from "../kit/build.ts";

export interface Accesses {
  /** The positions of the pointers and variables. */
  readonly follows: readonly number[];
  /** When the call follows none of them, as when it is given a count of 0. */
  readonly idleIf?: Expr;
}

/** The call is idle if the argument at a position stands in a relation to 0. */
type Rule = readonly [names: string, follows: readonly number[], idleIf?: readonly [position: number, Relation]];

/** A routine that is not listed follows its by-reference arguments, and no pointer that may be nil. */
const rules: readonly Rule[] = [
  ["Move CompareByte CompareChar CompareWord CompareDWord", [0, 1], [2, "le"]],
  ["FillChar FillByte FillWord FillDWord FillQWord ArrayFrom DecodeUtf8", [0], [1, "le"]],
  ["IndexByte IndexChar IndexWord IndexDWord", [0], [1, "eq"]],
  // The last argument is an open array's high bound.
  ["AnsiFromChars UnicodeFromChars CharsFromAnsi CharsFromUnicode", [0], [2, "lt"]],
  ["ObjectDestroying ObjectDestroyed MemSize RTLEventSetEvent RTLEventResetEvent RTLEventWaitFor RTLEventDestroy", [0]],
  ["BlankInstance", [0, 1]],
  ["EncodeUtf8", [1]],
  // The buffer is for the operating system, which answers nil with an I/O error.
  ["BlockRead BlockWrite", [0, 3]],
  ["SetTextBuf ReadTyped WriteTyped", [0]],
];

const rulesByName = new Map(rules.flatMap((rule) => rule[0].split(" ").map((name) => [name, rule])));

export function accessesOf(symbol: string, args: readonly Argument[]): Accesses {
  const rule = rulesByName.get(nameInSystem(symbol) ?? "");
  if (!rule) return { follows: args.flatMap(({ kind }, position) => (kind === "ByRef" ? [position] : [])) };
  const [, follows, idleIf] = rule;
  const count = idleIf && args[idleIf[0]];
  if (!idleIf || count?.kind !== "ByValue") return { follows };
  return { follows, idleIf: compare(idleIf[1], count.value, int(0, count.value.type)) };
}
