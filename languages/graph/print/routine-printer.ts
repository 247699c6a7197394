import { spellOffset, spellSymbol } from "../../data/symbols.ts";
import type * as graph from "../../generated/AnyGraph.ts";
import type { BlockId, RegisterId } from "../../kit/ids.ts";
import { type Line, line, phrase } from "../../kit/listing.ts";
import { resultOf, useCountsOf } from "../operands.ts";
import { none, table } from "../tables.ts";
import { spellReal } from "../text/numbers.ts";
import { binaryOperators, directives, distinguished, relations, spellName } from "../text/spelling.ts";
import type { VectorInstruction } from "../vectors.ts";
import { vectorText } from "./vectors.ts";

export type InlineConstant = graph.Int | graph.SymbolAddress;

/** The places where an inline constant is open to doubt: as all of a copy, and where nothing beside it has a type. */
export type User = "copy" | "untyped";

const label = (block: BlockId): string => `b${block}`;

/**
 * A register is shown by its variable's name, with its number if an earlier one has that name, or else as `%n`. A constant
 * with no name is shown where it is used, so its definition appears only if nothing uses it.
 */
export class RoutinePrinter {
  /** How each register is shown where it is used. */
  readonly names: string[];
  protected readonly routine: graph.Routine;
  protected readonly distinctNames: readonly string[];
  protected readonly inlined: ReadonlyMap<RegisterId, InlineConstant>;
  private readonly slotNames: string[];

  /** `choose` may keep some constants from standing inline. */
  constructor(routine: graph.Routine, choose: (candidates: InlineConstant[]) => InlineConstant[] = (all) => all) {
    const { blocks, parameters, registerNames, slots } = routine;
    const instructions = blocks.flatMap(({ body }) => body);
    const timesSet = table(registerNames.length, 0);
    for (const register of [...parameters, ...instructions.map(resultOf)]) if (register !== none) timesSet[register]++;
    const uses = useCountsOf(blocks, registerNames.length);
    const candidates = instructions
      .filter((node) => node.kind === "Int" || node.kind === "SymbolAddress")
      .filter(({ to }) => registerNames[to] === "" && timesSet[to] === 1 && uses[to] > 0);
    this.routine = routine;
    this.inlined = new Map(choose(candidates).map((constant) => [constant.to, constant]));
    this.slotNames = distinguished(slots.map(({ name }) => name)).map(spellName);
    this.distinctNames = distinguished(
      registerNames.map((name, register) => (timesSet[register] + uses[register] > 0 ? name : "")),
    );
    this.names = this.distinctNames.map(spellName);
    for (const [register, constant] of this.inlined) this.names[register] = this.operation(constant);
  }

  heading(): Line[] {
    const { name, inlining, parameters, result, slots, span } = this.routine;
    const directive = ` ${directives[inlining]}`.trimEnd();
    const signature = `(${parameters.map((parameter) => this.declared(parameter)).join(", ")})${result ? `: ${result}` : ""}`;
    return [
      line(phrase(span, `routine ${spellSymbol(name)}${signature}${directive}`)),
      ...slots.map(({ size, align, span }, slot) =>
        line(phrase(span, `slot ${this.slotNames[slot]}: ${size} bytes, align ${align}`), 1),
      ),
    ];
  }

  block(number: number): Line[] {
    const { body, end, span } = this.routine.blocks[number];
    const last = line(phrase(end.span, this.ending(end)), 1);
    return [line(phrase(span, `${label(number)}:`)), ...this.instructions(body), last];
  }

  instructions(body: readonly graph.Instruction[]): Line[] {
    const shown = body.filter((instruction) => !this.inlined.has(resultOf(instruction)));
    return shown.map((instruction) => {
      const to = resultOf(instruction);
      const target = to === none ? "" : `${this.declared(to)} := `;
      return line(phrase(instruction.span, target + this.operation(instruction)), 1);
    });
  }

  protected operand(register: RegisterId, _user: User): string {
    return this.names[register];
  }

  protected declared(register: RegisterId): string {
    return `${spellName(this.distinctNames[register])}: ${this.routine.registerTypes[register]}`;
  }

  protected operation(node: graph.Instruction): string {
    const { names } = this;
    const list = (registers: readonly number[]): string =>
      `(${registers.map((register) => this.operand(register, "untyped")).join(", ")})`;
    switch (node.kind) {
      case "Int":
        return String(node.value);
      case "Real":
        return spellReal(node);
      case "SymbolAddress":
        return `@${spellSymbol(node.name)}`;
      case "SlotAddress":
        return `slot ${this.slotNames[node.slot]}`;
      case "ThreadAddress":
        return "thread block";
      case "Copy":
        return this.operand(node.from, "copy");
      case "Binary":
        return `${names[node.left]} ${binaryOperators[node.operator]} ${names[node.right]}`;
      case "Unary":
        return `${node.operator} ${names[node.value]}`;
      case "Convert":
        return `${node.conversion} ${names[node.value]}`;
      case "Compare":
        return this.comparison(node);
      case "Select":
        return `if ${this.comparison(node)} then ${names[node.whenTrue]} else ${names[node.whenFalse]}`;
      case "Load":
        return this.cell(node);
      case "Store":
        return `${this.cell(node)} := ${names[node.value]}`;
      case "Call":
        return `call ${spellSymbol(node.name)}${list(node.args)}`;
      case "CallIndirect":
        return `call [${names[node.address]}]${list(node.args)}`;
      case "Phi":
        return `phi(${node.sources.map((source, index) => `${label(source)}: ${names[node.values[index]]}`).join(", ")})`;
      default:
        return vectorText(node satisfies VectorInstruction, names);
    }
  }

  ending(end: graph.Ending): string {
    switch (end.kind) {
      case "Jump":
        return `goto ${label(end.target)}`;
      case "Branch":
        return `if ${this.comparison(end)} goto ${label(end.whenTrue)} else ${label(end.whenFalse)}`;
      case "Switch":
        return `switch ${this.names[end.index]} goto ${end.targets.map(label).join(", ")}`;
      case "Return":
        return end.value === null ? "return" : `return ${this.names[end.value]}`;
      case "Unreachable":
        return "unreachable";
    }
  }

  comparison({ relation, left, right }: Pick<graph.Branch, "relation" | "left" | "right">): string {
    const first = this.inlined.has(right) ? this.operand(left, "untyped") : this.names[left];
    return `${first} ${relations[relation]} ${this.names[right]}`;
  }

  private cell({ cell, address, offset }: graph.Load | graph.Store): string {
    return `${cell}[${this.names[address]}${spellOffset(offset)}]`;
  }
}
