/** Pointers to global variables, so that none dangles; heap variables with a known life; and other views of memory. */
import type { Dice } from "../dice.ts";
import type { Draft } from "../draft.ts";
import { type Feature, giving } from "../feature.ts";
import type { Variable } from "../frame.ts";
import type { Scope } from "../scope.ts";
import { assignment, type Lines, performed } from "../text.ts";
import { type Part, type Printed, Type } from "../type.ts";
import { anArrayType } from "./arrays.ts";
import { BooleanType, comparison } from "./basics.ts";
import { anIntegerType, smallInteger } from "./integers.ts";

class PointerType extends Type {
  override readonly startsAtZero = false;
  override readonly bulk: number;
  readonly pointee: Type;
  private readonly targets: readonly string[];

  constructor(draft: Draft, pointee: Type) {
    super(draft.define("TPointer", `^${pointee.name}`));
    this.pointee = pointee;
    this.bulk = pointee.bulk;
    this.targets = [draft.fresh("g"), draft.fresh("g")];
    for (const name of this.targets) {
      // A typed constant can be changed, so it serves where a variable can have no initial value.
      draft.main.declare(
        draft.dialect.mode.hasInitialValues ? "var" : "const",
        `${name}: ${pointee.name} = ${pointee.constant(draft.dice)}`,
      );
      draft.main.variables.push({ name, type: pointee, storage: "own" });
    }
  }

  constant(dice: Dice): string {
    return `@${dice.pick(this.targets)}`;
  }

  override parts(): Part[] {
    return [{ type: this.pointee, isShared: true, of: (whole) => `${whole}^` }];
  }

  override print(scope: Scope, place: string): Printed[] {
    return this.pointee.print(scope, `${place}^`);
  }
}

const aPointerType = (draft: Draft): PointerType =>
  draft.typeOf(
    PointerType,
    () =>
      new PointerType(
        draft,
        draft.anyType(({ bulk }) => bulk <= 4),
      ),
  );

/** Nothing jumps out of the heap variable's life, so it never leaks. */
function onHeap(scope: Scope): Lines | undefined {
  if (!scope.canNest) return undefined;
  const type = scope.someType();
  const pointer = scope.hidden("h", `^${type.name}`);
  const cell: Variable = { name: `${pointer}^`, type, storage: "reference" };
  const inside = scope.exposing(cell).sealed.but({ mayChange: (each) => each === cell || scope.here.mayChange(each) });
  const life = [assignment(cell.name, scope.value(type)), ...inside.block(1), ...scope.print(type, cell.name)];
  return [performed("New", pointer), ...life, performed("Dispose", pointer)];
}

function walk(scope: Scope): Lines {
  const type = anArrayType(scope.draft);
  const [array, pointer] = [scope.flat.target(type), scope.hidden("h", `^${type.element.name}`)];
  const steps = smallInteger(scope, 0, Number(type.high - type.low));
  const [start, move] = scope.dice.pick([
    ["Low", "Inc"],
    ["High", "Dec"],
  ]);
  return [
    assignment(pointer, `@${array}[${start}(${array})]`),
    performed(move, pointer, steps),
    assignment(`${pointer}^`, scope.value(type.element)),
  ];
}

/** Changes a variable through its address, which must keep it out of a register. */
function throughAddress(scope: Scope): Lines {
  const type = scope.someType();
  const [target, pointer] = [scope.flat.target(type), scope.hidden("h", `^${type.name}`)];
  const writes = [target, `${pointer}^`].map((place) => assignment(place, scope.value(type)));
  return [assignment(pointer, `@${target}`), ...writes];
}

function overlay(scope: Scope): Lines {
  const { draft, dice, here } = scope;
  const type = anIntegerType(draft);
  const [whole, view, bytes] = [
    scope.hidden("a", type.name),
    draft.fresh("a"),
    draft.define("TBytes", `array[1..${type.bits / 8}] of Byte`),
  ];
  here.frame.declare("var", `${view}: ${bytes} absolute ${whole}`);
  const element = `${dice.pick([view, `${bytes}(${whole})`])}[${dice.between(1, type.bits / 8)}]`;
  return [
    assignment(whole, scope.value(type)),
    assignment(element, smallInteger(scope, 0, 255)),
    assignment(scope.target(type), whole),
  ];
}

export const pointers: Feature = {
  name: "pointers",
  type: aPointerType,
  values: giving(BooleanType, (scope) => comparison(scope, aPointerType(scope.draft), ["=", "<>"])),
  statements: [onHeap, walk, throughAddress, overlay],
};
