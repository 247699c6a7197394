/** A program whose definitions go through the passes only when they are asked for. */
import type { Node } from "../../languages/generator/node.ts";
import type { RuntimeIn } from "../../languages/meaning/outcome.ts";
import type { Setting } from "../framework/setting.ts";
import { attempt, type Definition, definitionsOf, type Streaming, withDefinitions } from "./run-passes.ts";

export type LazyStage = RuntimeIn<Node, Definition>;

const entriesOf = (definitions: readonly Definition[]): [string | undefined, Definition][] =>
  definitions.map((definition) => [(definition.routine ?? definition).name, definition]);

export function firstStage(program: Node): LazyStage {
  const known = new Map(entriesOf(definitionsOf(program)));
  return { tables: withDefinitions(program, []), find: (symbol) => known.get(symbol) };
}

/** What a pass makes of its own accord, such as a literal, is known by the time that the code which names it is. */
export function nextStage(before: LazyStage, pass: Streaming, setting: Setting): LazyStage {
  const started = attempt(pass, undefined, () => pass.start(before.tables, setting));
  const known = new Map(entriesOf(definitionsOf(started.tables)));
  return {
    tables: withDefinitions(started.tables, []),
    find(symbol) {
      const input = known.has(symbol) ? undefined : before.find(symbol);
      const outputs = input ? attempt(pass, undefined, () => started.map(input)) : [];
      for (const [name, definition] of entriesOf(outputs)) known.set(name, definition);
      return known.get(symbol);
    },
  };
}
