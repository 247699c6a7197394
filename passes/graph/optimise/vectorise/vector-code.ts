/** Makes the instructions of a vector loop's body, and what they need before the loop. It counts their cost as it goes. */
import * as ssa from "../../../../languages/generated/Ssa.ts";
import { isInteger, isOffset } from "../../../../languages/graph/values.ts";
import { vectorBytes, vectors } from "../../../../languages/graph/vectors.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import type { Site } from "../../analysis/rounds/evolution.ts";
import { Emitter } from "../../kit/emitter.ts";
import type { Guard } from "../guard/guard.ts";
import { type Accesses, sizeOf } from "./accesses.ts";
import { giveUp } from "./obstacle.ts";

/** The registers that hold one value's lanes. */
export type Vectors = readonly RegisterId[];

export class VectorCode {
  /** How many rounds of the old loop one round does. */
  readonly rounds: number;
  /** Narrower lanes would not fill a vector. */
  readonly leastBits: number;
  readonly body: Emitter;
  /** The rounds that are done, negated if the streams go down. */
  readonly position: RegisterId;
  /** What each round adds to the lanes of counters, once it has no more use for them. */
  readonly advances: ssa.Instruction[] = [];
  /** Roughly, the machine instructions in the body. */
  cost = 0;
  readonly nameOf: (register: RegisterId) => string;
  private readonly guard: Guard;
  private readonly direction: number;

  constructor(
    guard: Guard,
    { streams, direction }: Accesses,
    rounds: number,
    nameOf: (register: RegisterId) => string,
  ) {
    const { out } = guard;
    this.guard = guard;
    this.direction = direction;
    this.rounds = rounds;
    this.nameOf = nameOf;
    this.leastBits = 8 * Math.min(4, ...streams.map(sizeOf));
    this.body = new Emitter(out.editor, out.span);
    this.position = out.editor.fresh(out.integerTypeOf(streams[0].access.address), "position");
    out.copy(this.position, out.constantFor(this.position, 0));
  }

  /** One instruction for each of the vectors. */
  each(
    type: ssa.VectorType,
    parts: Vectors,
    make: (to: RegisterId, part: RegisterId, span: number, index: number) => ssa.Instruction,
  ): Vectors {
    return parts.map((part, index) => this.define(type, (to, span) => make(to, part, span, index)));
  }

  constant(type: ssa.VectorType, value: number): Vectors {
    const { scalar, laneBytes } = vectors[type];
    return this.splat(type, this.guard.out.editor.integer(scalar, BigInt.asIntN(8 * laneBytes, BigInt(value))));
  }

  uniform(type: ssa.VectorType, register: RegisterId): Vectors {
    return this.splat(type, this.guard.forecast.of(register));
  }

  counter(type: ssa.VectorType, register: RegisterId, step: number): Vectors {
    const { out, forecast } = this.guard;
    const { laneCount } = vectors[type];
    // Going down, the lowest address belongs to the last round.
    const lowest = out.plus(forecast.of(register), this.direction > 0 ? 0 : step * (this.rounds - 1));
    const steps = out.define(type, (to, span) => ssa.Steps(to, type, this.direction * step, span));
    const [start] = this.splat(type, lowest);
    const lanes = out.define(type, (to, span) => ssa.VectorBinary(to, "add", type, start, steps, span));
    this.advances.push(
      ssa.VectorBinary(lanes, "add", type, lanes, this.constant(type, step * this.rounds)[0], out.span),
    );
    return this.partsOf(type).map((part) =>
      part === 0
        ? lanes
        : this.binary("add", type, [lanes], this.constant(type, this.direction * step * laneCount * part))[0],
    );
  }

  load(type: ssa.VectorType, site: Site): Vectors {
    const [address, { span }] = [this.addressOf(site), site.access];
    return this.offsetsOf(type, site).map((offset) =>
      this.body.once(`${type} ${address} ${offset}`, type, (to) =>
        this.counted(ssa.VectorLoad(to, type, address, offset, span)),
      ),
    );
  }

  store(type: ssa.VectorType, site: Site, parts: Vectors): void {
    for (const [index, offset] of this.offsetsOf(type, site).entries())
      this.body.add(this.counted(ssa.VectorStore(type, this.addressOf(site), offset, parts[index], site.access.span)));
  }

  binary(operator: ssa.VectorOperator, type: ssa.VectorType, lefts: Vectors, rights: Vectors): Vectors {
    return this.each(type, lefts, (to, left, span, index) =>
      ssa.VectorBinary(to, operator, type, left, rights[index], span),
    );
  }

  shift(operator: ssa.VectorShiftOperator, type: ssa.VectorType, parts: Vectors, count: number): Vectors {
    return count === 0
      ? parts
      : this.each(type, parts, (to, part, span) => ssa.VectorShift(to, operator, type, part, count, span));
  }

  widen(widening: ssa.Widening, type: ssa.VectorType, parts: Vectors): Vectors {
    const halves: readonly ssa.Half[] = ["low", "high"];
    return parts.flatMap((part) =>
      halves.map((half) => this.define(type, (to, span) => ssa.Widen(to, widening, half, type, part, span))),
    );
  }

  narrow(type: ssa.VectorType, parts: Vectors): Vectors {
    return this.partsOf(type).map((part) =>
      this.define(type, (to, span) => ssa.Narrow(to, type, parts[2 * part], parts[2 * part + 1], span)),
    );
  }

  /** Combines the vectors into one. */
  folded(operator: ssa.VectorOperator, type: ssa.VectorType, parts: Vectors): RegisterId {
    return parts.reduce((left, right) => this.binary(operator, type, [left], [right])[0]);
  }

  private define(type: ssa.VectorType, make: (to: RegisterId, span: number) => ssa.Instruction): RegisterId {
    return this.body.define(type, (to, span) => this.counted(make(to, span)));
  }

  private counted(instruction: ssa.Instruction): ssa.Instruction {
    this.cost += costOf(instruction);
    return instruction;
  }

  private partsOf(type: ssa.VectorType): number[] {
    return Array.from({ length: this.rounds / vectors[type].laneCount }, (_, part) => part);
  }

  private splat(type: ssa.VectorType, register: RegisterId): Vectors {
    const { out } = this.guard;
    const { scalar } = vectors[type];
    const value = isInteger(scalar) ? out.resized(register, scalar) : register;
    const splat = out.once(`${type} ${value}`, type, (to, span) => ssa.Splat(to, type, value, span));
    return this.partsOf(type).map(() => splat);
  }

  private addressOf(site: Site): RegisterId {
    return this.body.binary(
      "add",
      this.guard.forecast.of(site.access.address),
      this.body.times(this.position, sizeOf(site)),
    );
  }

  private offsetsOf(type: ssa.VectorType, site: Site): number[] {
    const lowest = site.access.offset - (this.direction > 0 ? 0 : (this.rounds - 1) * sizeOf(site));
    const offsets = this.partsOf(type).map((part) => lowest + part * vectorBytes);
    return offsets.every(isOffset) ? offsets : giveUp("an element lies 1 GiB from its address");
  }
}

/** SSE2 lacks these, and takes several instructions for each. */
function costOf(node: ssa.Instruction): number {
  if (node.kind === "VectorBinary" && node.type === "i32x4")
    return node.operator === "mul" ? 6 : /min|max/.test(node.operator) ? 4 : 1;
  if (node.kind === "VectorSelect" || node.kind === "Narrow") return 3;
  return node.kind === "Widen" && node.widening === "sext" ? 2 : 1;
}
