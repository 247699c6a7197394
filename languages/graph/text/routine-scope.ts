/** Gives numbers to the names in a routine's text, and registers to its inline constants, once all of it has been read. */
import * as graph from "../../generated/AnyGraph.ts";
import { refuse } from "../../kit/diagnostics.ts";
import type { BlockId, RegisterId, SlotId } from "../../kit/ids.ts";
import type { Padding } from "../../kit/text/padding.ts";
import { isReal } from "../values.ts";
import { isVector } from "../vectors.ts";
import { integerOf, type Numeral, naturalType, realOf } from "./numbers.ts";
import { spellName } from "./spelling.ts";

export interface Name {
  readonly kind: "name";
  readonly name: string;
  readonly span: number;
}

export type Operand = Name | Numeral | { readonly kind: "symbol"; readonly name: string; readonly span: number };

/** A line of a routine's `registers` table. */
export interface ListedRegister {
  readonly distinct: string;
  readonly name: string;
  readonly type: graph.RegisterType;
}

/** What a routine's text declares. */
export interface Declarations {
  readonly registers: Map<string, graph.RegisterType>;
  readonly table: ListedRegister[];
  readonly slots: Map<string, SlotId>;
  readonly blocks: Map<string, BlockId>;
}

export interface Surroundings {
  readonly address: graph.ValueType;
  readonly padding: Padding;
  /** Whether a register may be read that nothing sets. A listing does not give its type, so its first use does. */
  readonly allowsUnset: boolean;
  parameterTypes(routine: string): readonly graph.RegisterType[] | undefined;
}

const mostSkipped = 10_000;

type Constant = graph.Int | graph.Real | graph.SymbolAddress;

/** Equal for equal constants. */
export const keyOf = (constant: Constant): string =>
  constant.kind === "SymbolAddress" ? `@${constant.name}` : `${constant.type} ${constant.value}`;

export class RoutineScope {
  readonly registerTypes: graph.RegisterType[] = [];
  readonly registerNames: string[] = [];
  /** The inline constants that no line sets. They go at the start of the entry block. */
  readonly addedConstants: Constant[] = [];
  readonly surroundings: Surroundings;
  private readonly declared: Declarations;
  private readonly registers = new Map<string, RegisterId>();
  private readonly constants = new Map<string, RegisterId>();
  private firstFree = 0;

  constructor(declared: Declarations, surroundings: Surroundings) {
    this.declared = declared;
    this.surroundings = surroundings;
    for (const { distinct, name, type } of declared.table)
      this.registers.set(distinct, this.add(declared.registers.get(distinct) ?? type, name));
    const unlisted = [...declared.registers].filter(([name]) => !this.registers.has(name));
    // `%7` is register 7, unless that would make the tables far longer than the text.
    const count = declared.table.length + unlisted.length;
    const limit = count + Math.min(surroundings.padding.left, mostSkipped);
    for (const [name, type] of unlisted) {
      const number = /^%(0|[1-9]\d*)$/.test(name) ? Number(name.slice(1)) : limit;
      if (number < limit && number >= declared.table.length) this.registers.set(name, this.add(type, "", number));
    }
    for (const [name, type] of unlisted) if (!this.registers.has(name)) this.registers.set(name, this.add(type, name));
    surroundings.padding.left -= Math.max(this.registerTypes.length - count, 0);
  }

  register({ name, span }: Name): RegisterId {
    const hint = `declare it where it is set, as in \`${spellName(name)}: i32 := ...\``;
    return this.registers.get(name) ?? refuse("unknown-name", `there is no register ${spellName(name)}; ${hint}`, span);
  }

  block({ name, span }: Name): BlockId {
    return this.declared.blocks.get(name) ?? refuse("unknown-name", `there is no block ${spellName(name)}`, span);
  }

  slot({ name, span }: Name): SlotId {
    return this.declared.slots.get(name) ?? refuse("unknown-name", `there is no slot ${spellName(name)}`, span);
  }

  /** The type that operands share. */
  typeOf(...operands: readonly Operand[]): graph.RegisterType {
    const natural: graph.RegisterType[] = [];
    for (const operand of operands) {
      if (this.isUnset(operand)) continue;
      if (operand.kind === "name") return this.registerTypes[this.register(operand)];
      if (operand.kind === "symbol") return this.surroundings.address;
      if (operand.type) return operand.type;
      natural.push(naturalType(operand));
    }
    return natural.find(isReal) ?? (natural.includes("i64") ? "i64" : "i32");
  }

  /** The register that holds an operand. `wanted` is the type that a number would have there. */
  operand(operand: Operand, wanted: graph.RegisterType | undefined, span: number): RegisterId {
    if (operand.kind === "name") {
      if (this.isUnset(operand)) this.registers.set(operand.name, this.add(wanted ?? "i32", operand.name));
      return this.register(operand);
    }
    const type = (operand.kind === "numeral" && (operand.type ?? wanted)) || this.typeOf(operand);
    const constant = constantOf(operand, 0, type, span);
    const known = this.constants.get(keyOf(constant));
    if (known !== undefined) return known;
    const to = this.add(type, "");
    this.constants.set(keyOf(constant), to);
    this.addedConstants.push({ ...constant, to });
    return to;
  }

  /** From now on this register stands for the constant inline, unless another already does. */
  offer(constant: Constant): void {
    if (!this.constants.has(keyOf(constant))) this.constants.set(keyOf(constant), constant.to);
  }

  private isUnset(operand: Operand): boolean {
    return operand.kind === "name" && this.surroundings.allowsUnset && !this.registers.has(operand.name);
  }

  private add(type: graph.RegisterType, name: string, number?: RegisterId): RegisterId {
    while (this.firstFree in this.registerTypes) this.firstFree++;
    const register = number ?? this.firstFree;
    this.registerTypes[register] = type;
    this.registerNames[register] = name;
    return register;
  }
}

export function constantOf(
  operand: Exclude<Operand, Name>,
  to: RegisterId,
  type: graph.RegisterType,
  span: number,
): Constant {
  if (isVector(type)) refuse("type-mismatch", `a constant is not an ${type}; \`splat\` makes one of it`, operand.span);
  if (operand.kind === "symbol") return graph.SymbolAddress(to, operand.name, span);
  const written = operand.type ?? type;
  if (!isReal(written)) return graph.Int(to, written, integerOf(operand, written), span);
  return graph.Real(to, type, realOf(operand.digits, written), span);
}
