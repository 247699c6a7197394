/**
 * Follows the run of the routine before a pass, with an origin for each register and each byte. It gives up as soon as the
 * run is undefined, or the way that it takes depends on something unspecified: no difference after that is beyond doubt.
 */
import * as graph from "../../../languages/generated/AnyGraph.ts";
import { lanesOf } from "../../../languages/graph/meaning/lanes.ts";
import { relationOf } from "../../../languages/graph/meaning/operations.ts";
import type { Activation, Watcher } from "../../../languages/graph/meaning/watcher.ts";
import { forEachOperand } from "../../../languages/graph/operands.ts";
import { isReal } from "../../../languages/graph/values.ts";
import {
  asScalar,
  hasRealLanes,
  isVectorInstruction,
  type VectorInstruction,
  vectors,
} from "../../../languages/graph/vectors.ts";
import type { BlockId, RegisterId } from "../../../languages/kit/ids.ts";
import type { Word } from "../../../languages/machine/word.ts";
import { signatureOf } from "./engines.ts";
import { type AddressMap, placeAfter, theThreadBlock } from "./layout.ts";
import {
  isComparable,
  isNotANumber,
  isVariable,
  type LiveSlot,
  type Operand,
  type Origin,
  originOfBinary,
} from "./origins.ts";
import { giveUp, type ShadowMemory } from "./shadow-memory.ts";

/** What is known of a register's value. */
export interface Note {
  readonly origin: Origin;
  /** Where it was computed. */
  readonly span: number;
}

/** The call that was last begun. */
export interface Calling {
  readonly args: readonly (Note & { readonly type: graph.ValueType })[];
  readonly result: graph.ValueType | null;
  readonly routine: graph.Routine;
  readonly to: RegisterId | null;
}

interface ShadowFrame extends Activation {
  readonly notes: (Note | undefined)[];
  readonly slots: (LiveSlot | undefined)[];
  block: BlockId;
}

const plain: Note = { origin: "plain", span: 0 };
const lowest64 = -(2n ** 63n);

type Computation = Exclude<
  graph.Instruction,
  VectorInstruction | { kind: "Store" | "Call" | "CallIndirect" | "Phi" | "Copy" | "Select" }
>;

export class Shadow implements Watcher {
  calling: Calling | undefined;
  private readonly addresses: AddressMap;
  private readonly memory: ShadowMemory;
  private frames: ShadowFrame[] = [];
  /** For the result of the instruction that is under way, worked out while its operands are still there. */
  private pending: Note = plain;
  private nextListed = 0;

  constructor(addresses: AddressMap, memory: ShadowMemory) {
    this.addresses = addresses;
    this.memory = memory;
  }

  reset(): void {
    this.frames = [];
    this.calling = undefined;
  }

  enter(block: BlockId, activation: Activation): void {
    if (block === 0) this.begin(activation);
    const { routine, notes, block: source } = this.top;
    const phis = routine.blocks[block].body.filter((instruction) => instruction.kind === "Phi");
    const incoming = phis.map(({ sources, values }) => notes[values[sources.indexOf(source)]]);
    for (const [index, { to }] of phis.entries()) notes[to] = incoming[index];
    this.top.block = block;
  }

  before(node: graph.Instruction | graph.Ending): void {
    switch (node.kind) {
      case "Store":
        this.memory.store(node, this.operand(node.address), this.noteOn(node.value).origin);
        break;
      case "Call":
      case "CallIndirect":
        this.call(node);
        break;
      case "Branch":
        if (!isComparable(node.relation, this.operand(node.left), this.operand(node.right))) giveUp();
        break;
      case "Switch":
        if (this.noteOn(node.index).origin !== "plain") giveUp();
        break;
      case "Return":
        this.pending = node.value === null ? plain : this.noteOn(node.value);
        for (const slot of this.frames.pop()?.slots ?? []) if (slot) slot.hasEnded = true;
        break;
      case "Copy":
        this.pending = this.noteOn(node.from);
        break;
      case "Select":
        this.pending = { origin: this.selected(node), span: node.span };
        break;
      case "Phi":
      case "Jump":
      case "Unreachable":
        break;
      default:
        this.pending = {
          origin: isVectorInstruction(node) ? this.ofVector(node) : this.computed(node),
          span: node.span,
        };
    }
  }

  after(instruction: graph.Instruction): void {
    if (instruction.kind === "Store" || instruction.kind === "VectorStore" || instruction.to === null) return;
    const origin = this.originOfResult(instruction, this.operand(instruction.to).value);
    this.top.notes[instruction.to] = origin ? { origin, span: instruction.span } : this.pending;
  }

  private get top(): ShadowFrame {
    return this.frames[this.frames.length - 1];
  }

  private noteOn(register: RegisterId): Note {
    return this.top.notes[register] ?? plain;
  }

  private operand(register: RegisterId): Operand {
    return { value: this.top.frame[this.top.at(register)], origin: this.noteOn(register).origin };
  }

