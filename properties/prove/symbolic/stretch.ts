/** A stretch of straight-line code, followed with terms for values. */
import { runErrors } from "../../../languages/facts/runtime.ts";
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import { isReal } from "../../../languages/graph/values.ts";
import { isVectorInstruction, type VectorInstruction } from "../../../languages/graph/vectors.ts";
import type { RegisterId } from "../../../languages/kit/ids.ts";
import { choose } from "../terms/bits.ts";
import { divisionFails } from "../terms/divisions.ts";
import { halvesOf, joined, vectorWidth } from "../terms/extended.ts";
import { load, store, variableAt } from "../terms/memory.ts";
import { expandedExtension, expandedProduct } from "../terms/polynomials.ts";
import { fitsSigned, fitsUnsigned } from "../terms/ranges.ts";
import { plus, subtract } from "../terms/sums.ts";
import { isFalse, type Term } from "../terms/term.ts";
import { extend, low } from "../terms/widths.ts";
import { binary, convert, holds, unary, widened, widths } from "./operations.ts";
import type { Path } from "./path.ts";
import { rangeOn, rangesDecide } from "./path-ranges.ts";
import type { Hazard, Position } from "./position.ts";
import { vectorValueOf } from "./vector-operations.ts";
import type { Version } from "./version.ts";

/** What is known of both routines at once. */
export interface Knowledge {
  readonly path: Path;
  /** The conditions of hazards that both have passed. A call may free memory, and so empties it. */
  readonly passed: ReadonlySet<Term>;
}

/** Starts the name of the hazard that an access runs out of its variable or block. */
export const overrun = "overrun";

type Plain = Exclude<graph.Instruction, { kind: "Call" | "CallIndirect" | "Phi" }>;

export class Stretch {
  registers: Map<RegisterId, Term>;
  readonly memories: Term[];
  readonly hazards: Hazard[];
  private readonly version: Version;
  private readonly knowledge: Knowledge;

  constructor(version: Version, { registers, memories, hazards }: Position, knowledge: Knowledge) {
    this.version = version;
    this.knowledge = knowledge;
    knowledge.path.latest.table.effort.step((registers.size + hazards.length) >> 3);
    this.registers = new Map(registers);
    this.memories = [...memories];
    this.hazards = [...hazards];
  }

  follow(node: Plain): void {
    const read = (register: RegisterId): Term => this.version.read(this, register);
    if (isVectorInstruction(node)) this.followVector(node, read);
    else if (node.kind === "Store") {
      const [address, value] = [plus(read(node.address), node.offset), read(node.value)];
      const parts = node.cell === "f80" ? halvesOf(value) : [low(value, widths[node.cell])];
      for (const [at, part] of parts.entries()) this.store(plus(address, 8 * at), part);
    } else this.registers.set(node.to, this.version.observer.computed(this.valueOf(node, read), this.knowledge.path));
  }

  private followVector(node: VectorInstruction, read: (register: RegisterId) => Term): void {
    const { memories, registers, version } = this;
    if (node.kind !== "VectorLoad" && node.kind !== "VectorStore") {
      registers.set(
        node.to,
        vectorValueOf(node, this.knowledge.path.latest.table, read, (lane) =>
          version.observer.computed(lane, this.knowledge.path),
        ),
      );
      return;
    }
    const address = plus(read(node.address), node.offset);
    const [space, place] = this.access(node.kind === "VectorLoad" ? "read" : "write", address, vectorWidth);
    const places = [place, plus(place, 8)];
    if (node.kind === "VectorLoad") registers.set(node.to, joined(places.map((at) => load(memories[space], at, 64))));
    else
      memories[space] = halvesOf(read(node.value)).reduce(
        (memory, half, at) => store(memory, places[at], half),
        memories[space],
      );
  }

