import type * as x86 from "../../generated/AnyX86.ts";
import type { Core } from "../../machine/core.ts";
import { type Service, suspended } from "../../machine/service.ts";
import type { Activity, Execution, Thread } from "../../machine/threads.ts";
import type { Word } from "../../machine/word.ts";
import { faultSpanOf } from "../operands.ts";
import { calleeSaved, callerSaved, integerArguments, membersOf, rax, setOf, xmm } from "../registers.ts";
import { reader } from "./operands.ts";
import { firstVirtual, Processor, type Scope, second, spoiled } from "./processor.ts";
import type { Runnable, Source } from "./routines.ts";

const preserved = membersOf(calleeSaved).map(({ number }) => number);
const spoiledByAnyCall = membersOf(callerSaved & ~setOf([rax, xmm[0]])).map(({ number }) => number);
/** What a call pushes. The interpreter knows where to go back to, and only checks that `ret` finds this. */
const returnAddress = 0x7e7_add;
const maxCells = 2 ** 24;

/** A routine as one machine runs it. */
export interface Loaded {
  readonly routine: Runnable;
  readonly inRuntime: boolean;
}

interface Activation extends Scope, Loaded {
  readonly caller: Activation | null;
  /** The callee-saved registers as they were at the call. */
  readonly saved: readonly Word[];
  /** The arguments of an `Invoke`. */
  readonly args: readonly Word[];
  block: number;
  next: number;
}

/** Runs one thread's blocks and calls. */
export class X86Execution implements Execution {
  private readonly machine: Core<Source>;
  private readonly thread: Thread;
  private readonly prepare: (source: Source) => Loaded;
  private readonly processor: Processor;
  private current: Activation;
  private awaited: Service | null = null;

  constructor(machine: Core<Source>, thread: Thread, prepare: X86Execution["prepare"], entry: Source, argument: Word) {
    this.machine = machine;
    this.thread = thread;
    this.prepare = prepare;
    this.processor = new Processor(machine, thread);
    this.processor.cells.setWord(integerArguments[0].number, argument);
    this.current = this.enter(entry, [argument], null);
  }

  resume(result: Word): void {
    const { processor } = this;
    const { monitor } = this.machine;
    if (this.awaited !== null) this.finishService(this.awaited, result);
    this.awaited = null;
    while (this.awaited === null) {
      const { current } = this;
      const { steps, spans, body, end } =
        current.routine.runnableBlock(current.block) ?? this.nonsense("goes to a block that it lacks");
      const announce = current.inRuntime ? undefined : monitor.announce;
      let transfer: x86.Instruction | null = null;
      while (transfer === null && current.next < steps.length) {
        const position = current.next++;
        const step = steps[position];
        monitor.span = spans[position];
        announce?.(spans[position]);
        monitor.spend(1);
        if (step === null) transfer = body[position];
        else step(processor);
      }
      if (transfer === null) this.leaveBlock(end);
      else if (transfer.kind === "Call" || transfer.kind === "Invoke") this.call(transfer);
      else if (transfer.kind === "Receive") this.receive(transfer);
    }
  }

  *activities(): Generator<Activity> {
    for (let each: Activation | null = this.current; each; each = each.caller) {
      const { name, blocks } = each.routine;
      const { body, end } = blocks[each.block];
      yield { routine: name, span: each.next > 0 ? faultSpanOf(body[each.next - 1]) : end.span };
    }
  }

  private read(operand: x86.Operand, type: x86.MachineType): Word {
    const { processor } = this;
    if (operand.kind === "SymbolAddress") return this.machine.symbols.addressOf(operand.name);
    if (operand.kind === "Physical" || operand.kind === "Virtual")
      return processor.cells.word(processor.cellOf(operand));
    return processor.cells.word(reader(operand, type, second)(processor));
  }

  private receive({ parameters }: x86.Receive): void {
    const { processor, current } = this;
    for (const [index, to] of parameters.entries())
      processor.cells.setWord(processor.cellOf(to), current.args[index] ?? 0);
  }

  private nonsense(what: string): never {
    return this.machine.monitor.violate("makes-sense", `${this.current.routine.name} ${what}`);
  }