  private begin(activation: Activation): void {
    const { args = [], result = null } = this.calling ?? {};
    const signature = signatureOf(activation.routine);
    // A procedural value can be cast to any other.
    const takesArgs = signature.parameters.join() === args.map(({ type }) => type).join();
    if (!takesArgs || (result !== null && result !== signature.result)) giveUp();
    const notes: Note[] = [];
    for (const [index, parameter] of activation.routine.parameters.entries()) notes[parameter] = args[index];
    this.frames.push({ ...activation, notes, slots: [], block: 0 });
    if (this.isInSubject) this.nextListed = this.addresses.slot(activation.routine.slots.length);
  }

  /** The first frame is that of the engine's own caller. */
  private get isInSubject(): boolean {
    return this.frames.length === 2;
  }

  private call(node: graph.Call | graph.CallIndirect): void {
    const { routine } = this.top;
    const target = node.kind === "Call" ? "plain" : this.noteOn(node.address).origin;
    if (target !== "plain" && !(isVariable(target) && target.kind === "symbol")) giveUp();
    const typeOf = (register: RegisterId): graph.ValueType => asScalar(routine.registerTypes[register]);
    const args = node.args.map((argument) => ({ ...this.noteOn(argument), type: typeOf(argument) }));
    this.calling = { args, result: node.to === null ? null : typeOf(node.to), routine, to: node.to };
    this.pending = { origin: "plain", span: node.span };
  }

  private selected({ relation, type, whenTrue, whenFalse, ...node }: graph.Select): Origin {
    const [left, right] = [this.operand(node.left), this.operand(node.right)];
    if (!isComparable(relation, left, right)) return "unspecified";
    return this.noteOn(relationOf(relation, type)(left.value, right.value) ? whenTrue : whenFalse).origin;
  }

  private computed(node: Computation): Origin {
    if (node.kind === "SymbolAddress") return this.addresses.staticNamed(node.name);
    if (node.kind === "ThreadAddress") return theThreadBlock;
    if (node.kind === "Load") return this.memory.load(node, this.operand(node.address), this.top.routine);
    const operands: Operand[] = [];
    forEachOperand(node, (register) => operands.push(this.operand(register)));
    const [left, right] = operands;
    if (node.kind === "Compare") return isComparable(node.relation, left, right) ? "plain" : "unspecified";
    if (node.kind === "Binary" && !isReal(node.type)) {
      const faultIsUnknown = right.origin !== "plain" || (left.origin !== "plain" && right.value === -1);
      if (faultIsUnknown && /^[su](div|rem)$/.test(node.operator)) giveUp();
      return originOfBinary(node.operator, left.origin, right.origin);
    }
    const showsPayload = node.kind === "Convert" && node.conversion === "bits";
    const isKnown = ({ origin }: Operand): boolean =>
      origin === "plain" || (origin === "computed NaN" && !showsPayload);
    return operands.every(isKnown) ? "plain" : "unspecified";
  }

  /** A vector has one origin for all its lanes, and is accessed as two halves. */
  private ofVector(node: VectorInstruction): Origin {
    const origins: Origin[] = [];
    if (node.kind !== "VectorLoad" && node.kind !== "VectorStore")
      forEachOperand(node, (register) => origins.push(this.noteOn(register).origin));
    else {
      const { address, span } = node;
      for (const offset of [node.offset, node.offset + 8]) {
        if (node.kind === "VectorLoad")
          origins.push(
            this.memory.load(
              graph.Load(node.to, "i64", address, offset, span),
              this.operand(address),
              this.top.routine,
            ),
          );
        else
          this.memory.store(
            graph.Store("i64", address, offset, node.value, span),
            this.operand(address),
            this.noteOn(node.value).origin,
          );
      }
    }
    return origins.every((origin) => origin === "plain") ? "plain" : "unspecified";
  }

  /** Where only the result itself tells. */
  private originOfResult(node: graph.Instruction, value: Word): Origin | undefined {
    if (node.kind === "SlotAddress") return this.slotAt(node, Number(value));
    if (this.pending.origin !== "plain") return undefined;
    if (
      node.kind === "VectorBinary" ||
      node.kind === "VectorUnary" ||
      node.kind === "Widen" ||
      node.kind === "Narrow"
    ) {
      const isNan = (lane: Word): boolean => isNotANumber(lane, vectors[node.type].scalar);
      return hasRealLanes(node.type) && lanesOf(node.type, value).some(isNan) ? "unspecified" : undefined;
    }
    if (node.kind !== "Binary" && node.kind !== "Unary" && node.kind !== "Convert" && node.kind !== "Real")
      return undefined;
    const conversion = node.kind === "Convert" ? node.conversion : undefined;
    // That is what the interpreter gives for a real that is out of range.
    if (conversion === "trunc" || conversion === "round") return value === lowest64 ? "unspecified" : undefined;
    return isReal(node.type) && conversion !== "frombits" && isNotANumber(value, node.type)
      ? "computed NaN"
      : undefined;
  }

  private slotAt({ slot }: graph.SlotAddress, start: number): LiveSlot {
    const { slots, routine } = this.top;
    const known = slots[slot];
    if (known) return known;
    const { name, size } = routine.slots[slot];
    const listedAt = this.isInSubject ? this.addresses.slot(slot) : this.nextListed;
    if (!this.isInSubject) this.nextListed = placeAfter(listedAt, size);
    slots[slot] = { kind: "slot", name, start, end: start + size, listedAt, contents: new Map(), hasEnded: false };
    return slots[slot];
  }
}
