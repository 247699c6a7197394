/** Calls and returns: what the rest of the program sees of a routine. */
import { isSignalling } from "../../../languages/facts/real-errors.ts";
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import { widths } from "../symbolic/operations.ts";
import type { Path } from "../symbolic/path.ts";
import type { Position } from "../symbolic/position.ts";
import type { Version } from "../symbolic/version.ts";
import { canonicalMemory } from "../terms/histories.ts";
import { signal } from "../terms/memory.ts";
import { memoryWidth, type Term } from "../terms/term.ts";
import { faultObligations, withoutHazards } from "./faults.ts";
import { type Both, both, type Obligation, type State } from "./state.ts";

/** A call that both versions make, and the unknowns that stand for what it does. */
export interface SharedCall {
  readonly path: Path;
  readonly name: string | undefined;
  readonly result: Term | undefined;
  readonly memory: Term;
}

export interface Event {
  readonly obligations: readonly Obligation[];
  /** Just after a call. */
  readonly next?: State;
  readonly call?: SharedCall;
}

const callOf = (node: graph.Instruction | graph.Ending): graph.Call | graph.CallIndirect | undefined =>
  node.kind === "Call" || node.kind === "CallIndirect" ? node : undefined;

function describe(version: Version, position: Position): string {
  const node = version.nodeAt(position);
  if (position.stop === "call") return node.kind === "Call" ? `calls ${node.name}` : "calls through a pointer";
  return position.stop === "return" ? "returns" : "reaches `unreachable`";
}

/** That a state cannot come about. */
export function impossible({ path }: State, doubt: string): Obligation {
  const { table } = path.latest;
  return { path, doubt, before: table.truth(true), after: table.truth(false) };
}

/** What must hold wherever both versions may be seen, or go round a loop. */
export function inStep(state: State, where: string, forgetsFrame: boolean = false): Obligation[] {
  const written = both((side) => state[side].memories[0]);
  const memories =
    written.before === written.after ? written : both((side) => canonicalMemory(written[side], forgetsFrame));
  return [...faultObligations(state), { ...memories, path: state.path, doubt: `memory may differ ${where}` }];
}

/** Each version is at a call, a return or an `unreachable`. */
export function eventAt(state: State, versions: Both<Version>): Event {
  const { path } = state;
  const nodes = both((side) => versions[side].nodeAt(state[side]));
  const { before, after } = both((side) => callOf(nodes[side]));
  const did = both((side) => describe(versions[side], state[side]));
  const mismatch = {
    obligations: [
      impossible(state, `there may be inputs on which it ${did.after}, where it ${did.before} before the pass`),
    ],
  };
  if (state.before.stop === "return" && state.after.stop === "return") {
    if (versions.before.routine.result !== versions.after.routine.result)
      return { obligations: [impossible(state, "the type of its result has changed")] };
    const results = both((side) => {
      const node = nodes[side];
      return node.kind === "Return" && node.value !== null ? versions[side].read(state[side], node.value) : path.latest;
    });
    return {
      obligations: [...inStep(state, "at the return", true), { ...results, path, doubt: "the results may differ" }],
    };
  }
  if (!before || !after) return mismatch;
  const calls = { before, after };
  const types = both((side) =>
    String(calls[side].args.map((argument) => versions[side].routine.registerTypes[argument])),
  );
  const [resultType, otherType] = [before.to, after.to].map(
    (to, at) => to !== null && versions[at === 0 ? "before" : "after"].routine.registerTypes[to],
  );
  const namesDiffer = before.kind === "Call" && after.kind === "Call" && before.name !== after.name;
  if (namesDiffer || types.before !== types.after || (resultType && otherType && resultType !== otherType))
    return mismatch;

  const name = before.kind === "Call" ? before.name : undefined;
  const where = name === undefined ? "a call through a pointer" : `a call of ${name}`;
  const callees = both((side) => {
    const call = calls[side];
    return call.kind === "Call"
      ? versions[side].variables.symbol(call.name)
      : versions[side].read(state[side], call.address);
  });
  const obligations = [
    ...inStep(state, `at ${where}`),
    { ...callees, path, doubt: `${where} may go to another routine` },
    ...before.args.map((_, index) => ({
      ...both((side) => versions[side].read(state[side], calls[side].args[index])),
      ...{ path, doubt: `argument ${index + 1} of ${where} may differ` },
    })),
  ];

  const { table } = path.latest;
  const type = resultType || otherType;
  const result = type ? table.unknown(widths[type]) : undefined;
  // One that has no result gives it through a pointer, like any other routine.
  const signals = name !== undefined && isSignalling(name) && result !== undefined;
  const memory = signals ? signal(state.before.memories[0]) : table.unknown(memoryWidth);
  const returned = both((side) => {
    const { registers, memories, index } = state[side];
    const { to } = calls[side];
    const withResult = to !== null && result ? new Map(registers).set(to, result) : registers;
    return { ...state[side], index: index + 1, registers: withResult, memories: memories.with(0, memory) };
  });
  const next = withoutHazards({ ...returned, path, passed: signals ? state.passed : new Set() });
  return { obligations, next, call: { path, name, result, memory } };
}
