/** Range and overflow checks on values at the very edge; and, to end a program, on values just past it. */
import type { Feature, StatementRule } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { assignment, type Lines, writeLine } from "../text.ts";
import { anArrayType } from "./arrays.ts";
import { aDynamicArrayType } from "./dynamic-arrays.ts";
import { anInteger, anIntegerType, int64, longInt, qword } from "./integers.ts";
import { aStringType } from "./managed-strings.ts";
import { aSubrangeType } from "./ordinals.ts";
import { aFailingType } from "./reals.ts";

/** `excess` is how far past the edge to go: 0 or 1. */
type Check = (scope: Scope, excess: bigint) => Lines | undefined;

const checked = (letter: "R" | "Q", lines: Lines): Lines => [`{$${letter}+}`, ...lines, `{$${letter}-}`];

/** A variable that holds a value, so that no check is made at compile time. */
function holding(scope: Scope, type: string, value: string | bigint): [string, string] {
  const name = scope.hidden("x", type);
  return [name, assignment(name, `${value}`)];
}

const narrowing: Check = (scope, excess) => {
  const type = scope.dice.percent(60) ? anIntegerType(scope.draft) : aSubrangeType(scope.draft);
  const value = scope.dice.percent(50) ? type.low - excess : type.high + excess;
  if (value < int64.low || value > qword.high) return undefined;
  const [wide, set] = holding(scope, value > int64.high ? "QWord" : "Int64", value);
  return [set, ...checked("R", [assignment(scope.flat.target(type), wide)])];
};

const staticIndex: Check = (scope, excess) => {
  const type = anArrayType(scope.draft);
  if (type.index !== longInt) return undefined;
  const [index, set] = holding(scope, "LongInt", scope.dice.percent(50) ? type.low - excess : type.high + excess);
  return [set, ...checked("R", [assignment(scope.flat.target(type.element), `${scope.flat.source(type)}[${index}]`)])];
};

const sequenceIndex: Check = (scope, excess) => {
  const { dice, draft } = scope;
  const type = dice.percent(50) ? aStringType(draft) : aDynamicArrayType(draft);
  const [sequence, first] = [scope.hidden("x", type.name), BigInt(type.firstIndex)];
  const [index, set] = holding(scope, "LongInt", dice.percent(50) ? first - excess : first + 2n + excess);
  const [element, value] = [`${sequence}[${index}]`, scope.flat.source(type.element)];
  const uses = [assignment(element, value), assignment(scope.flat.target(type.element), element)];
  return [`SetLength(${sequence}, 3);`, set, ...checked("R", excess > 0n ? [dice.pick(uses)] : uses)];
};

const overflow: Check = (scope, excess) => {
  const type = scope.dice.pick([int64, int64, qword]);
  const step = BigInt(scope.dice.between(2, 9));
  const [operator, start] = scope.dice.pick<[string, bigint]>([
    ["+", type.high - step + excess],
    ["-", type.low + step - excess],
    ["*", type.high / step + excess],
  ]);
  const [[left, setLeft], [right, setRight]] = [holding(scope, type.name, start), holding(scope, type.name, step)];
  return [setLeft, setRight, ...checked("Q", [assignment(scope.flat.target(type), `${left} ${operator} ${right}`)])];
};

function outsideDomain(scope: Scope): Lines {
  if (scope.dice.percent(50)) {
    const [zero, set] = holding(scope, anIntegerType(scope.draft).name, 0n);
    return [set, ...writeLine([`${anInteger(scope)} ${scope.dice.pick(["div", "mod"])} ${zero}`])];
  }
  const [real, set] = holding(scope, aFailingType(scope.draft).name, "-1e30");
  return [
    set,
    ...writeLine([scope.dice.pick([`Sqrt(${real}) > 0`, `Trunc(${real})`, `${real} / (${real} - ${real}) > 0`])]),
  ];
}

const all = [narrowing, narrowing, staticIndex, sequenceIndex, overflow, overflow];

const going = (excess: bigint): StatementRule[] => all.map((check) => (scope) => check(scope, excess));

export const checks: Feature = {
  name: "checks",
  statements: going(0n),
  endings: [...going(1n), outsideDomain, outsideDomain],
};
