/**
 * The stages' own interpreters, each set up to call one routine. A small caller, written in the stage's language, gets
 * the arguments from a service and hands the result to another.
 */
import * as graph from "../../../languages/generated/AnyGraph.ts";
import * as x86 from "../../../languages/generated/Selected.ts";
import { grammars } from "../../../languages/grammars.ts";
import { GraphExecution } from "../../../languages/graph/meaning/execution.ts";
import { type Prepared, prepare } from "../../../languages/graph/meaning/prepare.ts";
import { bitsOfReal, realOfBits } from "../../../languages/graph/meaning/values.ts";
import type { Watcher } from "../../../languages/graph/meaning/watcher.ts";
import { cells } from "../../../languages/graph/values.ts";
import { asScalar } from "../../../languages/graph/vectors.ts";
import type { Node } from "../../../languages/kit/node.ts";
import type { Core } from "../../../languages/machine/core.ts";
import type { Execution, Thread } from "../../../languages/machine/threads.ts";
import { toWord, type Word } from "../../../languages/machine/word.ts";
import { graphOfStructured } from "../../../languages/wasm/meaning/structured.ts";
import { graphOfTrees } from "../../../languages/wasm/meaning/trees.ts";
import { type Loaded, X86Execution } from "../../../languages/x86/meaning/execution.ts";
import { runnable, type Source } from "../../../languages/x86/meaning/routines.ts";

/** No program can have these symbols. */
export const callerSymbols = { argument: "next argument", subject: "the routine", result: "take result" } as const;

export interface Signature {
  readonly parameters: readonly graph.ValueType[];
  readonly result: graph.ValueType | null;
}

export const signatureOf = ({ parameters, registerTypes, result }: graph.Routine): Signature => ({
  parameters: parameters.map((parameter) => asScalar(registerTypes[parameter])),
  result,
});

export interface Engine<Routine = unknown> {
  readonly routine: Routine;
  /** Gives what starts each run. Only the graph's interpreter can be watched. */
  load(core: Core<Routine>, signature: Signature, watcher: Watcher): (thread: Thread) => Execution;
  /** A graph routine of the program as something that this interpreter can call. */
  adopt(callee: graph.Routine): Routine | undefined;
  wordOf(bits: bigint, type: graph.ValueType): Word;
  bitsOf(word: Word, type: graph.ValueType): bigint;
}

const widthOf = (type: graph.ValueType): number => 8 * cells[type].size;

function graphCaller({ parameters, result }: Signature): graph.Routine {
  const registers = [...parameters.keys()];
  const results = result === null ? [] : [parameters.length];
  const types = result === null ? parameters : [...parameters, result];
  const body = [
    ...registers.map((to) => graph.Call(to, callerSymbols.argument, [], 0)),
    graph.Call(results[0] ?? null, callerSymbols.subject, registers, 0),
    graph.Call(null, callerSymbols.result, results, 0),
  ];
  const names = types.map(() => "");
  return graph.Routine("caller", "forbidden", [], null, types, names, [], [graph.Block(body, graph.Unreachable())]);
}

function memoised<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}

export const graphEngine = (routine: graph.Routine): Engine<graph.Routine> => ({
  routine,
  load(core, signature, watcher) {
    const preparedOf = memoised((each: graph.Routine): Prepared => prepare(each, core, watcher));
    const caller = graphCaller(signature);
    return (thread) => new GraphExecution(core, thread, preparedOf, caller, 0);
  },
  adopt: (callee) => callee,
  wordOf(bits, type) {
    if (type === "f80") return bits;
    const integer = toWord(BigInt.asIntN(widthOf(type), bits));
    return type === "f32" || type === "f64" ? realOfBits(integer, type) : integer;
  },
  bitsOf(word, type) {
    // Only a call that nothing types can give a fraction for an integer.
    const isReal = type === "f32" || type === "f64" || (typeof word === "number" && !Number.isInteger(word));
    return BigInt.asUintN(widthOf(type), BigInt(isReal ? bitsOfReal(word, type === "f32" ? "i32" : "i64") : word));
  },
});

function x86Caller({ parameters, result }: Signature): x86.Routine {
  const registers = parameters.map((_, number) => x86.Virtual(number, "i64", ""));
  const results = result === null ? [] : [x86.Virtual(parameters.length, "i64", "")];
  const invoke = (to: x86.Virtual | null, name: string, args: readonly x86.Virtual[]): x86.Invoke =>
    x86.Invoke(
      to,
      x86.SymbolAddress(name),
      args,
      args.map(({ type }) => type),
      0,
    );
  const body = [
    ...registers.map((to) => invoke(to, callerSymbols.argument, [])),
    invoke(results[0] ?? null, callerSymbols.subject, registers),
    invoke(null, callerSymbols.result, results),
  ];
  return x86.Routine("caller", [], [x86.Block(0, body, x86.Trap())]);
}

/** Narrowing costs nothing on x86-64, so a value of 32 bits comes with anything above it. */
const upperJunk = 0x5bad_f00dn << 32n;

const x86Engine = (routine: Source): Engine<Source> => ({
  routine,
  load(core, signature) {
    const loadedOf = memoised(
      (source: Source): Loaded => ({ routine: runnable(source, () => undefined), inRuntime: false }),
    );
    const caller = x86Caller(signature);
    return (thread) => new X86Execution(core, thread, loadedOf, caller, 0);
  },
  adopt: () => undefined,
  wordOf: (bits, type) => toWord(BigInt.asIntN(64, widthOf(type) === 32 ? upperJunk | bits : bits)),
  bitsOf: (word, type) => BigInt.asUintN(widthOf(type), BigInt(word)),
});

/** A method, so that each family can name its own type of routine. */
interface Family {
  engineFor(routine: Node): Engine;
}

const families: Readonly<Record<string, Family | undefined>> = {
  Graph: { engineFor: graphEngine },
  X86: { engineFor: x86Engine },
  Structure: {
    engineFor: (routine: Parameters<typeof graphOfStructured>[0]) => graphEngine(graphOfStructured(routine)),
  },
  Wasm: { engineFor: (routine: Parameters<typeof graphOfTrees>[0]) => graphEngine(graphOfTrees(routine)) },
};

/** `language` is the built-in language that the routine is in. */
export function engineFor(routine: Node, language: string): Engine {
  const family = families[grammars.get(language)?.family ?? ""];
  if (!family) throw new Error(`a routine in ${language} cannot be run by itself`);
  return family.engineFor(routine);
}
