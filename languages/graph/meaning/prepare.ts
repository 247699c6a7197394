/** A routine, made ready to run: its blocks are cut at calls into runs of closures, and its phis moved onto the edges. */

import { alignUp } from "../../facts/numbers.ts";
import type * as graph from "../../generated/AnyGraph.ts";
import type { BlockId, RegisterId } from "../../kit/ids.ts";
import type { Monitor } from "../../machine/monitor.ts";
import type { Callee } from "../../machine/symbols.ts";
import type { Word } from "../../machine/word.ts";
import { none } from "../tables.ts";
import { relationOf } from "./operations.ts";
import { constantOf, type Machine, type Step, type Surroundings, senseless, stepOf } from "./steps.ts";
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

type Act<Result> = (frame: Frame, machine: Machine) => Result;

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
  readonly callee: Act<Callee<graph.Routine>>;
}

export type Exit =
  { readonly kind: "go"; readonly next: Act<Run> } | CallExit | { readonly kind: "return"; readonly value: number };

/** Where a result that nothing wants is put, and what a procedure returns. */
const nowhere = 2;

/** What serves every machine. The template lacks the addresses of these symbols. */
export interface Unlinked extends Prepared {
  readonly addresses: readonly { readonly position: number; readonly symbol: string }[];
}

export function link(
  { name, entry, template, parameters, slotBytes, addresses }: Unlinked,
  { symbols }: Machine,
): Prepared {
  const linked = addresses.length > 0 ? template.slice() : template;
  for (const { position, symbol } of addresses) linked[position] = symbols.addressOf(symbol);
  return { name, entry, template: linked, parameters, slotBytes };
}

export const prepare = (
  routine: graph.Routine,
  machine: Machine,
  watcher?: Watcher,
  announce?: Monitor["announce"],
): Prepared => link(cutIntoRuns(routine, watcher, announce), machine);

export function cutIntoRuns(routine: graph.Routine, watcher?: Watcher, announce?: Monitor["announce"]): Unlinked {
  function announced<T>(span: number, act: Act<T>): Act<T> {
    if (!announce) return act;
    return (frame, machine) => {
      announce(span);
      return act(frame, machine);
    };
  }
  // The bigint keeps V8 from storing a frame as doubles.
  const template: Frame = [0, 0, 0n];
  const positions = new Array<number>(routine.registerTypes.length).fill(none);
  const addresses: Unlinked["addresses"][number][] = [];
  function at(register: RegisterId): number {
    if (!(positions[register] > none)) positions[register] = template.push(0) - 1;
    return positions[register];
  }
  let slotBytes = 0;
  const slotOffsets = routine.slots.map(({ size, align }) => {
    slotBytes = alignUp(slotBytes, align) + size;
    return slotBytes - size;
  });
  const surroundings: Surroundings = { slotOffsets, registerTypes: routine.registerTypes, at };
  const newRun = (): Run => ({ steps: [], exit: { kind: "return", value: nowhere } });
  const starts = routine.blocks.map(newRun);
  const nonsense = (why: string): Act<never> => senseless(`${routine.name} ${why}`);

  /** It exists, and has no phis. */
  const isPlain = (block: BlockId): boolean => block < starts.length && routine.blocks[block].body[0]?.kind !== "Phi";

  const edge = (source: number, target: number): Act<Run> => {
    const start = starts[target];
    if (isPlain(target)) return () => start;
    if (!start) return nonsense(`has no block ${target}`);
    const phis = routine.blocks[target].body.filter((instruction) => instruction.kind === "Phi");
    if (!phis.every(({ sources }) => sources.includes(source)))
      return nonsense(`has a phi with no value from block ${source}`);
    const to = phis.map((phi) => at(phi.to));
    const from = phis.map((phi) => at(phi.values[phi.sources.indexOf(source)]));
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
        if (isPlain(end.whenTrue) && isPlain(end.whenFalse)) {
          const [first, second] = [starts[end.whenTrue], starts[end.whenFalse]];
          return { kind: "go", next: (frame) => (holds(frame[left], frame[right]) ? first : second) };
        }
        const [whenTrue, whenFalse] = [edge(block, end.whenTrue), edge(block, end.whenFalse)];
        return {
          kind: "go",
          next: (frame, machine) => (holds(frame[left], frame[right]) ? whenTrue : whenFalse)(frame, machine),
        };
      }
      case "Switch": {
        const [index, edges] = [at(end.index), end.targets.map((target) => edge(block, target))];
        return {
          kind: "go",
          next: (frame, machine) => (edges[Number(frame[index])] ?? nonsense("switches out of range"))(frame, machine),
        };
      }
      case "Return":
        return { kind: "return", value: end.value === null ? nowhere : at(end.value) };
      case "Unreachable":
        return { kind: "go", next: nonsense("reaches what it says is unreachable") };
    }
  };

  const calleeOf = (call: graph.Call | graph.CallIndirect): CallExit["callee"] => {
    if (call.kind === "CallIndirect") {
      const address = at(call.address);
      return (frame, { symbols }) => symbols.calleeAt(Number(frame[address]));
    }
    const { name } = call;
    return (_, { symbols }) => symbols.callee(name);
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
        positions[instruction.to] === none
      ) {
        const position = at(instruction.to);
        if (instruction.kind === "Int") template[position] = constantOf(instruction);
        else addresses.push({ position, symbol: instruction.name });
      } else run.steps.push(announced(instruction.span, stepOf(instruction, surroundings)));
      if (watcher) run.steps.push(() => watcher.after(instruction));
    }
    if (watcher) run.steps.push(() => watcher.before(end));
    run.exit = exitOf(end, block);
  });
  return { name: routine.name, entry: starts[0], template, parameters, slotBytes, addresses };
}
