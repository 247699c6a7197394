/** Bitpacked records and arrays. Their bytes are shown too, so a write that strays into other bits is seen. */
import type { Dice } from "../dice.ts";
import type { Feature } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { assignment, type Lines, writeLine } from "../text.ts";
import { anInteger } from "./integers.ts";

/** A subrange, and an expression that is within it. */
interface Range {
  readonly type: string;
  value(scope: Scope): string;
}

function aRange(dice: Dice): Range {
  const width = dice.pick([1, 2, 4, dice.between(3, 7), dice.between(8, 31), dice.between(32, 61)]);
  const count = 1n << BigInt(width);
  const low = dice.percent(35) ? -count / 2n : 0n;
  return {
    type: `${low}..${low + count - 1n}`,
    value: (scope) => `(Int64(${anInteger(scope)}) xor ${dice.within(0n, count - 1n)}) and ${count - 1n} - ${-low}`,
  };
}

/** Sets parts of a new variable, over bytes that are all alike. */
function exercise(scope: Scope, type: string, parts: readonly (readonly [selector: string, Range])[]): Lines {
  const { dice, draft } = scope;
  const whole = scope.hidden("x", draft.define("TPacked", type));
  const byte = scope.hidden("i", "LongInt");
  return [
    `FillChar(${whole}, SizeOf(${whole}), ${dice.pick([0, 0x5a, 0xff])});`,
    ...dice.several(1, 3, () => dice.pick(parts)).map(([part, { value }]) => assignment(whole + part, value(scope))),
    ...writeLine(parts.map(([part]) => whole + part)),
    `for ${byte} := 0 to SizeOf(${whole}) - 1 do Write(Chr(48 + PByte(@${whole})[${byte}] mod 75));`,
    "WriteLn;",
  ];
}

function inRecord(scope: Scope): Lines {
  const fields = scope.dice.several(1, 4, () => ({ name: scope.draft.fresh("f"), range: aRange(scope.dice) }));
  const type = `bitpacked record ${fields.map(({ name, range }) => `${name}: ${range.type}`).join("; ")} end`;
  return exercise(
    scope,
    type,
    fields.map(({ name, range }) => [`.${name}`, range]),
  );
}

function inArray(scope: Scope): Lines {
  const [range, low] = [aRange(scope.dice), scope.dice.between(-5, 5)];
  const indices = scope.dice.several(2, 3, () => `[${low} + Byte(${anInteger(scope)}) mod 7]`);
  return exercise(
    scope,
    `bitpacked array[${low}..${low + 6}] of ${range.type}`,
    indices.map((index) => [index, range]),
  );
}

const usePacked = (scope: Scope): Lines | undefined =>
  scope.here.effects === "none" || scope.here.repeats > 2 ? undefined : scope.dice.pick([inRecord, inArray])(scope);

export const bitFields: Feature = { name: "bitFields", statements: [usePacked] };
