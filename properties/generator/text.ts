/** Lays out Pascal compactly, a statement to a line. */
import type { Printed } from "./type.ts";

export type Lines = readonly string[];

export const indented = (lines: Lines): Lines => lines.map((line) => `  ${line}`);

/** An expression without the parentheses around the whole of it. No literal of ours holds a parenthesis. */
export function bare(expression: string): string {
  if (!expression.startsWith("(")) return expression;
  let open = 0;
  const closing = expression.split("").findIndex((character) => {
    open += character === "(" ? 1 : character === ")" ? -1 : 0;
    return open === 0;
  });
  return closing === expression.length - 1 ? expression.slice(1, -1) : expression;
}

export const assignment = (target: string, value: string): string => `${target} := ${bare(value)};`;

export const applied = (name: string, ...args: string[]): string => `${name}(${args.map(bare).join(", ")})`;

export const performed = (name: string, ...args: string[]): string => `${applied(name, ...args)};`;

/** A statement that can follow `then` without taking a later `else` for its own. */
const isSimple = (body: Lines): boolean => body.length === 1 && !/^(if|for|while|with|\{)/.test(body[0]);

/** A head such as `while c do`, and its body. */
export const under = (head: string, body: Lines): Lines =>
  isSimple(body) ? [`${head} ${body[0]}`] : [`${head} begin`, ...indented(body), "end;"];

export function branch(condition: string, whenTrue: Lines, whenFalse: Lines = []): Lines {
  const first = under(`if ${bare(condition)} then`, whenTrue);
  if (whenFalse.length === 0) return first;
  return [...first.slice(0, -1), ...under(`${first[first.length - 1].slice(0, -1)} else`, whenFalse)];
}

const spaced = (items: readonly string[]): string => items.map(bare).join(", ' ', ");

function written(printed: readonly Printed[], write: (items: string[]) => Lines): Lines {
  const statements = printed.flatMap((each) => (typeof each === "string" ? [] : [each.statement]));
  return [...statements, ...write(printed.filter((each) => typeof each === "string"))];
}

export const writeLine = (printed: readonly Printed[]): Lines =>
  written(printed, (items) => [`WriteLn(${spaced(items)});`]);

/** A loop, on one line, that writes something in each round. */
export function writeEach(head: string, printed: readonly Printed[]): Printed {
  const body = written(printed, (items) => (items.length > 0 ? [`Write(${spaced(items)}, ',');`] : []));
  return { statement: body.length === 1 ? `${head} ${body[0]}` : `${head} begin ${body.join(" ")} end;` };
}
