/**
 * a := b      =>  a.x := b.x; a.y := b.y, or for a large one, MoveBytes(@b, @a, size)
 * t := F(a)   =>  F(@t, @a)
 *
 * The callee copies a value parameter, so a small copy disappears when it is inlined. It builds its result in the
 * caller's temporary, which nothing else can see.
 *
 * This comes after `insert-refcounts`, when a copy is only bits, and after `pass-by-address`, when every argument is a
 * value.
 */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import { isAggregate } from "../../../languages/facts/representation.ts";
import { factsOf } from "../../../languages/facts/type-kinds.ts";
import {
  Block,
  ByValue,
  Call,
  Cell,
  Compute,
  Deref,
  type Expr,
  Field,
  Local,
  type Place,
  Real,
  ScalarValues,
  type Stmt,
  Store,
  ValueParameter,
  View,
} from "../../../languages/generated/ScalarValues.ts";
import type { LocalId, TypeId } from "../../../languages/kit/ids.ts";
import { addressOf, binary, bytesAfter, computeRuntime, convert, int, load, staticBytes } from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { pinnedBy } from "../kit/sharing.ts";
import { piecesOf } from "./pieces.ts";

function placeOf(aggregate: Expr): Place {
  if (aggregate.kind !== "Load") throw new Error(`${aggregate.kind} gives an aggregate that has no place`);
  return aggregate.place;
}

const constantBytes = (place: Place): string | null =>
  place.kind === "View" ? constantBytes(place.place) : place.kind === "Constant" ? place.bytes : null;

export const lowerAggregates = rewritingPass({
  name: "lower-aggregates",
  summary: "Copies, passes and returns records, arrays and large sets through their addresses.",
  to: ScalarValues,
  rules({ types, editor }) {
    const aggregate = ({ type }: { type: TypeId }): boolean => isAggregate(types[type]);
    /** The current routine's aggregate result, and the parameter that says where it is. */
    let result: { local: LocalId; address: Local } | null = null;

    const storingIn = (steps: Stmt[]) => (address: Expr, pointer: Local) => steps.push(Store(address, pointer));

    /** The zeros that end a constant are filled in, so that the executable need not hold them. */
    function copyPadded(bytes: string, target: Place): Stmt {
      const fill = (start: Expr): Stmt =>
        computeRuntime("FillBytes", start, int(types[target.type].size - bytes.length), int(0, builtin.Byte));
      if (bytes === "") return fill(addressOf(target));
      const steps: Stmt[] = [];
      const [start, count] = [addressOf(pinnedBy(storingIn(steps), editor, "target", target)), int(bytes.length)];
      steps.push(computeRuntime("MoveBytes", staticBytes(bytes), start, count), fill(bytesAfter(start, count)));
      return Block(steps);
    }

    function copy(source: Place, target: Place): Stmt {
      const [pieces, bytes] = [piecesOf(types, target.type), constantBytes(source)];
      const [{ size }, isZero] = [types[target.type], bytes === ""];
      if (!pieces && bytes !== null && bytes.length < size) return copyPadded(bytes, target);
      if (!pieces) return computeRuntime("MoveBytes", addressOf(source), addressOf(target), int(size));
      const steps: Stmt[] = [];
      const [from, to] = [
        pinnedBy(storingIn(steps), editor, "source", source),
        pinnedBy(storingIn(steps), editor, "target", target),
      ];
      for (const { name, offset, type } of pieces) {
        const zero = types[type].kind === "RealType" ? Real(0, type) : int(0, type);
        steps.push(Store(isZero ? zero : load(Field(from, name, offset, type)), Field(to, name, offset, type)));
      }
      return Block(steps);
    }

    function receive(source: Place, parameter: Place): Stmt {
      if (factsOf(types[parameter.type]).copied === "whole") return copy(source, parameter);
      const bytes = binary("add", convert(load(View(source, builtin.Byte)), builtin.Int64), int(1));
      return computeRuntime("MoveBytes", addressOf(source), addressOf(parameter), bytes);
    }

    return {
      Store(store) {
        if (!aggregate(store.target)) return store;
        // A ShortString literal has only as many bytes as its text.
        const source = placeOf(store.value);
        return constantBytes(source) ? receive(source, store.target) : copy(source, store.target);
      },
      ByValue: (argument) => (aggregate(argument.value) ? ByValue(addressOf(placeOf(argument.value))) : argument),
      Compute(compute) {
        const { computation: call, target } = compute;
        if (!target || !aggregate(call)) return compute;
        return Compute(Call(call.callee, [ByValue(addressOf(target)), ...call.args], builtin.Void), null);
      },
      Cell(cell) {
        if (cell.value.kind !== "Load") return cell;
        const bytes = [...(constantBytes(cell.value.place) ?? "")].slice(0, types[cell.value.type].size);
        return bytes.flatMap((byte, at) =>
          byte === "\0" ? [] : [Cell(cell.offset + at, int(byte.charCodeAt(0), builtin.Byte))],
        );
      },
      Local: (variable) => (variable.local === result?.local ? Deref(load(result.address), variable.type) : variable),
      Routine: {
        topDown({ result: returned }, descend) {
          const byAddress = returned?.kind === "Local" && aggregate(returned);
          result = byAddress
            ? { local: returned.local, address: editor.newLocal("resultAddress", builtin.Pointer) }
            : null;
          const routine = descend();
          const copies: Stmt[] = [];
          const parameters = routine.parameters.map((parameter) => {
            const declared = routine.locals[parameter.local];
            if (declared.kind !== "Variable" || !aggregate(declared)) return parameter;
            const address = editor.newLocal(`${declared.name}Address`, builtin.Pointer);
            copies.push(receive(Deref(load(address), declared.type), Local(parameter.local, declared.type)));
            return ValueParameter(address.local, false);
          });
          const received =
            copies.length === 0 ? routine : { ...routine, parameters, body: Block([...copies, routine.body]) };
          if (!result) return received;
          return {
            ...received,
            parameters: [ValueParameter(result.address.local, false), ...parameters],
            result: null,
          };
        },
      },
    };
  },
});