  private valueOf(node: Exclude<Plain, graph.Store | VectorInstruction>, read: (register: RegisterId) => Term): Term {
    switch (node.kind) {
      case "Int":
      case "Real":
      case "SymbolAddress":
      case "SlotAddress":
      case "ThreadAddress":
        return this.version.constant(node);
      case "Copy":
        return read(node.from);
      case "Binary": {
        const { operator, type } = node;
        const [a, b] = [read(node.left), read(node.right)];
        if (operator === "sdiv" || operator === "udiv" || operator === "srem" || operator === "urem")
          this.risk(divisionFails(operator, a, b), runErrors.divisionByZero, false);
        if (operator === "mul" && this.version.usesRanges && !isReal(type)) return expandedProduct(a, b);
        return binary(operator, type, a, b);
      }
      case "Unary":
        return unary(node.operator, node.type, read(node.value));
      case "Convert":
        return this.converted(node, read(node.value));
      case "Compare": {
        const condition = holds(node.relation, node.type, read(node.left), read(node.right));
        const outcome = this.version.usesRanges ? rangesDecide(this.knowledge.path, condition) : undefined;
        return extend("zext", outcome === undefined ? condition : condition.table.truth(outcome), 32);
      }
      case "Select": {
        const condition = holds(node.relation, node.type, read(node.left), read(node.right));
        const outcome = this.version.outcomeOf(this.knowledge.path, condition);
        if (outcome !== undefined) return read(outcome ? node.whenTrue : node.whenFalse);
        return choose(condition, read(node.whenTrue), read(node.whenFalse));
      }
      case "Load": {
        const address = plus(read(node.address), node.offset);
        if (node.cell === "f80") return joined([this.load(address, 64), this.load(plus(address, 8), 16)]);
        return widened(node.cell, this.load(address, widths[node.cell]));
      }
    }
  }

  private converted({ conversion, type }: graph.Convert, value: Term): Term {
    if (!this.version.usesRanges) return convert(conversion, type, value);
    if (conversion === "sext32") return expandedExtension(value);
    const [, how, bits] = /^(sext|zext)(8|16)$/.exec(conversion) ?? [];
    const fits = how === "sext" ? fitsSigned : fitsUnsigned;
    const changesNothing =
      how && value.width === widths[type] && fits(rangeOn(this.knowledge.path, value), Number(bits));
    return changesNothing ? value : convert(conversion, type, value);
  }

  private load(address: Term, width: number): Term {
    const [space, place] = this.access("read", address, width);
    return load(this.memories[space], place, width);
  }

  private store(address: Term, value: Term): void {
    const [space, place] = this.access("write", address, value.width);
    this.memories[space] = store(this.memories[space], place, value);
  }

  /** Notes what may go wrong, and gives the memory that an address is in and its place there. */
  private access(how: "read" | "write", address: Term, width: number): [space: number, address: Term] {
    const { variables, ownSlots, observer } = this.version;
    const variable = variableAt(address);
    observer.accessed(address, width, this.knowledge.path);
    const risk = (name: string, isUndefined: boolean): void =>
      this.risk(address.table.make("fails", 1, [address], { name }), runErrors.accessViolation, isUndefined);
    if (!variables.isInBounds(address, width)) {
      // What can be written can be read, but a constant can only be read.
      if (!variable) risk("read", false);
      if (!variable && how === "write") risk("write", false);
      // An access that stays inside its variable or block vouches for the narrower ones at its address.
      for (let part = variable ? 8 : 16; part <= width; part *= 2) risk(`${overrun} ${part}`, true);
    }
    const space = variable ? ownSlots.indexOf(variable) + 1 : 0;
    return [space, variable && space > 0 ? subtract(address, variable) : address];
  }

  private risk(condition: Term, code: number, isUndefined: boolean): void {
    const { passed } = this.knowledge;
    condition.table.effort.step(this.hazards.length >> 4);
    if (isFalse(condition) || passed.has(condition) || this.hazards.some((known) => known.condition === condition))
      return;
    this.hazards.push({ condition, code, memory: this.memories[0], isUndefined });
  }
}
