/** The elements of strings and of dynamic and open arrays, which are used only where they are known to exist. */
import type { StatementRule } from "../feature.ts";
import type { Variable } from "../frame.ts";
import type { Scope } from "../scope.ts";
import { assignment, branch, type Lines, under, writeEach } from "../text.ts";
import { type Class, type Printed, SequenceType, type Type } from "../type.ts";
import { declareVariable, pickPlace } from "../variables.ts";

/** A scope in which no collection changes, since only plain scalar variables and `element` can. */
export function frozen(scope: Scope, element: Variable): Scope {
  const { effects, mayChange } = scope.here;
  return scope.exposing(element).but({
    effects: effects === "any" ? "output" : effects,
    mayChange: (variable) =>
      variable === element || (variable.type.isScalar && variable.storage !== "reference" && mayChange(variable)),
  });
}

export function printElements(scope: Scope, { element, firstIndex }: SequenceType, place: string): Printed[] {
  const index = scope.hidden("i", "LongInt");
  const last = firstIndex === 0 ? `High(${place})` : `Length(${place})`;
  return [writeEach(`for ${index} := ${firstIndex} to ${last} do`, element.print(scope, `${place}[${index}]`))];
}

export function forIn(scope: Scope, collection: string, element: Type): Lines | undefined {
  const inside = scope.looping(6);
  if (!inside) return undefined;
  const name = scope.hidden("k", element.name);
  const body = frozen(inside, { name, type: element, storage: "constant" });
  return under(`for ${name} in ${collection} do`, [
    ...(element.bulk <= 2 ? body.print(element, name) : []),
    ...body.block(1),
  ]);
}

/** Reads or writes one element, or each in turn. `make` gives a type for when no variable is in sight. */
export const usingElements =
  (kind: Class<SequenceType>, make?: (scope: Scope) => SequenceType): StatementRule =>
  (scope) => {
    const { dice, here } = scope;
    const place =
      pickPlace(scope.flat, ({ type }) => type instanceof kind) ?? (make && declareVariable(scope, make(scope)));
    if (!place || !(place.type instanceof SequenceType)) return undefined;
    const { text, type } = place;
    if (dice.percent(20)) return forIn(scope, text, type.element);

    const isWritable = type.sharesElements ? here.effects === "any" : place.isWritable;
    function use(inside: Scope, index: string): Lines {
      const element: Variable = {
        name: `${text}[${index}]`,
        type: type.element,
        storage: isWritable ? "reference" : "constant",
      };
      const body = frozen(inside, element);
      const access =
        isWritable && dice.percent(65)
          ? [assignment(element.name, body.value(type.element))]
          : body.print(type.element, element.name);
      return access.length > 0 && dice.percent(70) ? access : [...access, ...body.block(1)];
    }

    here.changed.push(place);
    const last = type.firstIndex === 0 ? `High(${text})` : `Length(${text})`;
    const loop = dice.percent(35) ? scope.looping(6) : undefined;
    if (loop) {
      const index = scope.hidden("i", "LongInt");
      return under(`for ${index} := ${type.firstIndex} to ${last} do`, use(loop, index));
    }
    const skipped = dice.below(3);
    return scope.canNest || isWritable || here.effects !== "none"
      ? branch(`Length(${text}) > ${skipped}`, use(scope, dice.percent(30) ? last : `${type.firstIndex + skipped}`))
      : undefined;
  };
