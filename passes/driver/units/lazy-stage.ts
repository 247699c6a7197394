/**
 * A program whose definitions go through the passes only when they are asked for. Each comes out as it would if the
 * whole program went through in order.
 */
import { type Node, walkersFor } from "../../../languages/kit/node.ts";
import type { Summaries } from "../pass.ts";
import { attempt, type Definition, definitionsOf, type Streaming, withDefinitions } from "../run-passes.ts";
import type { Setting } from "../setting.ts";

/** Where a definition is in the whole program: its index, then its index among what a pass made of it, and so on. */
type Position = readonly number[];

interface Entry {
  readonly definition: Definition;
  readonly position: Position;
}

export interface LazyStage {
  /** The program without its definitions. */
  readonly tables: Node;
  find(symbol: string): Definition | undefined;
  entry(symbol: string): Entry | undefined;
}

const [first, last]: Position[] = [[-Infinity], [Infinity]];

function precedes(a: Position, b: Position): boolean {
  const differing = a.findIndex((index, level) => index !== b[level]);
  return differing >= 0 && a[differing] < b[differing];
}

const symbolOf = (definition: Definition): string => (definition.routine ?? definition).name ?? "";

const stageOf = (tables: Node, entry: LazyStage["entry"]): LazyStage => ({
  tables: withDefinitions(tables, []),
  entry,
  find: (symbol) => entry(symbol)?.definition,
});

export function firstStage(program: Node): LazyStage {
  const entries = definitionsOf(program).map((definition, index) => ({ definition, position: [index] }));
  const known = new Map(entries.map((entry) => [symbolOf(entry.definition), entry]));
  return stageOf(program, (symbol) => known.get(symbol));
}

/** What a pass makes of its own accord, such as a literal, is known by the time that the code which names it is. */
export function nextStage(before: LazyStage, pass: Streaming, setting: Setting): LazyStage {
  /** That of the definition which is being mapped. */
  let current = first;
  let hasSummaries = false;

  function newSummaries<Summary>(kind?: "pool"): Summaries<Summary> {
    if (kind === "pool") return new Map();
    hasSummaries = true;
    const notes = new Map<string, { summary: Summary; position: Position }>();
    return {
      set: (symbol, summary) => void notes.set(symbol, { summary, position: current }),
      get(symbol) {
        const note = notes.get(symbol);
        return note && !precedes(current, note.position) ? note.summary : undefined;
      },
    };
  }

  const started = attempt(pass, undefined, () => pass.start(before.tables, setting, newSummaries));
  const known = new Map(
    definitionsOf(started.tables).map((definition): [string, Entry] => [
      symbolOf(definition),
      { definition, position: last },
    ]),
  );

  /** The pass may look up the summary of any earlier definition that this one names. */
  function summariseEarlier({ definition, position }: Entry): void {
    walkersFor<Definition>(pass.from.traversal).forEachNode(definition, ({ name }) => {
      const named = name === undefined ? undefined : before.entry(name);
      if (named && precedes(named.position, position)) entry(symbolOf(named.definition));
    });
  }

  function map(input: Entry): void {
    if (hasSummaries) summariseEarlier(input);
    current = input.position;
    const outputs = attempt(pass, undefined, () => started.map(input.definition));
    outputs.forEach((definition, index) => {
      const symbol = symbolOf(definition);
      // A pooled constant comes before all its uses, whichever of them made it.
      const isPooled = definition.kind === "Data" && symbol !== symbolOf(input.definition);
      known.set(symbol, { definition, position: isPooled ? first : [...input.position, index] });
    });
  }

  function entry(symbol: string): Entry | undefined {
    const input = known.has(symbol) ? undefined : before.entry(symbol);
    if (input) map(input);
    return known.get(symbol);
  }

  return stageOf(started.tables, entry);
}
