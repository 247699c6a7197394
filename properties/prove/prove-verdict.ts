/** The verdict on one routine: a proof if there is one, and else a counterexample if one can be found. */
import { sameCode } from "../invariants/same-code.ts";
import { align } from "./align/index.ts";
import type { RoutineVerdict } from "./prove-report.ts";
import { proveRoutine } from "./prove-routine.ts";
import { haveSameSignature, isData, type Versions } from "./prove-versions.ts";
import { type Counterexample, refute, type Suspicion } from "./replay/index.ts";
import { alignedLayout } from "./replay/layout.ts";
import type { Solver } from "./solver.ts";
import { suspectScenarios } from "./suspects.ts";

/** Most faults show in this many runs, which take less time than one hard question to the solver. */
const firstScenarios = 50;

export function verdictOn(versions: Versions, name: string, solver: Solver): RoutineVerdict {
  const { before, after, context } = versions;
  const unknown = (reason: string): RoutineVerdict => ({ name, status: "unknown", reason });
  const [old, now] = [before.definitions.get(name), after.definitions.get(name)];
  if (isData(old) || isData(now)) return unknown(`this static data has been ${now ? "changed" : "removed"}`);
  if (!old || !now) return unknown(`it has been ${now ? "added" : "removed"}, so there is nothing to compare`);
  if (sameCode(old, now)) return { name, status: "unchanged" };

  const [first, second] = [before.lift(old), after.lift(now)];
  if (first.kind === "unliftable") return unknown(first.reason);
  const claim = second.kind === "lifted" ? { before: first.routine, after: second.routine, context } : undefined;
  if (claim && !haveSameSignature(claim.before, claim.after))
    return unknown("the types of its parameters or its result have changed");
  const suspicion = (): Suspicion => versions.suspicionOf(first.routine, old, now);
  let glance: { readonly found?: Counterexample } | undefined;
  const isPlainlyWrong = (): boolean => {
    glance ??= { found: refute(suspicion(), firstScenarios) };
    return glance.found !== undefined;
  };
  const proof = claim ? proveRoutine(claim, solver, isPlainlyWrong) : second;
  if (!("reason" in proof)) return { name, status: "proved" };

  const counterexample =
    glance?.found ??
    refute({
      ...suspicion(),
      guesses(addresses) {
        const aligned = claim && align(claim);
        return aligned ? suspectScenarios(aligned, alignedLayout(addresses, claim, aligned), solver) : [];
      },
    });
  return counterexample ? { name, status: "refuted", counterexample } : unknown(proof.reason);
}
