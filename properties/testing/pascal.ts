/** Helpers for tests that start from a few lines of Pascal. */
import { expect } from "vitest";
import type { Node } from "../../languages/kit/node.ts";
import { contextOf } from "../../passes/driver/checking.ts";
import { Compilation } from "../../passes/driver/compilation.ts";
import { type Conditions, openText, Refusal, type Settings, show, verify } from "../../tools/index.ts";
import { invariantsOf } from "../invariants/index.ts";
import type { Verdict } from "../verify/judge.ts";

/** Gives a replacement for a node of parsed JSON, or nothing to keep it. */
type Change = (node: ReturnType<typeof JSON.parse>) => unknown;

/** For x86-64 unless the settings say otherwise, so that a test sees the same program on any host. */
const open = (source: string, settings?: Settings) => openText(source, { target: "x86_64-linux", ...settings });

export const after = (pass: string, source: string, settings?: Settings) => open(source, settings).after(pass);

/** The printed program after a pass. */
export const shown = (pass: string, source: string, settings?: Settings) => show(after(pass, source, settings));

/** The formatted diagnostics of a program that must be refused. */
export function refusal(source: string, settings?: Settings) {
  try {
    open(source, settings).image();
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
  throw new Error("the program was accepted");
}

/** A host that cannot run the executable is held to the interpreted stages. */
const isOdd = ({ status, detail }: Verdict) =>
  status !== "agrees" && status !== "not-runnable" && !detail?.includes("this machine");

/** Every stage from `elaborate` on must agree. */
export function expectVerified(start: Compilation, conditions?: Conditions) {
  expect(verify(start, conditions).passes.find(isOdd)).toBeUndefined();
}

/** A deep copy of a program with some nodes replaced; `change` sees children before their parents. */
export const edited = <T extends Node>(program: T, change: Change): T =>
  JSON.parse(JSON.stringify(program), (_, value) => (value?.kind ? (change(value) ?? value) : value));

/** A compilation in which a pass's output is tampered with, as if the pass were faulty. */
export function withFaulty(pass: string, source: string, change: Change, settings?: Settings) {
  const { plan, program } = open(source, settings);
  const steps = plan.steps.map((step, index) => {
    if (step.pass.name !== pass) return step;
    const { name, summary, from, to } = step.pass;
    const run = (input: Node) => edited(new Compilation(plan, input, index).next().program, change);
    return { ...step, pass: { name, summary, from, to, run } };
  });
  return new Compilation({ ...plan, steps }, program, 0);
}

/**
 * The names of a pass's invariants that its output breaks once `change` has been applied to it. A check may rely on
 * those before it, so after one that is broken, another that throws is left out.
 */
export function brokenInvariants(pass: string, source: string, change: Change, settings?: Settings) {
  const start = open(source, settings);
  const before = start.advanceTo(start.stepsThrough(pass) - 1);
  const stage = before.next();
  const output = edited(stage.program, change);
  const given = { ...contextOf(stage), before: before.program };
  const broken: string[] = [];
  for (const { name, check } of invariantsOf(start.plan.steps[before.done])) {
    try {
      if (check(output, given)) broken.push(name);
    } catch (error) {
      if (broken.length === 0) throw error;
    }
  }
  return broken;
}
