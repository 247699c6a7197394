/** Ways to use a value or a place several times while evaluating it once. The statements that set it up go in `setUp`. */
import { builtin } from "../../../languages/facts/builtin-types.ts";
import type { Expr, Place } from "../../../languages/generated/AnyTree.ts";
import * as forms from "../../../languages/generated/TreeForms.ts";
import { addressOf, load } from "./build.ts";
import { isFixed, isTrivial } from "./inspect.ts";
import type { RoutineEditor } from "./routine-editor.ts";

interface SetUp<Value> {
  push(statement: forms.Assign<Value, forms.Local>): void;
}

type Saved = forms.Load<forms.Local>;

/** The value as it is now, whatever runs before its uses. */
export function saved<E extends Expr>(
  editor: RoutineEditor,
  setUp: SetUp<NoInfer<E>>,
  name: string,
  value: E,
): E | Saved {
  if (value.kind === "Int" || value.kind === "Real") return value;
  const local = editor.newLocal(name, value.type);
  setUp.push(forms.Assign(value, local));
  return load(local);
}

/** The same, for uses with no effects between them: a variable can then stand for itself. */
export const shared = <E extends Expr>(
  editor: RoutineEditor,
  setUp: SetUp<NoInfer<E>>,
  name: string,
  value: E,
): E | Saved => (isTrivial(value) ? value : saved(editor, setUp, name, value));

/** The place where it is now. `save` gets the address that has to be put in a local, if there is one. */
export function pinnedBy<P extends Place>(
  save: (address: forms.AddressOf<NoInfer<P>>, pointer: forms.Local) => void,
  editor: RoutineEditor,
  name: string,
  place: P,
): P | forms.Deref<Saved> {
  if (isFixed(place)) return place;
  const pointer = editor.newLocal(name, builtin.Pointer);
  save(addressOf(place), pointer);
  return forms.Deref(load(pointer), place.type);
}

/** The same in the languages that have `Assign`. */
export const pinned = <P extends Place>(
  editor: RoutineEditor,
  setUp: SetUp<forms.AddressOf<NoInfer<P>>>,
  name: string,
  place: P,
): P | forms.Deref<Saved> =>
  pinnedBy<P>((address, pointer) => setUp.push(forms.Assign(address, pointer)), editor, name, place);

type PlaceIn<E> = E extends forms.Load<infer P> ? P : never;

/** Where a value is, or a temporary that holds it. */
export function placeOf<E extends Expr>(value: E): PlaceIn<E> | forms.Materialized<E>;
export function placeOf(value: Expr): Place {
  return value.kind === "Load" ? value.place : forms.Materialized(value, value.type);
}
