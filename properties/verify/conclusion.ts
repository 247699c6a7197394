/** What the verdicts on a program's stages come to. */
import type { Verdict } from "./judge.ts";

export interface PassVerdict extends Verdict {
  readonly name: string;
  /** Present on a fault if the stage before did not agree: the passes since the last that did, this one included. */
  readonly suspects?: readonly string[];
}

export interface Conclusion {
  /** Every stage that can be run was checked, and agrees. */
  readonly ok: boolean;
  readonly blamed: string | null;
  /** Where a stage is at fault but no one pass can be blamed, the passes that may be. */
  readonly suspects: readonly string[];
}

export const isAtFault = ({ status }: Verdict): boolean =>
  status === "differs" || status === "diverges" || status === "invalid";

export function conclude(passes: readonly PassVerdict[]): Conclusion {
  const fault = passes.find(isAtFault);
  const runnable = passes.filter(({ status }) => status !== "not-runnable");
  return {
    ok: runnable.length > 0 && runnable.every(({ status }) => status === "agrees"),
    blamed: fault && !fault.suspects ? fault.name : null,
    suspects: fault?.suspects ?? [],
  };
}

/** The verdict that decides the conclusion: the fault, or else the first that is inconclusive. */
export const decisive = (passes: readonly PassVerdict[]): PassVerdict | undefined =>
  passes.find(isAtFault) ?? passes.find(({ status }) => status === "inconclusive");
