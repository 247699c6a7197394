/**
 * How the registers of a loop change from one round to the next. A register is _invariant_ (its step is 0), an _induction
 * variable_ with a constant step, or neither. The answers are hopeful: they take some loads to read what no other store
 * writes, and no extension to wrap. A `Guard` tests that when the program runs.
 */
import type * as ssa from "../../../../languages/generated/Ssa.ts";
import { forEachOperand, mapOperands, resultOf } from "../../../../languages/graph/operands.ts";
import { none } from "../../../../languages/graph/tables.ts";
import { cells, isInteger, widthOf } from "../../../../languages/graph/values.ts";
import type { BlockId, RegisterId } from "../../../../languages/kit/ids.ts";
import { type Access, isSameCell } from "../aliasing.ts";
import { type Increment, incrementOf, maxStep } from "../counters.ts";
import type { Definitions } from "../definitions.ts";
import { isOperation, isSpeculable } from "../effects.ts";
import { extensions } from "../intervals.ts";
import type { SimpleLoop } from "../simple-loops.ts";
import { ValueTable } from "../value-table.ts";
import type { Paths } from "./paths.ts";

/** A load or store, with a canonical address. */
export interface Site<A extends Access = Access> {
  readonly access: A;
  readonly original: A;
  readonly block: BlockId;
}

/** A phi of the header, or the first load of a cell that each round stores to. */
export interface Carried {
  /** What it will hold in the next round. */
  readonly next: RegisterId;
  readonly increment: Increment | undefined;
}

const inputDepth = 4;

export class Evolution {
  readonly carried = new Map<RegisterId, Carried>();
  /** In the order of the loop's blocks. */
  readonly sites: Site[] = [];
  /** The accesses to cells that act as variables. */
  readonly inVariables = new Set<Access>();
  private readonly equals = new Map<RegisterId, RegisterId>();
  private readonly steps = new Map<RegisterId, number>();
  private readonly loop: SimpleLoop;
  private readonly definitions: Definitions;

  /** `isTrusted` says which loads to be hopeful about. */
  constructor(
    routine: ssa.Routine,
    definitions: Definitions,
    loop: SimpleLoop,
    paths: Paths,
    isTrusted: (load: ssa.Load) => boolean,
  ) {
    this.loop = loop;
    this.definitions = definitions;
    this.numberInputs(routine);
    const nexts = new Map([...this.carriedByPhis(routine, paths), ...this.carriedInMemory(routine, paths, isTrusted)]);
    for (const [register, next] of nexts) {
      const increment = incrementOf(register, next, definitions, (other) => this.canonical(other));
      this.carried.set(register, { next, increment });
      if (increment || this.canonical(next) === register) this.steps.set(register, increment?.step ?? 0);
    }
    const values = new ValueTable(loop.size, () => true);
    for (const block of paths.blocks) {
      for (const original of routine.blocks[block].body) {
        const node = mapOperands(original, (operand) => this.canonical(operand));
        if (node.kind === "Store" && original.kind === "Store") this.sites.push({ access: node, original, block });
        else if (node.kind === "Load" && original.kind === "Load")
          this.addLoad({ access: node, original, block }, isTrusted);
        else if (isOperation(node)) this.addOperation(node, values.firstOf(node, 0));
      }
    }
  }

  /** One register for all that are equal within a round. It need not dominate them. */
  canonical(register: RegisterId): RegisterId {
    const other = this.equals.get(register);
    return other === undefined ? register : this.canonical(other);
  }

  stepOf(register: RegisterId): number | undefined {
    const canonical = this.canonical(register);
    return this.loop.sets(canonical) ? this.steps.get(canonical) : 0;
  }

  isInvariant(register: RegisterId): boolean {
    return this.stepOf(register) === 0;
  }

  /** What `hoist-invariants` took from two arms of a branch is computed twice before the loop. */
  private numberInputs({ blocks }: ssa.Routine): void {
    const values = new ValueTable(this.loop.size, () => true);
    const number = (register: RegisterId, depth: number): void => {
      const node = this.definitions[register];
      if (depth === 0 || (node?.kind !== "Binary" && node?.kind !== "Convert")) return;
      forEachOperand(node, (operand) => number(operand, depth - 1));
      const first = values.firstOf(
        mapOperands(node, (operand) => this.canonical(operand)),
        0,
      );
      if (first !== register) this.equals.set(register, first);
    };
    const numberInput = (register: RegisterId): void => void (this.loop.sets(register) || number(register, inputDepth));
    for (const block of this.loop.blocks) for (const node of blocks[block].body) forEachOperand(node, numberInput);
  }

