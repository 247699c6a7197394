import type { Binding, Counterexample } from "./counterexample.ts";

/** Of each list. The JSON has them all. */
const mostShown = 12;

const abridged = (items: readonly string[]): readonly string[] =>
  items.length > mostShown ? [...items.slice(0, mostShown - 1), `and ${items.length - mostShown + 1} more`] : items;

const listed = (bindings: readonly Binding[]): string =>
  abridged(bindings.map(({ name, value }) => `${name} = ${value}`)).join(", ");

/** A label and a line for each part, but for the place. */
export function counterexampleRows({ memory, calls, before, after, ...rest }: Counterexample): string[][] {
  const answers = calls.map(({ callee, result, writes }) => {
    const deeds = [...(writes.length > 0 ? [`sets ${listed(writes)}`] : []), ...(result ? [`returns ${result}`] : [])];
    return deeds.length > 0 ? `${callee}, which ${deeds.join(" and ")}` : callee;
  });
  return [
    ...(rest.arguments.length > 0 ? [["arguments", listed(rest.arguments)]] : []),
    ...(memory.length > 0 ? [["memory", `${listed(memory)}; the rest is zero`]] : []),
    ...abridged(answers).map((answer) => ["both call", answer]),
    ["before", before],
    ["after", after],
  ];
}