  private leaveBlock(end: x86.Ending): void {
    const { current, processor } = this;
    current.next = 0;
    if (end.kind !== "FallThrough") this.machine.monitor.spend(1);
    switch (end.kind) {
      case "FallThrough":
        current.block++;
        break;
      case "Jump":
        current.block = end.target;
        break;
      case "JumpIf":
        current.block = processor.holds(end.condition) ? end.target : current.block + 1;
        break;
      case "Branch":
        current.block = processor.holds(end.condition) ? end.whenTrue : end.whenFalse;
        break;
      case "JumpTable":
        current.block =
          end.targets[processor.cells.rounded(processor.cellOf(end.index))] ?? this.nonsense("jumps past its table");
        break;
      case "Return": {
        const result = end.value === null ? 0 : this.read(end.value, end.type);
        this.leaveRoutine();
        this.deliver(result);
        break;
      }
      case "Ret":
        this.leaveRoutine();
        break;
      case "Trap":
        this.nonsense("goes on after a call that should not return");
        break;
      default:
        end satisfies never;
    }
  }

  private call(node: x86.Call | x86.Invoke): void {
    const { processor } = this;
    const { cells } = processor;
    const callee = this.machine.symbols.calleeAt(Number(this.read(node.target, "i64")));
    const args = node.kind === "Call" ? [] : node.args.map((argument) => this.read(argument, "i64"));
    if (processor.stackPointer % 16 !== 0) this.nonsense("calls with a stack that is not aligned to 16");
    if (callee.kind === "routine") {
      this.current = this.enter(callee.routine, args, this.current);
      return;
    }
    const result = callee.call(
      node.kind === "Invoke" ? args : integerArguments.map(({ number }) => cells.word(number)),
    );
    if (result === suspended) this.awaited = callee;
    else this.finishService(callee, result);
  }

  private finishService(service: Service, result: Word): void {
    const { cells } = this.processor;
    this.spoilCallerSaved();
    cells.spoil(xmm[0].number);
    if (service.result === 0) cells.spoil(rax.number);
    else cells.setWord(rax.number, result);
    this.deliver(result);
  }

  /** Gives a result to the `Invoke` that waits for it. A `Call` finds its own in a register. */
  private deliver(result: Word): void {
    const { routine, block, next } = this.current;
    const call = routine.blocks[block].body[next - 1];
    if (call.kind === "Invoke" && call.to !== null)
      this.processor.cells.setWord(this.processor.cellOf(call.to), result);
  }

  private enter(source: Source, args: readonly Word[], caller: Activation | null): Activation {
    const { processor } = this;
    const { memory } = this.machine;
    const { routine, inRuntime } = this.prepare(source);
    const virtuals = caller === null ? firstVirtual : caller.virtuals + caller.routine.virtuals;
    const argumentBase = processor.stackPointer;
    const slotBase = argumentBase - 8 - routine.frameSize;
    if (slotBase < this.thread.stack.start || virtuals > maxCells) memory.overflow();
    memory.store(argumentBase - 8, 8, returnAddress);
    processor.stackPointer = slotBase;
    processor.cells.reserve(virtuals + routine.virtuals);
    const saved = preserved.map((register) => processor.cells.word(register));
    const { slotOffsets } = routine;
    const activation = {
      routine,
      inRuntime,
      caller,
      saved,
      args,
      block: 0,
      next: 0,
      virtuals,
      argumentBase,
      slotBase,
      slotOffsets,
    };
    processor.scope = activation;
    return activation;
  }

  private leaveRoutine(): void {
    const { processor } = this;
    const { routine, caller, saved, argumentBase, slotBase } = this.current;
    if (processor.stackPointer !== slotBase || this.machine.memory.load(argumentBase - 8, 8, true) !== returnAddress) {
      this.nonsense("returns without its return address on top of the stack");
    }
    for (let index = 0; index < preserved.length; index++) {
      if (!routine.buildsFrame) processor.cells.setWord(preserved[index], saved[index]);
      else if (processor.cells.word(preserved[index]) !== saved[index])
        this.nonsense("changes a callee-saved register");
    }
    processor.stackPointer = argumentBase;
    this.spoilCallerSaved();
    this.current = caller ?? this.nonsense("returns, but nothing called it");
    processor.scope = this.current;
  }

  private spoilCallerSaved(): void {
    for (const register of spoiledByAnyCall) this.processor.cells.spoil(register);
    this.processor.cells.spoilUpper(xmm[0].number);
    this.processor.flags = spoiled;
  }
}
