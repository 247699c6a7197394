/** `passes`, `language` and `show`. */
import colours from "picocolors";
import { grammarDifference, grammarText } from "../../languages/kit/grammar-text.ts";
import { schemaOf } from "../../languages/kit/schema.ts";
import type { Compilation, Step } from "../../passes/driver/compilation.ts";
import { WrongCall } from "../../passes/driver/errors.ts";
import { snapshotOf } from "../../passes/driver/snapshots/snapshot.ts";
import { describePass, grammarNamed } from "../api/describe.ts";
import { plan } from "../api/open.ts";
import { irOf } from "../api/open-ir.ts";
import { showDiff, showDot, showExplanations, show as showText } from "../api/show.ts";
import { write } from "../host/streams.ts";
import type { CompileFlags } from "./flags.ts";
import { loadSettings, withInput } from "./input.ts";

export async function passes(
  file: string | undefined,
  flags: CompileFlags & { readonly json?: boolean },
): Promise<number> {
  function list(steps: readonly Step[]): number {
    const described = steps.map(describePass);
    const rows = described.map(
      ({ name, to, summary, optional }) =>
        `${name.padEnd(26)} ${to.padEnd(16)} ${optional ? "(optional) " : ""}${summary}\n`,
    );
    write(1, flags.json ? `${JSON.stringify(described, null, 2)}\n` : rows.join(""));
    return 0;
  }
  return file === undefined
    ? list(plan(await loadSettings(flags)).steps)
    : withInput(file, flags, (start) => list(start.stepsTaken()));
}

export async function language(
  name: string,
  flags: CompileFlags & { readonly diff?: boolean; readonly schema?: boolean },
): Promise<number> {
  const own = plan(await loadSettings(flags)).steps.flatMap(({ pass }) => pass.to.ownGrammar ?? []);
  const grammar = grammarNamed(name, own);
  write(
    1,
    flags.schema
      ? `${JSON.stringify(schemaOf(grammar), null, 2)}\n`
      : flags.diff
        ? grammarDifference(grammar)
        : grammarText(grammar),
  );
  return 0;
}

export interface ShowFlags extends CompileFlags {
  readonly after?: string;
  readonly routine?: string;
  readonly diff?: boolean;
  readonly json?: boolean;
  readonly dot?: boolean;
  readonly text?: boolean;
}

/** The pass that a command means when none is named: a snapshot's own, or for a source file, `elaborate`. */
export const stepsWanted = (start: Compilation, after: string | undefined): number =>
  after === undefined && start.done > 0 ? start.done : start.stepsThrough(after ?? "elaborate");

const coloured = (diff: string): string =>
  process.stdout.isTTY
    ? diff
        .replace(/^\+.*$/gm, colours.green)
        .replace(/^-.*$/gm, colours.red)
        .replace(/^@@.*$/gm, colours.cyan)
    : diff;

export const show = (file: string, flags: ShowFlags): Promise<number> =>
  withInput(file, flags, (start) => {
    const count = stepsWanted(start, flags.after);
    if (flags.diff) {
      if (count === start.done)
        throw new WrongCall("this file does not hold the program before its pass; name a later one with --after");
      const before = start.advanceTo(count - 1);
      write(1, coloured(showDiff(before, before.next(), flags.routine)));
      return 0;
    }
    const isListing = !flags.json && !flags.text && !flags.dot;
    const before =
      isListing && count > start.done && start.plan.steps[count - 1].pass.explain ? start.advanceTo(count - 1) : null;
    const stage = (before ?? start).advanceTo(count);
    const print = flags.text ? irOf : flags.dot ? showDot : showText;
    write(1, flags.json ? `${JSON.stringify(snapshotOf(stage))}\n` : print(stage, flags.routine));
    if (before) write(1, showExplanations(before, flags.routine));
    return 0;
  });
