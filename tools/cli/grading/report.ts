/** A grade as text. */
import type { Options } from "../../../passes/driver/options.ts";
import type { Counterexample, TestResult } from "../../../properties/course/results.ts";

export interface Grade {
  readonly file: string;
  readonly score: number;
  readonly tests: readonly TestResult[];
}

/** A student's messages and file names must not steer the teacher's terminal. */
const printable = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, "?");

const indented = (text: string, depth: number): string => text.trimEnd().replace(/^(?=.)/gm, " ".repeat(depth));

/** The options that an exercise may set. */
function flagsOf({ target, level, optimise, rangeChecks, overflowChecks }: Partial<Options>): string[] {
  const flags = [
    target && `--target ${target}`,
    level !== undefined && `-O${level}`,
    optimise && `--optimise ${optimise.join(",") || '""'}`,
    rangeChecks && "-Cr",
    overflowChecks && "-Co",
  ];
  return flags.filter((flag) => typeof flag === "string");
}

function counterexampleText({ program, input, options }: Counterexample): string {
  const conditions = [...flagsOf(options), ...(input ? [`and the input ${JSON.stringify(input)}`] : [])];
  return `On this program${conditions.length > 0 ? `, with ${conditions.join(" ")}` : ""}:\n${indented(program, 2)}`;
}

function testText({ name, status, detail, hint, counterexample }: TestResult): string {
  const reasons = [detail, hint, counterexample && counterexampleText(counterexample)].filter(
    (text) => text !== undefined,
  );
  return [`${status.padEnd(14)}${name}`, ...reasons.map((text) => indented(text, 4))].join("\n");
}

/** If nothing could be run, every test has the same reason and no program. */
const commonReason = ([first, ...others]: readonly TestResult[]): string | undefined =>
  others.every(({ detail, counterexample }) => !counterexample && detail === first.detail) ? first.detail : undefined;

/** For a student. */
export const fullReport = ({ file, score, tests }: Grade): string =>
  printable(`${commonReason(tests) ?? tests.map(testText).join("\n")}\n\n${file} scores ${score}.\n`);

/** For a teacher. */
export function reportLine({ file, score, tests }: Grade): string {
  const open = tests.filter(({ status }) => status !== "passed");
  const names = open.map(({ name, status }) => (status === "failed" ? name : `${name} (${status})`));
  const why = commonReason(tests) ?? names.join(", ");
  return `${printable(`${score.toFixed(3)}  ${file}${why && `: ${why}`}`).replaceAll("\n", " ")}\n`;
}
