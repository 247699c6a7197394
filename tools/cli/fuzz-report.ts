/** A campaign's result, for people. */
import { isConclusive, type Subject } from "../../properties/fuzz/campaign.ts";
import { formsNeverSeen, type PassCoverage } from "../../properties/fuzz/coverage.ts";
import { isProvedEnough } from "../../properties/fuzz/proofs.ts";
import type { FuzzReport } from "../api/fuzz.ts";
import { caseAt } from "../host/cases.ts";
import type { FuzzFlags } from "./fuzz.ts";
import type { Check } from "./junit.ts";
import { accusation } from "./verdict.ts";

const quoted = (word: string): string => (/^[\w./,:=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** These say how a campaign is run, and nothing about any one program. */
const campaignFlags = [
  "seed",
  "runs",
  "timeLimit",
  "shard",
  "jobs",
  "corpus",
  "save",
  "json",
  "junit",
  "allowInconclusive",
];

function wordsFor(name: string, value: unknown): string[] {
  if (Array.isArray(value) && name !== "optimise") return value.flatMap((each) => wordsFor(name, each));
  if (name.length === 1) return [`-${name}${value}`];
  const option = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  return value === true ? [option] : [option, `${value}`];
}

function commandLine(words: readonly string[], flags: FuzzFlags, dropped: readonly string[]): string {
  const remaining = Object.entries(flags).filter(([name]) => !dropped.includes(name));
  return ["nanopas", ...words, ...remaining.flatMap(([name, value]) => wordsFor(name, value))].map(quoted).join(" ");
}

function replayCommand(subject: Subject, flags: FuzzFlags, isProof: boolean = false): string {
  if ("seed" in subject) return commandLine(["fuzz", "--seed", `${subject.seed}`, "--runs", "1"], flags, campaignFlags);
  const { file, flags: own, input } = caseAt(subject.file);
  const dropped = [...campaignFlags, "pass", "portable", "prove"];
  if (isProof) return commandLine(["prove", file, ...own], flags, [...dropped, "fuel"]);
  const command = commandLine(["verify", file, ...own], flags, dropped);
  return input.length > 0 ? `${command} < ${quoted(file.replace(/\.\w+$/, ".in"))}` : command;
}

export const replayOfFailure = ({ evidence }: FuzzReport, origin: Subject, flags: FuzzFlags): string =>
  replayCommand(origin, flags, evidence?.startsWith("refuted:"));

function table(coverage: readonly PassCoverage[]): string[] {
  const row = (pass: string, changed: string, language: string, forms: string): string =>
    `${pass.padEnd(27)}${changed.padStart(7)}  ${language.padEnd(16)}${forms.padStart(11)}`;
  const rows = coverage.map(({ pass, changed, language, forms }) => {
    const counts = Object.values(forms);
    return row(pass, `${changed}`, language, `${counts.filter((count) => count > 0).length} of ${counts.length}`);
  });
  const unseen = formsNeverSeen(coverage);
  return [
    row("pass", "changed", "language", "forms seen"),
    ...rows,
    "",
    ...(unseen.length > 0 ? [`Never seen: ${unseen.join(", ")}.`, ""] : []),
  ];
}

function describeFailure(report: FuzzReport, origin: Subject, flags: FuzzFlags): string {
  // A counterexample takes several lines, and names lines of the program.
  const [evidence, ...more] = report.evidence?.split("\n") ?? [];
  const details = more.length > 0 ? `${more.join("\n")}\n\n` : "";
  const replay = replayOfFailure(report, origin, flags);
  return `${accusation(report)} (${evidence}), on this program:\n\n${report.program}\n${details}To replay: ${replay}`;
}

function describeProofs({ proofs }: FuzzReport, flags: FuzzFlags): string[] {
  if (!proofs) return [];
  const reasons = proofs.reasons.map(
    ({ count, pass, reason, routine, subject }) =>
      `${count} unknown after ${pass}, such as ${routine}: ${reason}\n  ${replayCommand(subject, flags, true)}`,
  );
  return [
    ...reasons,
    `Of the routines that a pass changed, ${proofs.proved} are proved and ${proofs.unknown} unknown.`,
  ];
}

const describeOpenRuns = ({ reasons }: FuzzReport, flags: FuzzFlags): string[] =>
  reasons.map(
    ({ subject, pass, reason }) => `Inconclusive after ${pass}: ${reason}\n  ${replayCommand(subject, flags)}`,
  );

const tooManyOpen = "more than a hundredth of the runs were inconclusive";
const tooManyUnknown = "more than a hundredth of the changed routines are unknown";
const untested = (plugin: string): string => `the plug-in ${plugin} changed no program, so it was not tested`;

export function describeReport(report: FuzzReport, flags: FuzzFlags): string {
  const { seed, runs, replayed, inconclusive, idlePlugins, origin, proofs } = report;
  const corpus = replayed > 0 ? ` and ${replayed} of the corpus` : "";
  const totals = `${runs} ${runs === 1 ? "program" : "programs"} from seed ${seed}${corpus}; ${inconclusive} inconclusive.`;
  const doubts = [
    ...(isConclusive(report) ? [] : [tooManyOpen]),
    ...(!proofs || isProvedEnough(proofs) ? [] : [tooManyUnknown]),
    ...idlePlugins.map(untested),
  ];
  const ending = origin
    ? describeFailure(report, origin, flags)
    : `No pass is blamed${doubts.length > 0 ? `, but ${doubts.join(", and ")}` : ""}.`;
  const open = [...describeOpenRuns(report, flags), ...describeProofs(report, flags)];
  return `${[...(origin ? [] : table(report.coverage)), ...open, totals, ending].join("\n")}\n`;
}

/** One for each pass, and one for the campaign as a whole. A campaign that fails stops early, and vouches for no pass. */
export function checksOf(report: FuzzReport, flags: FuzzFlags): Check[] {
  const { origin, blamed, suspects, coverage, idlePlugins, proofs } = report;
  if (origin)
    return [{ name: blamed ?? suspects.join(", "), status: "failed", detail: describeFailure(report, origin, flags) }];
  const passes = coverage.map(
    ({ pass: name }): Check =>
      idlePlugins.includes(name)
        ? { name, status: "inconclusive", detail: untested(name) }
        : { name, status: "passed" },
  );
  const detail = [tooManyOpen, ...describeOpenRuns(report, flags)].join("\n");
  const runs: Check = { name: "runs are conclusive", status: isConclusive(report) ? "passed" : "inconclusive", detail };
  if (!proofs) return [...passes, runs];
  const status = isProvedEnough(proofs) ? "passed" : "inconclusive";
  return [...passes, runs, { name: "routines are proved", status, detail: describeProofs(report, flags).join("\n") }];
}
