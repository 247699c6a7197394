/** The golden programs get these warnings and no others. Each is true, and the program does it on purpose. */
import { expect } from "vitest";
import { positionOf } from "../languages/kit/sources.ts";
import { type Compilation, warningsOf } from "../tools/index.ts";

const unset = (...lines: number[]): string[] => lines.map((line) => `${line}: uninitialised`);

const expected: Readonly<Record<string, readonly string[]>> = {
  "classes/enumerators.pas": unset(78),
  "dialect/names_and_links.pas": ["56: unreachable"],
  "language/integer_typing.pas": ["24: constant-comparison", "24: constant-comparison"],
  "modula2-language/noreturn.mod": unset(6),
};

/** `name` is the program's group and file. */
export function expectWarnings(name: string, typed: Compilation): void {
  const { sources } = typed.plan.setting;
  const found = warningsOf(typed).map(({ code, span }) => `${positionOf(sources, span)?.line}: ${code}`);
  expect(found, `the warnings of ${name}`).toEqual(expected[name] ?? []);
}
