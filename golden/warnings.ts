/** The golden programs get these warnings and no others. Each is true: the program does it on purpose, or relies on a zero. */
import { expect } from "vitest";
import { positionOf } from "../languages/kit/sources.ts";
import { type Compilation, warningsOf } from "../tools/index.ts";

const unset = (...lines: number[]): string[] => lines.map((line) => `${line}: uninitialised`);

const expected: Readonly<Record<string, readonly string[]>> = {
  "classes/enumerators.pas": unset(78),
  "classes/receivers_and_clean_ups.pas": unset(35),
  "dialect/names_and_links.pas": ["56: unreachable"],
  "dialect/raw_memory.pas": unset(25),
  "errors/nil_faults.pas": unset(67, 76, 79, 84, 87),
  "language/class_methods_without_instances.pas": unset(29),
  "language/integer_typing.pas": ["24: constant-comparison", "24: constant-comparison"],
  "modula2-language/noreturn.mod": unset(6),
  "regressions/test-with-spilled-operand.pas": unset(8, 8, 8),
  "stress/nil_access.pas": unset(9),
  "stress/spin_wait_on_variable.pas": unset(25),
  "stress/threads_never_waited_for.pas": unset(17),
};

/** `name` is the program's group and file. */
export function expectWarnings(name: string, typed: Compilation): void {
  const { sources } = typed.plan.setting;
  const found = warningsOf(typed).map(({ code, span }) => `${positionOf(sources, span)?.line}: ${code}`);
  expect(found, `the warnings of ${name}`).toEqual(expected[name] ?? []);
}
