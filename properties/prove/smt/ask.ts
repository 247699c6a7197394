/** One question to the solver: can all of these conditions hold? */
import { limits } from "../effort.ts";
import type { Solver } from "../solver.ts";
import { fullRange } from "../terms/ranges.ts";
import { isConstant, memoryWidth, type Term } from "../terms/term.ts";
import type { Cone } from "./cone.ts";
import type { Theory } from "./theory.ts";

export interface Question {
  readonly conditions: readonly Term[];
  /** Holds the conditions and the probes. */
  readonly cone: Cone;
  readonly theory: Theory;
  /** Terms whose values are wanted, if the answer is yes. Only over bit-vectors. */
  readonly probes?: readonly Term[];
}

export type Answer =
  { readonly kind: "no" | "unsure" } | { readonly kind: "yes"; readonly values: ReadonlyMap<Term, bigint> };

/** Terms are numbered within the script, so that the same question about other registers is the same text. */
function scriptOf({ conditions, cone, theory, probes = [] }: Question): string {
  const names = new Map<Term, string>();
  const functions = new Map<string, string>();
  const name = (term: Term): string => names.get(term) ?? theory.literal(term.constant, term.width);
  const lines = [`(set-option :rlimit ${limits.question})`];

  const someFunctionOf = (term: Term): string => {
    const { operator, operands, width } = term;
    const signature = `(${operands.map(theory.sortOf).join(" ")}) ${theory.sortOf(term)}`;
    const key = `${operator} ${term.name} ${operands.map((operand) => operand.width)} ${width}`;
    if (!functions.has(key)) {
      functions.set(key, `f${functions.size}`);
      lines.push(`(declare-fun ${functions.get(key)} ${signature})`);
    }
    return `(${functions.get(key)} ${operands.map(name).join(" ")})`;
  };

  for (const term of cone.terms.filter((each) => !isConstant(each))) {
    const [own, sort, { width, least, greatest }] = [`t${names.size}`, theory.sortOf(term), term];
    const definition = cone.opened.has(term) ? theory.define(term, name) : undefined;
    const body = definition ?? (cone.opened.has(term) ? someFunctionOf(term) : undefined);
    lines.push(body ? `(define-fun ${own} () ${sort} ${body})` : `(declare-const ${own} ${sort})`);
    names.set(term, own);
    if (definition !== undefined || width === memoryWidth) continue;
    const isAnyValue = sort !== "Int" && least === fullRange(width).least && greatest === fullRange(width).greatest;
    const [lower, upper] = [least, greatest].map((bound) => theory.literal(bound, width));
    if (!isAnyValue) lines.push(`(assert (and ${theory.atMost(lower, own)} ${theory.atMost(own, upper)}))`);
  }
  const loads = cone.terms.filter(({ operator }) => operator === "load");
  for (const narrow of loads) {
    const wide = loads.find(
      ({ width, operands }) => width > narrow.width && operands.every((each, at) => each === narrow.operands[at]),
    );
    const part = wide && theory.define(narrow.table.make("low", narrow.width, [wide]), name);
    if (part) lines.push(`(assert (= ${name(narrow)} ${part}))`);
  }
  for (const condition of conditions) lines.push(`(assert ${theory.holds(name(condition))})`);
  lines.push("(check-sat)", "(get-info :rlimit)");
  for (const probe of probes) lines.push(`(eval ${name(probe)} :completion true)`);
  return lines.join("\n");
}

/** What it costs to start the solver and read a script, in its own units. */
const overhead = (script: string): number => 3000 + (script.length >> 2);

const maxRemembered = 2000;
const replies = new WeakMap<Solver, Map<string, string>>();

function reply(solver: Solver, script: string): string {
  const known = replies.get(solver) ?? new Map<string, string>();
  replies.set(solver, known);
  if (known.size >= maxRemembered) known.clear();
  const text = known.get(script) ?? solver(script);
  known.set(script, text);
  return text;
}

/** A question that an earlier proof asked is charged again, so that no verdict depends on what was proved before. */
export function ask(solver: Solver, question: Question): Answer {
  const { conditions, probes = [] } = question;
  const script = scriptOf(question);
  const text = reply(solver, script);
  const [verdict, work, ...rest] = text.trim().split("\n");
  const isSpent = /resource limit|canceled/.test(text);
  if (!isSpent && !["sat", "unsat", "unknown"].includes(verdict)) throw new Error(`the solver says: ${text}`);
  conditions[0].table.effort.solve(
    script,
    overhead(script) + (Number(/:rlimit (\d+)/.exec(work)?.[1]) || limits.question),
  );
  if (verdict === "unsat") return { kind: "no" };
  const values = rest.filter((line) => /^#[xb]/.test(line)).map((line) => BigInt(line.replace("#", "0")));
  if (verdict !== "sat" || values.length !== probes.length) return { kind: "unsure" };
  return { kind: "yes", values: new Map(probes.map((probe, index) => [probe, values[index]])) };
}
