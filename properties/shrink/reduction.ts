/**
 * Smaller versions of any Pascal program, by edits to its syntax tree. The edits know nothing of types: whoever tries
 * a candidate compiles it, and drops it if it is refused. That keeps this one shrinker right as the language grows.
 */
import type { Module, Node, Program } from "../../languages/generated/AnySyntax.ts";
import { Program as SourceProgram } from "../../languages/generated/Source.ts";
import { defaultSwitches } from "../../languages/pascal/modes.ts";
import type { Setting } from "../../passes/driver/setting.ts";
import { lex } from "../../passes/front/pascal/lex.ts";
import { parse } from "../../passes/front/pascal/parse.ts";
import { fewerDeclarations, tidied } from "./declarations.ts";
import { applyEdit, type Edit, nodesIn, replacing } from "./edits.ts";
import { plainerLeaves, printedParts, smallerExpressions } from "./expressions.ts";
import { layOut } from "./layout.ts";
import { asMainProgram, justTheCall, simplerRoutines } from "./routines.ts";
import { fewerStatements, shallowerStatements } from "./statements.ts";

/** A program, and how far the search for a smaller one has come. */
export interface Reduction {
  readonly text: string;
  readonly program: Program;
  readonly main: Module;
  /** The search goes on from the phase and node where it last succeeded, and ends after a full round of failures. */
  readonly phase: number;
  readonly node: number;
}

type Phase = (node: Node, main: Module) => Edit[];

const locally =
  (replacements: (node: Node) => Node[]): Phase =>
  (node) =>
    replacing(node, replacements(node));

/** Those that can remove most come first. */
const phases: readonly Phase[] = [
  (node, main) => (node === main ? replacing(main, [tidied(main)]) : []),
  locally(fewerStatements),
  locally(shallowerStatements),
  asMainProgram,
  justTheCall,
  simplerRoutines,
  locally(smallerExpressions),
  fewerDeclarations,
  locally(printedParts),
  locally(plainerLeaves),
];

/** Only the main file is reduced, with its includes in place; its units stay as they are. */
export function startReduction(path: string, setting: Setting): Reduction {
  const own = { ...setting, sources: [], remarks: undefined };
  const program = parse.run(lex.run(SourceProgram(path, 0), own), own);
  const main = program.modules[program.modules.length - 1];
  return { text: layOut(program, main), program, main, phase: 0, node: 0 };
}

/** Indentation is left out, and a line counts for a few words. */
const sizeOf = (text: string): number => text.replace(/ /g, "").length + 12 * text.split("\n").length;

/** Each is strictly smaller, so shrinking ends. */
export function* smaller(from: Reduction): Generator<Reduction> {
  const { program, main } = from;
  const nodes = nodesIn(main);
  const tidy = tidied(main) === main ? tidied : (module: Module): Module => module;
  const places = phases.length * nodes.length;
  const start = from.phase * nodes.length + Math.min(from.node, nodes.length);
  for (let place = start; place < start + places; place++) {
    const [phase, node] = [Math.floor(place / nodes.length) % phases.length, place % nodes.length];
    for (const edit of phases[phase](nodes[node], main)) {
      const edited = tidy(applyEdit(main, edit));
      const text = layOut(program, edited);
      if (sizeOf(text) < sizeOf(from.text)) yield { text, program, main: edited, phase, node };
    }
  }
  // What is left may no longer need its mode and its other directives.
  for (const mode of ["fpc", "objfpc"] as const) {
    const plain = { ...program, switches: [defaultSwitches(mode)] };
    const text = layOut(plain, main);
    if (sizeOf(text) < sizeOf(from.text)) yield { ...from, text, program: plain };
  }
}

/** Shrinks for as long as some smaller candidate passes the test, which sees each text once. */
export function reduce(start: Reduction, passes: (text: string) => boolean, isLate: () => boolean): string {
  const tried = new Set<string>();
  const step = (from: Reduction): Reduction | undefined => {
    for (const candidate of smaller(from)) {
      if (isLate()) break;
      if (!tried.has(candidate.text) && passes(candidate.text)) return candidate;
      tried.add(candidate.text);
    }
    return undefined;
  };
  let best = start;
  for (let next = step(best); next; next = step(best)) best = next;
  return best.text;
}
