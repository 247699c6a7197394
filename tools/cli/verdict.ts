/** How `verify`, `prove`, `test` and `fuzz` end: success means that something was checked, and held. */
import { Refusal } from "../../languages/kit/diagnostics.ts";
import { PluginFault } from "../../passes/driver/errors.ts";
import type { Conclusion } from "../../properties/verify/conclusion.ts";
import type { Check } from "./junit.ts";

export interface VerdictFlags {
  readonly json?: boolean;
  readonly junit?: string;
  readonly allowInconclusive?: boolean;
}

export interface Result {
  readonly ok: boolean;
  /** A pass is blamed, or a program is refused or does the wrong thing. */
  readonly hasFailed: boolean;
  /** A stage is wrong, but no one pass can be blamed. That is not merely inconclusive, so no flag excuses it. */
  readonly hasSuspects: boolean;
}

export const resultOf = ({ ok, blamed, suspects }: Conclusion): Result => ({
  ok,
  hasFailed: blamed !== null,
  hasSuspects: suspects.length > 0,
});

export const accusation = ({ blamed, suspects }: Pick<Conclusion, "blamed" | "suspects">): string =>
  blamed === null ? `One of ${suspects.join(", ")} is at fault` : `${blamed} is at fault`;

/** Writes the JUnit report if one is asked for, and gives the exit status. */
export async function finish(
  suite: string,
  result: Result,
  checks: readonly Check[],
  flags: VerdictFlags,
): Promise<number> {
  const { junit, allowInconclusive = false } = flags;
  if (junit !== undefined) (await import("./junit.ts")).writeJUnit(junit, suite, checks, allowInconclusive);
  if (result.hasFailed) return 1;
  return result.ok || (allowInconclusive && !result.hasSuspects) ? 0 : 3;
}

/** A refusal ends a command before it has a report, and the one from an earlier run must not stand in for that. */
export async function reportingRefusal(
  suite: string,
  flags: VerdictFlags,
  command: () => Promise<number>,
): Promise<number> {
  try {
    return await command();
  } catch (error) {
    if (error instanceof Refusal || error instanceof PluginFault) {
      const result = { ok: false, hasFailed: true, hasSuspects: false };
      await finish(suite, result, [{ name: "accepted", status: "failed", detail: error.message }], flags);
    }
    throw error;
  }
}
