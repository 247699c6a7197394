/**
 * The nanopas library. Open a program, move it along its route, and look at it on the way:
 *
 *     const stage = openText("begin WriteLn(6 * 7) end.").after("build-cfg");
 *     show(stage); evaluate(stage).stdout; build(stage);
 */
import type { Outcome } from "../languages/machine/outcome.ts";
import type { Compilation } from "../passes/driver/compilation.ts";
import { expectWhole } from "../passes/driver/whole.ts";
import { type Stats, stats as statsIn } from "../properties/stats.ts";
import { evaluate as evaluateIn } from "../properties/verify/evaluate.ts";
import { type Report, verify as verifyIn } from "../properties/verify/verify.ts";
import { type BuildResult, type BuildSettings, buildImage } from "./api/build.ts";
import { describePass, type PassDescription } from "./api/describe.ts";
import { plan, type Settings } from "./api/open.ts";
import { type Conditions, harnessFor } from "./host/harness.ts";

export type { Grammar } from "../languages/kit/define.ts";
export { type Diagnostic, Refusal } from "../languages/kit/diagnostics.ts";
export { grammarDifference, grammarText } from "../languages/kit/grammar-text.ts";
export { schemaOf } from "../languages/kit/schema.ts";
export { PassCrash, PluginFault, WrongCall } from "../passes/driver/errors.ts";
export type { Options } from "../passes/driver/options.ts";
export type { Plugin, PluginContext } from "../passes/driver/plugins/plugin.ts";
export type { PluginFeature, ProgramWriter } from "../passes/driver/plugins/requests.ts";
export type { Files } from "../passes/driver/setting.ts";
export { type Snapshot, snapshotOf } from "../passes/driver/snapshots/snapshot.ts";
export { warningsOf } from "../passes/driver/warnings.ts";
export { generateModula } from "../properties/generator/modula/index.ts";
export { type Mutant, mutants, withMutant } from "../properties/mutants/index.ts";
export type { PassProof, ProofReport, RoutineVerdict } from "../properties/prove/prove-report.ts";
export type { Counterexample } from "../properties/prove/replay/index.ts";
export type { Failure } from "../properties/shrink/shrink.ts";
export { grammarNamed } from "./api/describe.ts";
export { type Campaign, type FuzzReport, fuzz, shrink } from "./api/fuzz.ts";
export { generate, generateFiles } from "./api/generate.ts";
export { openSource, openText } from "./api/open.ts";
export { irOf, openIr } from "./api/open-ir.ts";
export { openSnapshot } from "./api/open-snapshot.ts";
export { defineLanguage, definePlugin, transform } from "./api/plugin-kit.ts";
export { withPlugins } from "./api/plugins.ts";
export { programs } from "./api/programs.ts";
export { type ProofRequest, prove, proveAgainst } from "./api/prove.ts";
export { show, showDiff, showDot, showExplanations } from "./api/show.ts";
export type { BuildResult, BuildSettings, Compilation, Conditions, Outcome, PassDescription, Report, Settings, Stats };

/** Takes a program the rest of the way, and gives the executable file. Throws `Refusal` if it is not valid. */
export function build(stage: Compilation): Uint8Array {
  expectWhole(stage);
  return Buffer.from(stage.image(), "latin1");
}

/** The same bytes as `build` gives, and the warnings, but with the command's cache and threads. */
export async function buildAsync(stage: Compilation, settings?: BuildSettings): Promise<BuildResult> {
  const { image, ...rest } = await buildImage(stage, settings);
  return { executable: Buffer.from(image, "latin1"), ...rest };
}

/** Runs a program as it stands, after `elaborate` or any later pass. Output is one character for each byte. */
export const evaluate = (stage: Compilation, conditions?: Conditions): Outcome =>
  evaluateIn(stage, harnessFor(conditions));

/** Checks and runs a program after each remaining pass, and names the first pass at fault. */
export const verify = (stage: Compilation, conditions?: Conditions): Report => verifyIn(stage, harnessFor(conditions));

/** The route that the settings give, with all its optional passes: one entry for each `next()`. */
export const passes = (settings: Settings = {}): PassDescription[] => plan(settings).steps.map(describePass);

/** Counts nodes, time and operations after each remaining pass. */
export const stats = (stage: Compilation, conditions?: Conditions): Stats => statsIn(stage, harnessFor(conditions));
