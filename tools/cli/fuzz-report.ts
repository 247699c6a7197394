/** A campaign's result, for people. */
import type { Subject } from "../../properties/fuzz/campaign.ts";
import { formsNeverSeen, type PassCoverage } from "../../properties/fuzz/coverage.ts";
import type { FuzzReport } from "../api/fuzz.ts";
import type { FuzzFlags } from "./fuzz.ts";

const quoted = (word: string): string => (/^[\w./,:=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** These say how a campaign is run, and nothing about any one program. */
const campaignFlags = ["seed", "runs", "timeLimit", "shard", "jobs", "corpus", "save", "json"];

function wordsFor(name: string, value: unknown): string[] {
  if (Array.isArray(value) && name !== "optimise") return value.flatMap((each) => wordsFor(name, each));
  if (name.length === 1) return [`-${name}${value}`];
  const option = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  return value === true ? [option] : [option, `${value}`];
}

export function replayCommand(subject: Subject, flags: FuzzFlags): string {
  const [command, dropped] =
    "file" in subject
      ? [
          ["verify", subject.file],
          [...campaignFlags, "pass", "portable"],
        ]
      : [["fuzz", "--seed", `${subject.seed}`, "--runs", "1"], campaignFlags];
  const kept = Object.entries(flags).filter(([name]) => !dropped.includes(name));
  return ["nanopas", ...command, ...kept.flatMap(([name, value]) => wordsFor(name, value))].map(quoted).join(" ");
}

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

export function describeReport(report: FuzzReport, flags: FuzzFlags): string {
  const { ok, seed, runs, replayed, inconclusive, reasons, blamed, program, origin, evidence } = report;
  const corpus = replayed > 0 ? ` and ${replayed} of the corpus` : "";
  const totals = `${runs} ${runs === 1 ? "program" : "programs"} from seed ${seed}${corpus}; ${inconclusive} inconclusive.`;
  const open = reasons.map(
    ({ subject, pass, reason }) => `Inconclusive after ${pass}: ${reason}\n  ${replayCommand(subject, flags)}`,
  );
  const lines = origin
    ? [
        ...open,
        totals,
        `${blamed} is at fault (${evidence}), on this program:`,
        "",
        program,
        `To replay: ${replayCommand(origin, flags)}`,
      ]
    : [
        ...table(report.coverage),
        ...open,
        totals,
        ok ? "No pass is blamed." : "No pass is blamed, but more than a tenth of the runs were inconclusive.",
      ];
  return `${lines.join("\n")}\n`;
}