  private *carriedByPhis({ blocks }: ssa.Routine, paths: Paths): Iterable<[RegisterId, RegisterId]> {
    for (const block of paths.blocks) {
      for (const phi of blocks[block].body) {
        if (phi.kind !== "Phi") break;
        if (block === this.loop.header) yield [phi.to, phi.values[phi.sources.indexOf(this.loop.latch)]];
        else {
          const inputs = new Set(paths.inputsOf(phi, block).map((input) => this.canonical(input)));
          if (inputs.size === 1) this.equals.set(phi.to, [...inputs][0]);
        }
      }
    }
  }

  /** A cell at a fixed address that is stored to in every round acts as a variable: a load gives the last store. */
  private *carriedInMemory(
    { blocks }: ssa.Routine,
    paths: Paths,
    isTrusted: (load: ssa.Load) => boolean,
  ): Iterable<[RegisterId, RegisterId]> {
    let pending = paths.blocks.flatMap((block) =>
      blocks[block].body.flatMap((access) =>
        (access.kind === "Load" || access.kind === "Store") && !this.loop.sets(access.address)
          ? [{ access, block }]
          : [],
      ),
    );
    while (pending.length > 0) {
      const { access: first } = pending[0];
      const same = pending.filter(({ access }) => isSameCell(access, first));
      pending = pending.filter((site) => !same.includes(site));
      const suits = ({ access, block }: (typeof same)[number]): boolean =>
        access.kind === "Load" ? isTrusted(access) : paths.isUnavoidable(block) && this.isStoredWhole(access);
      if (!same.some(({ access }) => access.kind === "Store") || !same.every(suits)) continue;
      let value = none;
      for (const { access } of same) {
        this.inVariables.add(access);
        if (access.kind === "Load" && value !== none) this.equals.set(access.to, value);
        else value = access.kind === "Load" ? access.to : access.value;
      }
      if (first.kind === "Load") yield [first.to, value];
    }
  }

  /** Whether a load of the cell would give just the register that was stored. */
  private isStoredWhole({ cell, value }: ssa.Store): boolean {
    const { extension } = cells[cell];
    const source = this.definitions[this.canonical(value)];
    return extension === null || (source?.kind === "Convert" && source.conversion === extension);
  }

  private addLoad(site: Site<ssa.Load>, isTrusted: (load: ssa.Load) => boolean): void {
    const { access, original } = site;
    if (!this.inVariables.has(original) && this.isInvariant(access.address) && isTrusted(original)) {
      const earlier = this.sites.find(
        (other) =>
          other.access.kind === "Load" &&
          isSameCell(other.access, access) &&
          this.steps.get(other.access.to) === 0 &&
          !this.inVariables.has(other.original),
      )?.access;
      if (earlier?.kind === "Load") this.equals.set(access.to, earlier.to);
      else this.steps.set(access.to, 0);
    }
    this.sites.push(site);
  }

  private addOperation(node: ssa.Instruction, first: RegisterId): void {
    const to = resultOf(node);
    if (first !== to) return void this.equals.set(to, first);
    let isInvariant = isSpeculable(node, this.definitions);
    forEachOperand(node, (operand) => {
      isInvariant &&= this.isInvariant(operand);
    });
    const step = isInvariant ? 0 : this.stepFromOperands(node);
    // Where steps cancel, as in `i - i`, the operands are still needed.
    if (isInvariant || (step !== undefined && step !== 0 && Math.abs(step) < maxStep)) this.steps.set(to, step ?? 0);
  }

  private stepFromOperands(node: ssa.Instruction): number | undefined {
    if (node.kind === "Convert") return extensions[node.conversion] && this.stepOf(node.value);
    if (node.kind !== "Binary" || !isInteger(node.type)) return undefined;
    const [left, right] = [this.stepOf(node.left), this.stepOf(node.right)];
    if (left === undefined || right === undefined) return undefined;
    if (node.operator === "add") return left + right;
    if (node.operator === "sub") return left - right;
    const factor = this.definitions[node.right];
    if (factor?.kind !== "Int" || typeof factor.value !== "number") return undefined;
    if (node.operator === "shl") return left * 2 ** (factor.value & (widthOf(node.type) - 1));
    return node.operator === "mul" ? left * factor.value : undefined;
  }
}
