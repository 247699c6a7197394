/** What verification found, in a line. It is green only if every stage was checked, and holds. */

import type { Target } from "../../../languages/facts/target.ts";
import { conclude, decisive, isAtFault, type PassVerdict } from "../../../properties/verify/conclusion.ts";
import { executableFormats } from "../../executables.ts";

export interface Badge {
  /** `partial` says that all holds which a browser can check. */
  readonly tone: "busy" | "good" | "partial" | "open" | "bad";
  readonly text: string;
  /** Why no more can be said. */
  readonly reason?: string;
  /** The position of the pass that it is about. */
  readonly at?: number;
}

/** `plantedIn` is the pass that has a mutant, if any. */
export function badgeFor(verdicts: readonly PassVerdict[], target: Target, plantedIn: string | null): Badge {
  const { ok, blamed, suspects } = conclude(verdicts);
  const agreeing = verdicts.filter(({ status }) => status === "agrees").length;
  const agreement = agreeing === 1 ? "1 stage agrees" : `${agreeing} stages agree`;
  if (ok && plantedIn === null) return { tone: "good", text: agreeing === 1 ? agreement : `All ${agreement}` };
  if (ok) return { tone: "open", text: agreement, reason: "this program does not show the fault" };

  const first = decisive(verdicts);
  if (!first) return { tone: "open", text: "Not verified", reason: "no stage can be run" };
  const at = verdicts.indexOf(first);
  if (isAtFault(first)) return { tone: "bad", text: `${blamed ?? `One of ${suspects.join(", ")}`} is at fault`, at };
  if (agreeing === 0) return { tone: "open", text: "Not verified", reason: first.detail, at };

  const unchecked = verdicts.filter(({ status }) => status === "inconclusive");
  const planted = unchecked.find(({ name }) => name === plantedIn);
  if (planted) {
    const text = `${planted.name} has the fault, but is not checked`;
    return { tone: "open", text, reason: planted.detail, at: verdicts.indexOf(planted) };
  }
  const lacksOnlyExecutable = !executableFormats[target].runsInBrowser && at === verdicts.length - 1;
  return {
    tone: lacksOnlyExecutable && plantedIn === null ? "partial" : "open",
    text: `${agreement}; ${unchecked.length === 1 ? first.name : unchecked.length} not checked`,
    reason: first.detail,
    at,
  };
}
