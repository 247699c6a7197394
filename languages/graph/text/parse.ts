/** Reads routines and data in the notation of their listings. The language's checks are left to the caller. */
import { parseData } from "../../data/parse.ts";
import { pointerSize, type Target } from "../../facts/target.ts";
import type * as graph from "../../generated/AnyGraph.ts";
import { Padding } from "../../kit/text/padding.ts";
import type { Scanner } from "../../kit/text/scanner.ts";
import type { SpanReader } from "../../kit/text/spans.ts";
import { Cfg } from "../grammar.ts";
import { RoutineParser } from "./parse-routine.ts";
import type { Surroundings } from "./routine-scope.ts";

/** `findElsewhere` looks up a callee that the text does not define, for the types of its constant arguments. */
export function parseDefinitions(
  scanner: Scanner,
  spans: SpanReader,
  language: string,
  target: Target,
  findElsewhere: (symbol: string) => graph.Definition | undefined,
): graph.Definition[] {
  const parsed: (RoutineParser | graph.Data)[] = [];
  const padding = new Padding();
  while (!scanner.isAtEnd) {
    if (scanner.sees(/data\b/y)) parsed.push(parseData(scanner, spans, padding));
    else if (scanner.sees(/routine\b/y)) parsed.push(new RoutineParser(scanner, spans));
    else
      scanner.expected(`${parsed.at(-1) instanceof RoutineParser ? "a block's label, " : ""}\`routine\` or \`data\``);
  }

  const own = new Map(parsed.map((definition) => [definition.name, definition]));
  const surroundings: Surroundings = {
    address: pointerSize(target) === 8 ? "i64" : "i32",
    padding,
    allowsUnset: language === Cfg.name,
    parameterTypes(symbol) {
      const callee = own.get(symbol) ?? findElsewhere(symbol);
      if (callee instanceof RoutineParser) return callee.parameterTypes;
      return callee?.kind === "Routine" ? callee.parameters.map((each) => callee.registerTypes[each]) : undefined;
    },
  };
  return parsed.map((definition) =>
    definition instanceof RoutineParser ? definition.build(surroundings) : definition,
  );
}
