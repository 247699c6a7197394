/** Cuts down a program on which a pass is blamed, keeping the blame. */

import { Refusal } from "../../languages/kit/diagnostics.ts";
import type { Outcome } from "../../languages/machine/outcome.ts";
import { Compilation } from "../../passes/driver/compilation.ts";
import { PassCrash, WrongCall } from "../../passes/driver/errors.ts";
import { bytesOfText } from "../../passes/front/shared/reading/utf8.ts";
import { isAtFault, type PassVerdict } from "../verify/conclusion.ts";
import type { Harness } from "../verify/evaluate.ts";
import type { Verdict } from "../verify/judge.ts";
import type { Observer } from "../verify/verifier.ts";
import { faultAtStep, judgePasses } from "../verify/verify.ts";
import { reduceModula } from "./modula.ts";
import { reduce, startReduction } from "./reduction.ts";
import { reduceStage } from "./stages/reduce-stage.ts";
import { asListing, type StoredFormat, storedFormats } from "./stages/stored.ts";

/** A program, and the evidence against a pass. */
export interface Failure {
  readonly program: string;
  readonly verdict: PassVerdict;
  /** The reference run, and the run after the pass, if they took place. */
  readonly expected?: Outcome;
  readonly actual?: Outcome;
}

export interface ShrinkLimits {
  /** After this, the smallest program so far is the answer. */
  readonly seconds?: number;
  readonly onProgress?: (program: string) => void;
  /** How to give back a program that is past its source: as text, which is the default, or as a snapshot. */
  readonly format?: StoredFormat;
}

export const fromBytes = (bytes: string): string =>
  new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));

export function pathOf({ program }: Compilation): string {
  if ("path" in program && typeof program.path === "string") return program.path;
  throw new WrongCall("this program is past its source");
}

/** The same route and files, with other text in the main file. */
export function withText(start: Compilation, text: string): Compilation {
  const { setting } = start.plan;
  const [path, bytes] = [pathOf(start), bytesOfText(text)];
  const files = {
    list: setting.files.list,
    read: (name: string): string | undefined => (name === path ? bytes : setting.files.read(name)),
  };
  return Compilation.ofSource({ ...start.plan, setting: { ...setting, files, sources: [], remarks: undefined } }, path);
}

interface Finding extends Omit<Failure, "program"> {
  readonly start: Compilation;
  readonly step: number;
  /** Whether the reference run was cut short. */
  readonly isCut: boolean;
  /** Those of the reference run. */
  readonly operations: number;
}

function examine(start: Compilation, harness: Harness): Finding | undefined {
  const outcomes = new Map<number, Outcome>();
  const verdicts = new Map<number, PassVerdict>();
  const observe: Observer = ({ done }, outcome) => outcome && outcomes.set(done - 1, outcome);
  for (const { verdict, before = start } of judgePasses(start, harness, observe)) verdicts.set(before.done, verdict);
  const fault = [...verdicts].find(([, verdict]) => isAtFault(verdict));
  if (!fault) return undefined;
  const [step, verdict] = fault;
  const [reference] = outcomes.values();
  const expected = [...outcomes].find(([index]) => verdicts.get(index)?.status === "agrees")?.[1];
  const [isCut, operations] = [reference?.ending.kind === "inconclusive", reference?.operations ?? 0];
  return { start, verdict, step, isCut, operations, expected, actual: outcomes.get(step) };
}

/** A candidate that is refused, or that crashes some other pass, is of no use. */
export function unlessRejected(test: () => boolean): boolean {
  try {
    return test();
  } catch (error) {
    if (error instanceof Refusal || error instanceof PassCrash) return false;
    throw error;
  }
}

const reducePascal: typeof reduceModula = (path, setting, passes, isLate) => {
  const first = startReduction(path, setting);
  return passes(first.text) ? reduce(first, passes, isLate) : undefined;
};

const reducers = { pascal: reducePascal, "modula-2": reduceModula };

export function reduceSource(
  start: Compilation,
  passes: (candidate: Compilation) => boolean,
  isLate: () => boolean,
): Compilation | undefined {
  const { setting } = start.plan;
  const reducer = reducers[setting.options.frontEnd];
  const text = reducer(pathOf(start), setting, (candidate) => passes(withText(start, candidate)), isLate);
  return text === undefined ? undefined : withText(start, text);
}

export const sourceOf = (start: Compilation): string => fromBytes(start.plan.setting.files.read(pathOf(start)) ?? "");

/** Gives nothing if no pass is blamed. */
export function shrink(
  start: Compilation,
  harness: Harness,
  { seconds = 300, onProgress, format = "text" }: ShrinkLimits = {},
): Failure | undefined {
  const deadline = performance.now() + 1000 * seconds;
  const isSource = start.done === 0;
  const textOf = isSource ? sourceOf : storedFormats[format];
  const failureOf = ({ start, verdict, expected, actual }: Finding, program: string = textOf(start)): Failure => ({
    program,
    verdict,
    expected,
    actual,
  });
  const original = examine(start, harness);
  if (!original) return undefined;
  // A fault in reading leaves no tree to edit.
  if (isSource && ["lex", "parse"].includes(original.verdict.name)) return failureOf(original);
  const { step, operations } = original;
  // Many edits make a loop endless. What is kept is examined again with the full allowances.
  const fuel = Math.min(harness.fuel, 3 * operations + 200_000);
  const lowFuel = { ...harness, fuel };
  const diverges = (verdict: Verdict): boolean => verdict.status === "diverges";
  // Each executable that hangs costs its whole allowance. A short one may take a slow executable for a hanging one.
  const impatient = diverges(original.verdict) ? { ...lowFuel, graceMilliseconds: 500 } : lowFuel;
  // A late language can say what no source can, so there an edit could bring in a fault of another kind.
  const kindOf = (verdict: Verdict): string | boolean =>
    isSource ? diverges(verdict) : `${verdict.status} ${verdict.invariant}`;
  const isLikeOriginal = (verdict?: Verdict): boolean => !!verdict && kindOf(verdict) === kindOf(original.verdict);
  const isSameFinding = (found?: Finding): boolean =>
    found?.step === step && isLikeOriginal(found.verdict) && (original.isCut || !found.isCut);

  function shrunkBy(keepsBlame: (candidate: Compilation) => boolean): Finding | undefined {
    const passes = (candidate: Compilation): boolean => {
      const isAccepted = unlessRejected(() => keepsBlame(candidate));
      if (isAccepted) onProgress?.(textOf(candidate));
      return isAccepted;
    };
    const smallest = (isSource ? reduceSource : reduceStage)(start, passes, () => performance.now() > deadline);
    const result = smallest && examine(smallest, harness);
    return isSameFinding(result) ? result : undefined;
  }

  // The quick test skips earlier passes, so it may drift to a program on which one of them is at fault as well.
  const isQuickTestFit = isSource || isLikeOriginal(faultAtStep(start, impatient, step));
  const shrunk =
    (isQuickTestFit ? shrunkBy((candidate) => isLikeOriginal(faultAtStep(candidate, impatient, step))) : undefined) ??
    shrunkBy((candidate) => isSameFinding(examine(candidate, lowFuel))) ??
    original;
  const listing = format === "text" ? asListing(shrunk.start) : undefined;
  const listed = listing && examine(listing.reopened, harness);
  return listed && isSameFinding(listed) ? failureOf(listed, listing.text) : failureOf(shrunk);
}
