/** {$I %NAME%}: a literal that tells where, when or by what the program is being built. */
import { targetFacts } from "../../../../languages/facts/target.ts";
import { Word } from "../../../../languages/generated/Tokens.ts";
import { refuse } from "../../../../languages/kit/diagnostics.ts";
import { positionOf } from "../../../../languages/kit/sources.ts";
import { currentRoutine } from "../../../../languages/pascal/current-routine.ts";
import type { Setting } from "../../../driver/setting.ts";
import { nameOf } from "../../shared/reading/files.ts";
import { bytesOfText } from "../../shared/reading/utf8.ts";
import type { Lexer } from "./lexer.ts";

/** The time of the build, as its UTC fields give it: SOURCE_DATE_EPOCH if that is set, and otherwise the local time. */
function buildTime({ files, startedAt }: Setting, span: number): Date {
  const epoch = files.variable?.("SOURCE_DATE_EPOCH");
  if (!epoch) return new Date(startedAt.getTime() - 60_000 * startedAt.getTimezoneOffset());
  if (!/^\d{1,11}$/.test(epoch)) refuse("directive", "SOURCE_DATE_EPOCH must be a number of seconds since 1970", span);
  return new Date(1000 * Number(epoch));
}

function factNamed(lexer: Lexer, name: string, span: number): string | number {
  const { setting } = lexer;
  const { cpu, operatingSystem } = targetFacts[setting.options.target];
  const line = (): number => positionOf(setting.sources, span)?.line ?? 0;
  const time = (): Date => buildTime(setting, span);
  const facts: Readonly<Record<string, (() => string | number) | undefined>> = {
    LINE: () => String(line()),
    LINENUM: line,
    FILE: () => nameOf(lexer.currentFile.path),
    FPCVERSION: () => "3.2.2",
    FPCDATE: () => "2021/05/20",
    FPCTARGET: () => cpu,
    FPCTARGETCPU: () => cpu,
    FPCTARGETOS: () => operatingSystem,
    DATE: () => time().toISOString().slice(0, 10).replaceAll("-", "/"),
    TIME: () => time().toISOString().slice(11, 19),
    DATEYEAR: () => time().getUTCFullYear(),
    DATEMONTH: () => time().getUTCMonth() + 1,
    DATEDAY: () => time().getUTCDate(),
    TIMEHOUR: () => time().getUTCHours(),
    TIMEMINUTE: () => time().getUTCMinutes(),
    TIMESECOND: () => time().getUTCSeconds(),
  };
  return facts[name]?.() ?? setting.files.variable?.(name) ?? "";
}

/** `name` is in upper case. One that is no fact is a variable of the environment. */
export function buildFact(lexer: Lexer, name: string, span: number): Word {
  if (name === "CURRENTROUTINE") return Word("name", currentRoutine, span);
  const fact = factNamed(lexer, name, span);
  if (typeof fact === "number") return Word("integer", String(fact), span);
  const quoted = bytesOfText(fact)
    .replaceAll("'", "''")
    .replace(/[\r\n]/g, (end) => `'#${end.charCodeAt(0)}'`);
  return Word("string", `'${quoted}'`, span);
}
