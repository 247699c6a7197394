/** The options that say how to compile, which most commands share. */

import { Command, InvalidArgumentError, Option } from "commander";
import { sourcePageNamed } from "../../languages/facts/code-pages.ts";
import { type Target, targets } from "../../languages/facts/target.ts";
import { WrongCall } from "../../passes/driver/errors.ts";
import { type ExtendedFormat, extendedFormats, type Mode, modes } from "../../passes/driver/options.ts";
import type { Shard } from "../../properties/fuzz/campaign.ts";
import type { Settings } from "../api/open.ts";

export interface CompileFlags {
  readonly target?: Target;
  readonly O?: "0" | "1" | "2";
  readonly optimise?: string[];
  readonly checked?: boolean;
  readonly heapDebug?: boolean;
  readonly g?: boolean;
  readonly l?: boolean;
  readonly w?: boolean;
  readonly extended?: ExtendedFormat;
  readonly timePasses?: boolean;
  readonly plugin?: string[];
  readonly mutant?: string;
  readonly M?: Mode;
  readonly S?: string[];
  readonly C?: string[];
  readonly F?: string[];
  readonly d?: string[];
}

/** Collects the values of a repeatable option, each of which must fit a pattern. */
const repeatable =
  (pattern: RegExp, expected: string) =>
  (value: string, earlier: string[] = []): string[] => {
    if (!pattern.test(value)) throw new InvalidArgumentError(`Expected ${expected}.`);
    return [...earlier, value];
  };

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text) || !Number.isSafeInteger(Number(text)))
    throw new InvalidArgumentError("Expected a whole number.");
  return Number(text);
}

export function jobs(text: string): number {
  if (wholeNumber(text) === 0) throw new InvalidArgumentError("Expected at least 1.");
  if (Number(text) > 256) throw new InvalidArgumentError("Expected at most 256.");
  return Number(text);
}

export function seconds(text: string): number {
  if (!/^\d+(\.\d+)?$/.test(text)) throw new InvalidArgumentError("Expected a number of seconds.");
  return Number(text);
}

export function shard(text: string): Shard {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (index < 1 || index > count) throw new InvalidArgumentError("Expected I/N, with I from 1 to N.");
  return { index, count };
}

/** For the commands that give a verdict. */
export const withReportFlags = (command: Command): Command =>
  command
    .option("--json", "the report as JSON")
    .option("--junit <file>", "also write the report there, as JUnit XML")
    .option("--allow-inconclusive", "exit 0, not 3, if nothing is wrong but something could not be checked");

/** For those of them that run programs. */
export const withVerdictFlags = (command: Command): Command =>
  withReportFlags(command).option(
    "--fuel <n>",
    "the most operations that a program's reference run may take",
    wholeNumber,
  );

function fileFlag(value: string, earlier?: string[]): string[] {
  if (value[0] === "c" && !sourcePageNamed(value.slice(1)))
    throw new InvalidArgumentError("Expected utf8, or a single-byte code page such as cp1252 or 8859-2.");
  return repeatable(/^[uic]./, "-Fu<dir>, -Fi<dir> or -Fc<page>")(value, earlier);
}

function mode(text: string): Mode {
  const found = modes.find((name) => name === text.toLowerCase());
  if (!found) throw new InvalidArgumentError(`Expected one of ${modes.join(", ")}.`);
  return found;
}

export const withCompileFlags = (command: Command): Command =>
  command
    .optionsGroup("Compiling:")
    .addOption(new Option("--target <target>", "what to compile for").choices(targets))
    .addOption(new Option("-O <level>", "how much to optimise (default: 2)").choices(["0", "1", "2"]))
    .option("--optimise <a,b,a>", "the optimisers to run, in that order", (list: string) =>
      list.split(",").filter(Boolean),
    )
    .option("--checked", "assert at run time that each string's tag fits its type")
    .option("--heap-debug", "stop at a bad handle, a use after free or a double free, and report leaks")
    .option("-g", "add DWARF, for gdb and perf; without -O, it means -O0")
    // With these, fpc's -gl and -gw are -g.
    .addOption(new Option("-l").hideHelp())
    .addOption(new Option("-w").hideHelp())
    .addOption(new Option("--extended <format>", "what Extended is (default: 80-bit)").choices(extendedFormats))
    .option("--time-passes", "print the time that each pass takes, on standard error")
    .option("--plugin <file>", "an ES module with passes of your own; repeatable", repeatable(/./, "a file"))
    .option("--mutant <name>", "plant a fault in a pass; `nanopas mutants` lists them")
    .optionsGroup("As in fpc:")
    .option("-M <mode>", `the mode that files start in: ${modes.join(", ")}`, mode)
    .option("-S <h|a>", "-Sh: string is AnsiString; -Sa: assertions on", repeatable(/^[ha]+$/, "-Sh or -Sa"))
    .option("-C <r|o>", "-Cr: range checks; -Co: overflow checks", repeatable(/^[ro]+$/, "-Cr or -Co"))
    .option(
      "-F <u|i dir, c page>",
      "-Fu<dir>: look for units there; -Fi<dir>: for includes; -Fc<page>: the code page of the source",
      fileFlag,
    )
    .option("-d <name>", "define a symbol for {$ifdef}", repeatable(/^\w+(:=.*)?$/, "a name"));

/** For `build` and `run`. */
export interface BuildFlags extends CompileFlags {
  /** False for `--no-cache`. */
  readonly cache?: boolean;
  readonly cacheDir?: string;
  readonly jobs?: number;
}

export const withBuildFlags = (command: Command): Command =>
  withCompileFlags(
    command
      .option("--no-cache", "neither read nor write the cache")
      .option("--cache-dir <folder>", "keep the cache there (default: ~/.cache/nanopas)")
      .option("--jobs <n>", "the most threads to use (default: one for each core, up to 8)", jobs),
  );

/** What is not asked for stays undefined, so that a snapshot keeps its own options. */
export function settingsFrom(flags: CompileFlags): Settings {
  const has = (letters: string[] | undefined, letter: string): true | undefined =>
    letters?.join("").includes(letter) || undefined;
  const paths = (letter: string): string[] | undefined =>
    flags.F?.filter((value) => value[0] === letter).flatMap((value) => value.slice(1).split(";"));
  if ((flags.l || flags.w) && !flags.g) throw new WrongCall("-l and -w are only known as part of -gl and -gw");
  return {
    target: flags.target,
    level: flags.O && ({ 0: 0, 1: 1, 2: 2 } as const)[flags.O],
    optimise: flags.optimise,
    checked: flags.checked,
    heapDebug: flags.heapDebug,
    debugInfo: flags.g,
    extended: flags.extended,
    mode: flags.M,
    codePage: sourcePageNamed(flags.F?.findLast((value) => value[0] === "c")?.slice(1) ?? ""),
    longStrings: has(flags.S, "h"),
    assertions: has(flags.S, "a"),
    rangeChecks: has(flags.C, "r"),
    overflowChecks: has(flags.C, "o"),
    defines: flags.d,
    unitPaths: paths("u"),
    includePaths: paths("i"),
    timings: flags.timePasses ? new Map() : undefined,
  };
}

export const flagsFromWords = (words: readonly string[]): CompileFlags =>
  withCompileFlags(new Command().exitOverride()).parse(words, { from: "user" }).opts();
