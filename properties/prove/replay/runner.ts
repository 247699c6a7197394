/** Runs one version of a routine, from one thing that can be seen from outside to the next. */
import { pointerSize, type Target } from "../../../languages/facts/target.ts";
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import type { Watcher } from "../../../languages/graph/meaning/watcher.ts";
import { Monitor, Stop, Trap } from "../../../languages/machine/monitor.ts";
import { Segment } from "../../../languages/machine/segment.ts";
import { type Service, suspended } from "../../../languages/machine/service.ts";
import type { Callee } from "../../../languages/machine/symbols.ts";
import { type Execution, Thread } from "../../../languages/machine/threads.ts";
import type { Word } from "../../../languages/machine/word.ts";
import { CycleFinder } from "./cycle-finder.ts";
import { callerSymbols, type Engine, type Signature } from "./engines.ts";
import { type AddressMap, zones } from "./layout.ts";
import { type Backing, SparseMemory } from "./sparse-memory.ts";

export type Action = { readonly span: number } & (
  | { readonly kind: "call"; readonly callee: number; readonly args: readonly Word[] }
  /** With the result, if there is one. */
  | { readonly kind: "return"; readonly args: readonly Word[] }
  | { readonly kind: "fault"; readonly code: number }
  /** It has come back to a state that it was in before. */
  | { readonly kind: "endless" }
  /** Such as reaching `unreachable`. */
  | { readonly kind: "nonsense"; readonly what: string }
  /** It ran out of fuel or of stack, or its watcher gave up. */
  | { readonly kind: "undecided" }
);

export interface Setup {
  readonly engine: Engine;
  readonly signature: Signature;
  readonly target: Target;
  readonly addresses: AddressMap;
  readonly backing: Backing;
  /** A callee that is really run. A call of any other is an action. */
  bodyOf(symbol: string): graph.Routine | undefined;
}

/** Far from any address that a routine computes. */
const callerAddresses: readonly [string, number][] = Object.values(callerSymbols).map((symbol, index) => [
  symbol,
  -0x1357_9bdf_0246 - index,
]);

/** The interpreter keeps all the registers of every frame. */
const deepestCall = 1000;

export class Runner {
  readonly monitor = new Monitor({ watchUndefined: false, fuel: 0 });
  readonly memory: SparseMemory;
  readonly engine: Engine;
  private readonly setup: Setup;
  private readonly cycles: CycleFinder;
  private readonly newExecution: (thread: Thread) => Execution;
  private execution: Execution | undefined;
  private depth = 0;
  private unread: Word[] = [];
  private action: Action = { kind: "undecided", span: 0 };

  constructor(setup: Setup, watcher?: Watcher) {
    const { monitor } = this;
    const { engine, addresses } = setup;
    this.setup = setup;
    this.engine = engine;
    this.memory = new SparseMemory(pointerSize(setup.target), monitor, setup.backing);
    this.cycles = new CycleFinder(this.memory);
    const special = new Map(callerAddresses);
    const addressOf = (symbol: string): number => {
      const address = special.get(symbol) ?? addresses.symbol(symbol);
      return address < zones.symbols.end ? address : monitor.giveUp("the globals are too large");
    };
    const calleeAt = (address: number): Callee<unknown> => this.calleeAt(address);
    const symbols = { addressOf, calleeAt, callee: (symbol: string) => calleeAt(addressOf(symbol)) };
    this.newExecution = engine.load({ monitor, memory: this.memory, symbols }, setup.signature, {
      enter: (block, activation) => {
        if (block === 0 && ++this.depth > deepestCall) this.memory.overflow();
        this.cycles.enter(block, activation);
        watcher?.enter(block, activation);
      },
      before: (node) => {
        if (node.kind === "Return") this.depth--;
        if (node.span !== 0) monitor.span = node.span;
        watcher?.before(node);
      },
      after: (instruction) => watcher?.after(instruction),
    });
  }

  start(args: readonly bigint[]): void {
    const { start, end } = zones.stack;
    const thread = new Thread(this.memory, 1, new Segment(start, end, true, 0), { entry: 0, argument: 0 });
    thread.block = zones.thread.start;
    this.memory.reset();
    this.depth = 0;
    this.unread = this.setup.signature.parameters.map((type, index) => this.engine.wordOf(args[index] ?? 0n, type));
    this.execution = this.newExecution(thread);
  }

  /** `result` is that of the call that was its last action. What is left of the fuel stays in the monitor. */
  nextAction(result: Word, fuel: number): Action {
    const { monitor } = this;
    monitor.fuel = fuel;
    this.cycles.reset();
    try {
      this.execution?.resume(result);
      return this.action;
    } catch (thrown) {
      const { span } = monitor;
      if (thrown instanceof Trap) return { kind: "fault", code: thrown.code, span };
      // A call through a cast pointer has brought a fraction to an operation on integers.
      if (thrown instanceof RangeError) return { kind: "undecided", span };
      if (!(thrown instanceof Stop)) throw thrown;
      if (thrown.ending.kind === "violated") return { kind: "nonsense", what: thrown.ending.message, span };
      return { kind: monitor.fuel < 0 && this.cycles.isFound ? "endless" : "undecided", span };
    }
  }

  private calleeAt(address: number): Callee<unknown> {
    const { engine, addresses, bodyOf } = this.setup;
    const [special] = callerAddresses.find(([, each]) => each === address) ?? [];
    if (special === callerSymbols.subject) return { kind: "routine", routine: engine.routine };
    if (special === callerSymbols.argument) return service(() => this.unread.shift() ?? 0);
    const named = addresses.staticAt(address);
    const body = named?.start === address ? bodyOf(named.name) : undefined;
    const routine = body && engine.adopt(body);
    if (routine) return { kind: "routine", routine };
    return service((args) => {
      const { span } = this.monitor;
      this.action = special ? { kind: "return", args, span } : { kind: "call", callee: address, args, span };
      return suspended;
    });
  }
}

const service = (call: Service["call"]): Service => ({ kind: "service", parameters: [], result: 64, call });
