/** Shorthands for building nodes. They are generic in their operands, so each fits any language that has its forms. */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import { toInteger } from "../../../languages/facts/numbers.ts";
import * as forms from "../../../languages/generated/TreeForms.ts";
import type { TypeId } from "../../../languages/kit/ids.ts";

export interface Typed {
  readonly type: TypeId;
}

export const int = (value: number | bigint, type: TypeId = builtin.Int64): forms.Int =>
  forms.Int(typeof value === "bigint" ? toInteger(value) : value, type);

export const bool = (value: boolean): forms.Int => int(value ? 1 : 0, builtin.Boolean);

export const nil = (): forms.Int => int(0, builtin.Pointer);

export const load = <P extends Typed>(place: P): forms.Load<P> => forms.Load(place, place.type);

export const addressOf = <P>(place: P): forms.AddressOf<P> => forms.AddressOf(place, builtin.Pointer);

export const convert = <E extends Typed>(value: E, type: TypeId): E | forms.Convert<E> =>
  value.type === type ? value : forms.Convert(value, type);

/** An operation at the left operand's type. */
export const binary = <L extends Typed, R>(operator: forms.BinaryOperator, left: L, right: R): forms.Binary<L | R> =>
  forms.Binary<L | R>(operator, left, right, left.type);

export const compare = <L, R>(relation: forms.Relation, left: L, right: R): forms.Compare<L | R> =>
  forms.Compare<L | R>(relation, left, right, builtin.Boolean);

export const not = <E>(value: E): forms.Not<E> => forms.Not(value, builtin.Boolean);

export const bytesAfter = <P, C>(pointer: P, bytes: C): forms.Advance<P | C> =>
  forms.Advance<P | C>(pointer, bytes, 1, builtin.Pointer);

export const block = <S extends unknown[]>(...body: S): forms.Block<S[number]> => forms.Block(body);

/** The statements as one, without a block around a single one. */
export const inOrder = <S>(body: readonly S[]): S | forms.Block<S> => (body.length === 1 ? body[0] : forms.Block(body));

export const after = <S, E extends Typed>(first: readonly S[], value: E): E | forms.Sequence<S | forms.Block<S>, E> =>
  first.length === 0 ? value : forms.Sequence(inOrder(first), value, value.type);

/** A value whose bits are all zero. */
export const zero = (type: TypeId): forms.Load<forms.Constant> => load(forms.Constant("", type));

export const staticBytes = (bytes: string): forms.AddressOf<forms.Constant> =>
  addressOf(forms.Constant(bytes, builtin.Void));

/** A call of a routine of `runtime/system/compiler-calls.inc`. */
export const callRuntime = <A>(
  name: string,
  args: readonly A[],
  type: TypeId = builtin.Void,
): forms.Call<forms.Direct, A> => forms.Call(forms.Direct(`System.${name}`), args, type);

export const byValue = <E extends unknown[]>(...values: E): forms.ByValue<E[number]>[] =>
  values.map((value) => forms.ByValue(value));

type RuntimeCall<A> = forms.Call<forms.Direct, A>;

/** A procedure of the runtime as a statement, before `name-temporaries`. */
export const evaluateRuntime = <A extends unknown[]>(
  name: string,
  ...args: A
): forms.Evaluate<RuntimeCall<A[number]>> => forms.Evaluate(callRuntime(name, args));

/** The same after `name-temporaries`, with every argument a value. */
export const computeRuntime = <E extends unknown[]>(
  name: string,
  ...values: E
): forms.Compute<RuntimeCall<forms.ByValue<E[number]>>, never> =>
  forms.Compute<RuntimeCall<forms.ByValue<E[number]>>, never>(callRuntime(name, byValue(...values)), null);
