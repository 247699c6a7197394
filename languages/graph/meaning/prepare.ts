/** A routine, made ready to run: its blocks are cut at calls into runs of closures, and its phis moved onto the edges. */

import { alignUp } from "../../facts/numbers.ts";
import type * as graph from "../../generated/AnyGraph.ts";
import type { BlockId, RegisterId } from "../../kit/ids.ts";
import type { Core } from "../../machine/core.ts";
import type { Monitor } from "../../machine/monitor.ts";
import type { Callee } from "../../machine/symbols.ts";
import type { Word } from "../../machine/word.ts";
import { relationOf } from "./operations.ts";
import { constantOf, type Step, type Surroundings, stepOf } from "./steps.ts";
import type { Frame } from "./values.ts";
import type { Watcher } from "./watcher.ts";

export interface Prepared {
  readonly name: string;
  readonly entry: Run;
  /** A new frame: zeros, and the constants of the entry block, which cost nothing on a real machine either. */
  readonly template: Frame;
  readonly parameters: readonly number[];
  readonly slotBytes: number;
}

export interface Run {
  readonly steps: Step[];
  exit: Exit;
}

export interface CallExit {
  readonly kind: "call";
  /** The caller. */
  readonly routine: string;
  readonly span: number;
  readonly args: readonly number[];
  readonly to: number;
  readonly next: Run;
  callee(frame: Frame): Callee<graph.Routine>;
}

export type Exit =
  { readonly kind: "go"; next(frame: Frame): Run } | CallExit | { readonly kind: "return"; readonly value: number };

/** Where a result that nothing wants is put, and what a procedure returns. */
const nowhere = 2;

export function prepare(
  routine: graph.Routine,
  machine: Core<graph.Routine>,
  watcher?: Watcher,
  announce?: Monitor["announce"],
): Prepared {
  const { monitor, symbols } = machine;
  function announced<T>(span: number, act: (frame: Frame) => T): (frame: Frame) => T {
    if (!announce) return act;
    return (frame) => {
      announce(span);
      return act(frame);
    };
  }
  // The bigint keeps V8 from storing a frame as doubles.
  const template: Frame = [0, 0, 0n];
  const positions: number[] = [];
  const at = (register: RegisterId): number => (positions[register] ??= template.push(0) - 1);
  let slotBytes = 0;
  const slotOffsets = routine.slots.map(({ size, align }) => {
    slotBytes = alignUp(slotBytes, align) + size;
    return slotBytes - size;
  });
  const surroundings: Surroundings = { machine, slotOffsets, registerTypes: routine.registerTypes, at };
  const newRun = (): Run => ({ steps: [], exit: { kind: "return", value: nowhere } });
  const starts = routine.blocks.map(newRun);
  const nonsense = (why: string): never => monitor.violate("makes-sense", `${routine.name} ${why}`);

  const edge = (source: number, target: number): ((frame: Frame) => Run) => {
    const start = starts[target] ?? nonsense(`has no block ${target}`);
    const phis = routine.blocks[target].body.filter((instruction) => instruction.kind === "Phi");
    if (phis.length === 0) return () => start;
    const to = phis.map((phi) => at(phi.to));
    const from = phis.map((phi) =>
      at(phi.values[phi.sources.indexOf(source)] ?? nonsense(`has a phi with no value from block ${source}`)),
    );
    const held: Word[] = [...from, 0n];
    return (frame) => {
      for (let index = 0; index < to.length; index++) held[index] = frame[from[index]];
      for (let index = 0; index < to.length; index++) frame[to[index]] = held[index];
      return start;
    };
  };

  const exitOf = (end: graph.Ending, block: BlockId): Exit => {
    switch (end.kind) {
      case "Jump":
        return { kind: "go", next: edge(block, end.target) };
      case "Branch": {
        const [left, right, holds] = [at(end.left), at(end.right), relationOf(end.relation, end.type)];
        const [whenTrue, whenFalse] = [edge(block, end.whenTrue), edge(block, end.whenFalse)];
        return { kind: "go", next: (frame) => (holds(frame[left], frame[right]) ? whenTrue(frame) : whenFalse(frame)) };
      }
      case "Switch": {
        const [index, edges] = [at(end.index), end.targets.map((target) => edge(block, target))];
        return {
          kind: "go",
          next: (frame) => (edges[Number(frame[index])] ?? nonsense("switches out of range"))(frame),
        };
      }
      case "Return":
        return { kind: "return", value: end.value === null ? nowhere : at(end.value) };
      case "Unreachable":
        return { kind: "go", next: () => nonsense("reaches what it says is unreachable") };
    }
  };

  const calleeOf = (call: graph.Call | graph.CallIndirect): CallExit["callee"] => {
    if (call.kind === "CallIndirect") {
      const address = at(call.address);
      return (frame) => symbols.calleeAt(Number(frame[address]));
    }
    let callee: Callee<graph.Routine> | undefined;
    return () => (callee ??= symbols.callee(call.name));
  };

  const parameters = routine.parameters.map(at);
  routine.blocks.forEach(({ body, end }, block) => {
    let run = starts[block];
    if (watcher) run.steps.push((frame) => watcher.enter(block, { routine, frame, at }));
    for (const instruction of body) {
      if (instruction.kind === "Phi") continue;
      if (watcher) run.steps.push(() => watcher.before(instruction));
      if (instruction.kind === "Call" || instruction.kind === "CallIndirect") {
        const { to, args, span } = instruction;
        const next = newRun();
        run.exit = {
          kind: "call",
          routine: routine.name,
          span,
          args: args.map(at),
          to: to === null ? nowhere : at(to),
          next,
          callee: announced(span, calleeOf(instruction)),
        };
        run = next;
      } else if (
        block === 0 &&
        (instruction.kind === "Int" || instruction.kind === "SymbolAddress") &&
        positions[instruction.to] === undefined
      ) {
        template[at(instruction.to)] = constantOf(instruction, machine);
      } else run.steps.push(announced(instruction.span, stepOf(instruction, surroundings)));
      if (watcher) run.steps.push(() => watcher.after(instruction));
    }
    if (watcher) run.steps.push(() => watcher.before(end));
    run.exit = exitOf(end, block);
  });
  return { name: routine.name, entry: starts[0], template, parameters, slotBytes };
}
