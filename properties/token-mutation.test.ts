/** However a program's tokens are disturbed, the result is a program or a diagnostic: never a crash, never a hang. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { languageBreach } from "../passes/driver/checking.ts";
import { flagsFromWords, settingsFrom } from "../tools/cli/flags.ts";
import { type Case, casesIn } from "../tools/host/cases.ts";
import { filesIn } from "../tools/host/files.ts";
import { openSource, Refusal } from "../tools/index.ts";

const seed = Number(process.env.NANOPAS_SEED ?? 1);
const scale = Number(process.env.NANOPAS_RUNS ?? 300) / 300;
const hangMilliseconds = 60_000;

const golden = join(import.meta.dirname, "../golden");
const disk = filesIn(".");
const programs = readdirSync(golden).flatMap((group) => (group === "dumps" ? [] : casesIn(join(golden, group))));

/** Blanks and comments stay with the token before them. It need not agree with either lexer. */
const token = /(?:\w+|'[^'\n]*'|"[^"\n]*"|:=|\.\.|[<>]=|<>|\S)(?:\s|\(\*.*?\*\)|\{ .*? \})*/gs;

const edit = fc.record({
  kind: fc.constantFrom("drop", "repeat", "swap", "insert", "replace", "rename", "rename", "rename", "cut"),
  at: fc.noBias(fc.nat()),
  other: fc.noBias(fc.nat()),
});

type Edit = typeof edit extends fc.Arbitrary<infer T> ? T : never;

/** Names and literals stand for one another: such an edit gets past the parser, and tries `elaborate`. */
const isOperand = (text: string) =>
  /^[\w'"]/.test(text) && !/^(begin|end|if|then|else|do|of|to|for|var|procedure|function)\b/i.test(text);

function applied(tokens: string[], { kind, at, other }: Edit) {
  const places = [...tokens.keys()].filter((index) => kind !== "rename" || isOperand(tokens[index]));
  if (places.length === 0) return tokens;
  const [i, j] = [places[at % places.length], places[other % places.length]];
  const spaced = (index: number) => ` ${tokens[index]} `;
  if (kind === "cut") return tokens.slice(0, i);
  if (kind === "swap") return tokens.with(i, spaced(j)).with(j, spaced(i));
  const replacement = { drop: " ", repeat: spaced(i) + spaced(i), insert: spaced(j) + spaced(i) };
  return tokens.with(i, kind === "replace" || kind === "rename" ? spaced(j) : replacement[kind]);
}

function outcomeOf({ file, flags }: Case, text: string) {
  const files = { list: disk.list, read: (path: string) => (path === file ? text : disk.read(path)) };
  try {
    const start = openSource(file, { ...settingsFrom(flagsFromWords([...flags, "-O0"])), files });
    const typed = start.after("elaborate");
    expect(languageBreach(typed)).toBeUndefined();
    typed.after("convert-to-ssa");
    return "accepted";
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect(error.message).toMatch(/^[^\n]+:\d+:\d+: error\[[a-z0-9-]+\]: /);
    return error.diagnostics[0].code;
  }
}

test.each([
  ["Pascal", /\.pas$/, 300],
  ["Modula-2", /\.mod$/, 1000],
])("mutated %s gives a program or a diagnostic", (_, extension, runs) => {
  const chosen = programs.filter(({ file }) => extension.test(file));
  const seen = new Set<string>();
  const property = fc.property(
    fc.noBias(fc.constantFrom(...chosen)),
    fc.array(edit, { minLength: 1, maxLength: 2 }),
    (program, edits) => {
      const source = (disk.read(program.file) ?? "").replace(/^(\(\*.*?\*\)|\{ .*? \})/s, "");
      const text = edits.reduce(applied, [...(source.match(token) ?? [])]).join("");
      const compile = () => outcomeOf(program, text);
      try {
        // Only a script's timeout can interrupt a loop that never yields.
        seen.add(runInNewContext("compile()", { compile }, { timeout: hangMilliseconds }));
      } catch (cause) {
        throw new Error(`${cause}\nin this program:\n${text}`, { cause });
      }
    },
  );
  fc.assert(property, { seed, numRuns: Math.ceil(runs * scale), endOnFailure: true });
  expect([...seen]).toEqual(expect.arrayContaining(["accepted", "syntax", "type-mismatch"]));
});
