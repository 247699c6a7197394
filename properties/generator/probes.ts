/**
 * A fault that needs one constant to meet one value seldom shows in random expressions. A probe makes them meet: it is a
 * function of operations on edge constants, called on a table of edge values that no optimiser can see into.
 */
import type { Dice } from "./dice.ts";
import { anEdge } from "./edges.ts";
import { type IntegerType, int64, longInt, spellInteger, widths } from "./features/integers.ts";
import type { Scope } from "./scope.ts";
import { applied, assignment, bare, indented, type Lines, performed, under } from "./text.ts";

const relations = ["=", "<>", "<", "<=", ">", ">="];

/** Writes the body of a function of `x` and `y`. */
class Probe {
  /** Those that the body has, which are worth giving to it as values too. */
  readonly constants: bigint[] = [];
  private readonly dice: Dice;
  private readonly type: IntegerType;

  constructor(dice: Dice, type: IntegerType) {
    this.dice = dice;
    this.type = type;
  }

  /** Every operation and every test counts towards the result. */
  statement(): Lines {
    const { dice } = this;
    if (dice.percent(40)) return this.tested(dice.percent(50) ? "x" : this.operation("x"), this.other());
    return [this.added(this.operation(dice.percent(75) ? "x" : this.operation("x")))];
  }

  /** A counter that starts at or near an end of its type, and may step over it. */
  counting(): Lines {
    const { dice, type } = this;
    const isUp = dice.percent(65);
    const near = isUp ? type.high - BigInt(dice.below(3)) : type.low + BigInt(dice.below(3));
    const start = dice.pick(["x", "x", spellInteger(near), this.constant()]);
    const amount = dice.pick([[], [], ["2"], [`${anEdge(dice, { low: 1n, high: type.high })}`]]);
    const round = [
      this.added("c"),
      ...dice.several(1, 2, () => this.tested("c", dice.pick([start, start, "0", this.other()]))).flat(),
      performed(isUp ? "Inc" : "Dec", "c", ...amount),
    ];
    const also = dice.percent(30) ? ` and (c ${dice.pick(relations.slice(1))} ${this.other()})` : "";
    const loop = dice.percent(50)
      ? under("for n := 1 to 4 do", round)
      : ["n := 0;", ...under(`while (n < 4)${also} do`, [...round, "Inc(n);"])];
    return [assignment("c", start), ...loop, this.added("c")];
  }

  private added(value: string): string {
    return `Result := Result * 3 + ${applied("Int64", value)};`;
  }

  private tested(left: string, right: string): Lines {
    const test = `${left} ${this.dice.pick(relations)} ${right}`;
    return [this.dice.percent(70) ? `if ${test} then Result := Result * 5 + 1;` : this.added(`Ord(${test})`)];
  }

  private constant(): string {
    const value = anEdge(this.dice, this.type);
    this.constants.push(value);
    return spellInteger(value);
  }

  private other(): string {
    return this.dice.pick([true, true, true, false]) ? this.constant() : this.dice.pick(["x", "y", "0"]);
  }

  /** No divisor is 0, nor -1, by which the least integer cannot be divided. */
  private divisor(): string {
    const divisor = this.constant();
    return ["0", "(-1)"].includes(divisor) ? this.divisor() : divisor;
  }

  private operation(value: string): string {
    const { dice, type } = this;
    const operator = (): string => dice.pick(["+", "-", "*", "*", "and", "or", "xor"]);
    const most = type.bits === 64 ? 63n : 31n;
    const result = dice.either(
      () => `${value} ${operator()} ${this.other()}`,
      () => `${value} ${operator()} ${this.other()}`,
      () => `${this.other()} ${operator()} ${value}`,
      () => `${value} ${dice.pick(["div", "mod"])} ${this.divisor()}`,
      () => `${value} ${dice.pick(["shl", "shr"])} ${anEdge(dice, { low: 0n, high: most })}`,
      () => (type.low < 0n && dice.percent(30) ? applied("Abs", value) : `${dice.pick(["-", "not "])}${value}`),
    );
    return `${type.name}(${result})`;
  }
}

/** The ends of the type and what is next to them, and some of the probe's own constants with their neighbours. */
function valuesFor(dice: Dice, type: IntegerType, constants: readonly bigint[]): bigint[] {
  const { low, high } = type;
  const near = dice.several(4, 4, () => dice.pick([0n, ...constants]) + dice.pick([0n, 0n, -1n, 1n]));
  const all = [low, high, 0n, -1n, high - 1n, low + 1n, 1n, ...near, type.sample(dice)];
  return [...new Set(all.filter((value) => low <= value && value <= high))];
}

/** Declares a probe, and gives the statements that print its results. `scope` is the main program's. */
export function probeEdges(scope: Scope): Lines {
  const { dice, draft } = scope;
  const type = dice.pick([longInt, int64, dice.pick(widths)]);
  const probe = new Probe(dice, type);
  const body = [...dice.several(6, 10, () => probe.statement()).flat(), ...probe.counting()];
  const values = valuesFor(dice, type, probe.constants);
  const [name, table, index] = [draft.fresh("Probe"), draft.fresh("Edges"), scope.hidden("i", "LongInt")];
  const count = values.length;
  draft.main.declare("const", `${table}: array[0..${count - 1}] of ${type.name} = (${values.join(", ")})`);
  draft.main.routineLines.push(
    `function ${name}(x, y: ${type.name}): Int64;`,
    `var c: ${type.name}; n: LongInt;`,
    "begin",
    ...indented(["Result := 0;", ...body]),
    "end;",
  );
  const call = applied(name, `${table}[${index}]`, `${table}[(${index} + ${dice.below(count)}) mod ${count}]`);
  return under(`for ${index} := 0 to ${count - 1} do`, [performed("WriteLn", bare(call))]);
}
