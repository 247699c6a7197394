/**
 * procedure P(xs: array of T) ... P(a)  =>  procedure P(var xs; xsHigh: Int64) ... P(a[Low(a)], Length(a) - 1)
 *
 * The bounds come after all other arguments, which may resize an array. A value parameter's private copy is a dynamic
 * array, so that later passes free it like any other.
 */
import { builtin } from "../../languages/facts/builtin-types.ts";
import {
  type Argument,
  ArrayElement,
  ArrayLength,
  Assign,
  Block,
  BoundsPassed,
  ByRef,
  ByValue,
  Deref,
  type Expr,
  Index,
  Length,
  Local,
  Nest,
  NewArray,
  Outer,
  type Place,
  Referent,
  RefParameter,
  type Stmt,
  StringElement,
  ValueParameter,
} from "../../languages/generated/BoundsPassed.ts";
import type * as before from "../../languages/generated/Narrowed.ts";
import { addressOf, after, binary, convert, int, load } from "../tree/build.ts";
import { declaredRange, typeAs } from "../tree/inspect.ts";
import { pinned, saved } from "../tree/once.ts";
import { rewritingPass } from "../tree/rewriting-pass.ts";

interface OpenArray {
  readonly high: Local;
  readonly copy: Local | null;
}

export const lowerOpenArrays = rewritingPass({
  name: "lower-open-arrays",
  summary: "Passes an open array as its first element and its high bound.",
  to: BoundsPassed,
  rules({ types, editor, rewrite }) {
    /** For the current routine and those around it, outermost first: their open array parameters, by local. */
    const levels: Map<number, OpenArray>[] = [];
    let depth = 0;
    /** For the call being rewritten. */
    let bounds: Argument[] = [];

    const seenFrom = (up: number, { local, type }: Local): Place =>
      up === 0 ? Local(local, type) : Outer(up, local, type);

    function openArray(up: number, local: number): OpenArray {
      const open = levels[depth - up].get(local);
      if (!open) throw new Error("only a parameter can be an open array");
      return open;
    }

    function highOf(array: before.Place): Expr {
      const up = array.kind === "Outer" ? array.up : 0;
      return load(seenFrom(up, openArray(up, "local" in array ? array.local : -1).high));
    }

    function elements(parameter: Referent | Outer, up: number): Place {
      const copy = levels[depth - up].get(parameter.local)?.copy;
      return copy ? Deref(convert(load(seenFrom(up, copy)), builtin.Pointer), parameter.type) : parameter;
    }

    function elementAt(array: Place, index: Expr): Place {
      const { kind, element } = typeAs(
        types,
        array.type,
        "ArrayType",
        "OpenArrayType",
        "DynamicArrayType",
        "StringType",
      );
      if (kind === "StringType") return StringElement(load(array), index, element);
      return kind === "DynamicArrayType" ? ArrayElement(load(array), index, element) : Index(array, index, element);
    }

    /** `setUp` runs when the array is found, and its first element is looked for only when the call is made. */
    function passing(setUp: Stmt[], array: Place, first: Expr | null, high: Expr): Argument {
      const found = setUp.length === 0 ? array : Deref(after(setUp, addressOf(array)), array.type);
      bounds.push(ByValue(high));
      return ByRef(first ? elementAt(found, first) : found);
    }

    function declare({ parameters, locals }: before.Routine, copies: Stmt[]): Map<number, OpenArray> {
      const open = new Map<number, OpenArray>();
      for (const parameter of parameters) {
        if (parameter.kind !== "OpenParameter") continue;
        const { name, type } = locals[parameter.local];
        const high = editor.newLocal(`${name}High`, builtin.Int64);
        const copy = parameter.copied
          ? editor.newLocal(`${name}Copy`, typeAs(types, type, "OpenArrayType").copy)
          : null;
        const count = binary("add", load(high), int(1));
        if (copy) copies.push(Assign(NewArray(Referent(parameter.local, type), count, copy.type), copy));
        open.set(parameter.local, { high, copy });
      }
      return open;
    }

    return {
      Nest: {
        topDown(nest) {
          const routine = rewrite(nest.routine);
          depth++;
          const inner = nest.inner.map((definition) => rewrite(definition));
          depth--;
          return Nest(routine, inner);
        },
      },
      Routine: {
        topDown(original, descend) {
          const copies: Stmt[] = [];
          levels[depth] = declare(original, copies);
          const routine = descend();
          const highs = [...levels[depth].values()].map(({ high }) => ValueParameter(high.local, false));
          if (highs.length === 0) return routine;
          const body = copies.length === 0 ? routine.body : Block([...copies, routine.body]);
          return { ...routine, parameters: [...routine.parameters, ...highs], body };
        },
      },
      Call: {
        topDown(_, descend) {
          const outer = bounds;
          bounds = [];
          const call = descend();
          const bounded = bounds.length === 0 ? call : { ...call, args: [...call.args, ...bounds] };
          bounds = outer;
          return bounded;
        },
      },
      OpenParameter: ({ local }) => RefParameter(local, "var"),
      Referent: (parameter) => elements(parameter, 0),
      Outer: (variable) => elements(variable, variable.up),
      OpenHigh: { topDown: ({ array }) => highOf(array) },
      WholeArray: {
        topDown({ array }) {
          const { kind } = types[array.type];
          if (kind === "OpenArrayType") return passing([], rewrite(array), null, highOf(array));
          if (kind === "ArrayType") {
            const { low, high } = declaredRange(types, array.type);
            return passing([], rewrite(array), null, int(high - low));
          }
          const setUp: Stmt[] = [];
          const handle = pinned(editor, setUp, "array", rewrite(array));
          const [first, length] = kind === "StringType" ? [1, Length] : [0, ArrayLength];
          return passing(setUp, handle, int(first), binary("sub", length(load(handle), builtin.Int64), int(1)));
        },
      },
      Slice({ array, first, last }) {
        const setUp: Stmt[] = [];
        const whole = pinned(editor, setUp, "array", array);
        const start = saved(editor, setUp, "first", first);
        return passing(setUp, whole, start, binary("sub", saved(editor, setUp, "last", last), start));
      },
    };
  },
});
