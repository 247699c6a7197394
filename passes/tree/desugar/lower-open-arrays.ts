/**
 * procedure P(xs: array of T) ... P(a)  =>  procedure P(var xs; xsHigh: Int64) ... P(a[Low(a)], Length(a) - 1)
 *
 * The bounds come after all other arguments, which may resize an array. A value parameter's private copy is a dynamic
 * array, so that later passes free it like any other.
 *
 * This comes after `insert-checks`, which asks for High of an open array, and before `name-temporaries`, which puts the
 * bounds in order with the other arguments.
 */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import {
  Advance,
  ArrayElement,
  ArrayLength,
  Assign,
  Block,
  BoundsPassed,
  ByOut,
  ByRef,
  Deref,
  type Expr,
  Finalize,
  If,
  Index,
  Leave,
  Length,
  Local,
  Loop,
  Nest,
  NewArray,
  Outer,
  type Place,
  Referent,
  RefParameter,
  Region,
  type Stmt,
  StringElement,
  ValueParameter,
} from "../../../languages/generated/BoundsPassed.ts";
import type * as before from "../../../languages/generated/Narrowed.ts";
import type { LocalId, TypeId } from "../../../languages/kit/ids.ts";
import { addressOf, after, binary, block, byValue, compare, convert, int, load } from "../kit/build.ts";
import { declaredRange, typeAs } from "../kit/inspect.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { pinned, saved } from "../kit/sharing.ts";

interface OpenArray {
  readonly high: Local;
  readonly copy: Local | null;
}

export const lowerOpenArrays = rewritingPass({
  name: "lower-open-arrays",
  summary: "Passes an open array as its first element and its high bound.",
  to: BoundsPassed,
  optional: true,
  rules({ types, editor, rewrite }) {
    /** For the current routine and those around it, outermost first: their open array parameters, by local. */
    const levels: Map<LocalId, OpenArray>[] = [];
    let depth = 0;
    /** For the call being rewritten. */
    let bounds: Expr[] = [];

    const seenFrom = (up: number, { local, type }: Local): Place =>
      up === 0 ? Local(local, type) : Outer(up, local, type);

    function openArray(up: number, local: LocalId): OpenArray {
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

    const arrayType = ({ type }: before.Place): { kind: string; element: TypeId } =>
      typeAs(types, type, "ArrayType", "OpenArrayType", "DynamicArrayType", "StringType");

    function elementAt(array: Place, index: Expr): Place {
      const { kind, element } = arrayType(array);
      if (kind === "StringType") return StringElement(load(array), index, element);
      return kind === "DynamicArrayType" ? ArrayElement(load(array), index, element) : Index(array, index, element);
    }

    /** `setUp` runs when the array is found, and its first element is looked for only when the call is made. */
    function passing(setUp: Stmt[], array: Place, first: Expr | null, high: Expr): ByRef {
      const found = setUp.length === 0 ? array : Deref(after(setUp, addressOf(array)), array.type);
      bounds.push(high);
      return ByRef(first ? elementAt(found, first) : found);
    }

    function finalizeEach(start: Expr, high: Expr, element: TypeId): Stmt {
      const [position, done] = [editor.newLocal("position", builtin.Int64), editor.newLabel("emptied")];
      const round = block(
        If(compare("gt", load(position), high), Leave(done), null),
        Finalize(Deref(Advance(start, load(position), types[element].size, builtin.Pointer), element)),
        Assign(binary("add", load(position), int(1)), position),
      );
      return block(Assign(int(0), position), Region(done, Loop(round)));
    }

    function declare({ parameters, locals }: before.Routine, copies: Stmt[]): Map<LocalId, OpenArray> {
      const open = new Map<LocalId, OpenArray>();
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
          const bounded = bounds.length === 0 ? call : { ...call, args: [...call.args, ...byValue(...bounds)] };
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
      // The loop finalizes the elements. The `ByOut` around it, of no type, only makes it run before the other arguments.
      OutElements: {
        topDown({ elements }) {
          const [first, bound] = [rewrite(elements), bounds.pop()];
          if (!("array" in elements && "place" in first && bound)) throw new Error("only an array has elements");
          const steps: Stmt[] = [];
          const start = saved(editor, steps, "start", addressOf(first.place));
          const high = saved(editor, steps, "high", bound);
          steps.push(finalizeEach(start, high, arrayType(elements.array).element));
          bounds.push(high);
          return ByOut(Deref(after(steps, start), builtin.Void));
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
