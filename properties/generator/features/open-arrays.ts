/** Open array parameters, given whole arrays, slices, constructors and each other. */
import type { Feature } from "../feature.ts";
import { callStatement, define, type Effects, type Parameter, signatureFor, usualBody } from "../routine.ts";
import type { Scope } from "../scope.ts";
import { applied, type Lines } from "../text.ts";
import { type Printed, SequenceType, type Type } from "../type.ts";
import { pickPlace } from "../variables.ts";
import { ArrayType, anArrayType } from "./arrays.ts";
import { homeFor, someEffects } from "./calls.ts";
import { DynamicArrayType } from "./dynamic-arrays.ts";
import { printElements, usingElements } from "./elements.ts";
import { longInt } from "./integers.ts";
import { outElements } from "./out-arrays.ts";

class OpenArrayType extends SequenceType {
  /** None, because no variable can be declared with this type. */
  override readonly bulk = 0;
  readonly firstIndex = 0;
  readonly element: Type;

  constructor(element: Type) {
    super(`array of ${element.name}`);
    this.element = element;
  }

  constant(): never {
    throw new Error("an open array has no initial value");
  }

  override print(scope: Scope, place: string): Printed[] {
    return printElements(scope, this, place);
  }
}

function argument(scope: Scope, array: ArrayType, isChanged: boolean): string {
  const { dice } = scope;
  // A routine that changes things might resize a dynamic array under its own `var` parameter.
  const kinds = isChanged ? [OpenArrayType] : [OpenArrayType, DynamicArrayType];
  const fits = (type: Type): boolean => kinds.some((kind) => type instanceof kind && type.element === array.element);
  const other = pickPlace(scope, ({ type, isWritable }) => fits(type) && (isWritable || !isChanged));
  if (other && dice.percent(75)) return other.text;
  if (!isChanged && array.element.isScalar && dice.percent(30))
    return `[${dice.several(0, 3, () => scope.source(array.element)).join(", ")}]`;
  const whole = isChanged ? scope.target(array) : scope.source(array);
  if (array.index !== longInt || dice.percent(40)) return whole;
  const first = dice.within(array.low, array.high);
  if (dice.percent(25)) return applied("Slice", whole, `${first - array.low + 1n}`);
  return `${whole}[${first}..${dice.within(first, array.high)}]`;
}

function openParameter(scope: Scope, effects: Effects): Parameter {
  const { dice, draft } = scope;
  const near = pickPlace(scope.flat, ({ type }) => type instanceof OpenArrayType)?.type;
  const array = near instanceof OpenArrayType ? new ArrayType(draft, near.element) : anArrayType(draft);
  const [name, type] = [draft.fresh("p"), new OpenArrayType(array.element)];
  const mode = dice.percent(35) ? "" : effects === "any" ? "var " : "const ";
  return {
    name,
    declaration: `${mode}${name}: ${type.name}`,
    variable: { name, type, storage: mode === "" ? "own" : mode === "var " ? "reference" : "constant" },
    argument: (caller) => ({ text: argument(caller, array, mode === "var ") }),
  };
}

const useElements = usingElements(OpenArrayType);

function passArray(scope: Scope): Lines | undefined {
  if (!scope.canNest || scope.here.effects === "none") return undefined;
  const effects = someEffects(scope);
  const signature = signatureFor(scope, effects);
  const parameters = [openParameter(scope, effects), ...signature.parameters.slice(1)];
  const body = (inner: Scope): Lines => [...(useElements(inner) ?? []), ...usualBody(inner, signature)];
  return callStatement(scope, define(scope, homeFor(scope), { ...signature, parameters }, body));
}

export const openArrays: Feature = {
  name: "open-arrays",
  parameters: [openParameter],
  statements: [passArray, useElements, outElements],
};
