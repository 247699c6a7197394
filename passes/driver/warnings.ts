/** Runs the analyses of `passes/warnings` on a program. */
import { type Program, Typed } from "../../languages/generated/Typed.ts";
import type { Complaint, Diagnostic } from "../../languages/kit/diagnostics.ts";
import type { Node } from "../../languages/kit/node.ts";
import { fileOf, type SourceFile } from "../../languages/kit/sources.ts";
import { analyse, type Shortcut } from "../warnings/analyse.ts";
import type { Compilation } from "./compilation.ts";
import { PassCrash } from "./errors.ts";
import type { Remarks } from "./remarks.ts";

const isTyped = (stage: Compilation, _program: Node): _program is Program => stage.language === Typed;

/** The program after `elaborate`, unless it is further already. */
export function elaborated(start: Compilation): Compilation {
  const count = start.plan.steps.findIndex(({ pass }) => pass.name === "elaborate") + 1;
  return start.done < count ? start.advanceTo(count) : start;
}

/**
 * The warnings about a program, in the order of its sources. It is elaborated first if need be, which throws `Refusal`
 * if it is not valid. A program has none once it is past `elaborate`, or if it came from a snapshot or an `.ir` file.
 */
export function warningsOf(start: Compilation): Diagnostic[] {
  return warningsBy(start, (definition, _, examine) => examine(definition));
}

export function warningsBy(start: Compilation, shortcut: Shortcut): Diagnostic[] {
  const stage = elaborated(start);
  const { sources, remarks } = stage.plan.setting;
  if (!remarks || !isTyped(stage, stage.program)) return [];
  try {
    const program = remarks.asWritten ?? stage.program;
    const complaints = analyse(program, { types: program.types, sources, remarks }, shortcut);
    return onceEach(unsilenced(complaints, remarks), sources).map((complaint) => ({
      severity: "warning",
      ...complaint,
    }));
  } catch (error) {
    throw new PassCrash("warnings", error, "the search for warnings crashed");
  }
}

const bySpan = (a: { span: number }, b: { span: number }): number => a.span - b.span;

function unsilenced(complaints: readonly Complaint[], remarks: Remarks): Complaint[] {
  const silences = remarks.silences.toSorted(bySpan);
  let passed = 0;
  return complaints.toSorted(bySpan).filter(({ code, span }) => {
    while (passed < silences.length && silences[passed].span <= span) passed++;
    return span !== 0 && !silences[passed - 1]?.codes.includes(code);
  });
}

/** A file that is included twice has two spans for each place. */
function onceEach(complaints: readonly Complaint[], sources: readonly SourceFile[]): Complaint[] {
  const keyOf = ({ code, span }: Complaint): string => {
    const file = fileOf(sources, span);
    return `${code} ${span - (file?.start ?? 0)} ${file?.path}`;
  };
  return [...new Map(complaints.map((complaint) => [keyOf(complaint), complaint])).values()];
}
