/** A folder of programs with their expected results: the format of `golden/`, which docs/testing.md describes. */
import { existsSync, readdirSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { WrongCall } from "../../passes/driver/errors.ts";
import { filesIn } from "./files.ts";

export interface Case {
  readonly file: string;
  /** One character for each byte. */
  readonly stdout: string | undefined;
  readonly input: Uint8Array;
  readonly status: number;
  /** The only target that it runs on. */
  readonly target: string | undefined;
  /** Options of the command line. */
  readonly flags: readonly string[];
  /** Where the expected results came from, if it says. */
  readonly oracle: string | undefined;
  /** The code may be `any`: any but `unsupported`. */
  readonly refusal: { readonly code: string; readonly line: number } | undefined;
}

function readCase(folder: string, name: string): Case {
  const files = filesIn(folder);
  const beside = (ending: string): string | undefined => files.read(parse(name).name + ending);
  const words =
    /^(?:\xef\xbb\xbf)?(?:\{|\(\*) expect: (.*?) (?:\}|\*\))/.exec(files.read(name) ?? "")?.[1].split(" ") ?? [];
  const expected = new Map(words.map((word) => [word.split("=", 1)[0], word.slice(word.indexOf("=") + 1)]));
  const [units, flag, code] = [join(folder, "units"), expected.get("flags"), expected.get("refuse")];
  return {
    file: join(folder, name),
    stdout: beside(".out"),
    input: Buffer.from(beside(".in") ?? "", "latin1"),
    status: Number(expected.get("exit") ?? 0),
    target: expected.get("target"),
    flags: [...(flag ? [flag] : []), ...(existsSync(units) ? [`-Fu${units}`] : [])],
    oracle: expected.get("oracle"),
    refusal: code === undefined ? undefined : { code, line: Number(expected.get("line")) },
  };
}

export const caseAt = (file: string): Case => readCase(parse(file).dir || ".", parse(file).base);

export const casesIn = (folder: string): Case[] =>
  filesIn(folder)
    .list(".")
    .filter((name) => /\.(pas|pp|lpr|dpr|mod)$/i.test(name))
    .sort()
    .map((name) => readCase(folder, name));

/** These hold what programs use, or what is not the user's. */
const holdsNoCases = /^(units|node_modules|\..*)$/;

/** Those of a folder, then those of its subfolders. */
export function casesBelow(folder: string): Case[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new WrongCall(`there is no folder ${folder}`);
  const own = casesIn(folder);
  const subfolders = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !holdsNoCases.test(entry.name))
    .map(({ name }) => join(folder, name));
  return [...own, ...subfolders.sort().flatMap(casesBelow)];
}

export const isFor = ({ target }: Case, wanted: string): boolean => (target ?? wanted) === wanted;
