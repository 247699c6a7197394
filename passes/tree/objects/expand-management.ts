/**
 * finalizeRecords(lease)  =>  TLease.operator finalize(lease); Finalize(lease.Owner)
 * copyRecords(a, b)       =>  copy$TPair(a, b), where that copies each field in its own way
 *
 * An array, and a record that holds other managed records, gets a procedure for each operator, so that code does not
 * multiply with nesting. This comes early, so that the passes after it may take a managed record for a plain one.
 */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import { hasOperators, isManaged } from "../../../languages/facts/representation.ts";
import { factsOf, type Part } from "../../../languages/facts/type-kinds.ts";
import type { Management } from "../../../languages/generated/AnyTree.ts";
import {
  Advance,
  Assign,
  Block,
  ByRef,
  Call,
  Deref,
  Direct,
  Evaluate,
  Field,
  Finalize,
  For,
  Initialize,
  Local,
  ManagementFree,
  type Place,
  Referent,
  RefParameter,
  Routine,
  type Stmt,
  Variable,
  View,
} from "../../../languages/generated/ManagementFree.ts";
import type { Quantity, TypeId } from "../../../languages/kit/ids.ts";
import { addressOf, byValue, callRuntime, evaluateRuntime, inOrder, int, load } from "../kit/build.ts";
import { describer } from "../kit/descriptors.ts";
import { typeAs } from "../kit/inspect.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { pinned, saved } from "../kit/sharing.ts";
import { typeSymbols } from "./type-symbols.ts";

const { Int64, Pointer, Void } = builtin;

const call = (symbol: string, places: readonly Place[]): Stmt =>
  Evaluate(
    Call(
      Direct(symbol),
      places.map((place) => ByRef(place)),
      Void,
    ),
  );

export const expandManagement = rewritingPass({
  name: "expand-management",
  summary: "Calls the management operators of the records in a variable.",
  to: ManagementFree,
  optional: true,
  rules(context) {
    const { types, editor, define, newSummaries } = context;
    const symbolOf = typeSymbols(types);
    const describe = describer(context, "inserted");
    const defined = newSummaries<true>("pool");

    const managedParts = (id: TypeId): Part[] =>
      (factsOf(types[id]).parts?.of(types[id], types) ?? []).filter(
        ({ type }) => isManaged(types, type) || hasOperators(types, type),
      );

    function ownOperator(id: TypeId, operator: Management | "copy"): string | null {
      const type = types[id];
      return type.kind === "ManagedRecordType" ? type[operator] : null;
    }

    /** A call of the type's procedure for an operator. Its body gets the parameters, and a counter. */
    function shared(operator: string, places: readonly Place[], body: (places: Place[], index: Local) => Stmt[]): Stmt {
      const { type } = places[0];
      const symbol = `${operator}$${symbolOf(type)}`;
      if (!defined.get(symbol)) {
        defined.set(symbol, true);
        const names = ["source", "target"].slice(-places.length);
        const locals = [...names.map((name) => Variable(name, type)), Variable("index", Int64)];
        const steps = body(
          names.map((_, local) => Referent(local, type)),
          Local(names.length, Int64),
        );
        const parameters = names.map((_, local) => RefParameter(local, "var"));
        define(Routine(symbol, "allowed", parameters, locals, [], Block(steps), null));
      }
      return call(symbol, places);
    }

    /** Does something to a field of each of the places, or to their elements in turn. */
    function onPart(part: Part, places: readonly Place[], index: Local | null, action: (parts: Place[]) => Stmt): Stmt {
      const { name, offset, type, count } = part;
      if (count === 1 || !index) return action(places.map((place) => Field(place, name, offset, type)));
      const elements = places.map((place) =>
        Deref(Advance(addressOf(place), load(index), types[type].size, Pointer), type),
      );
      return For(index, int(0), int(count - 1), false, action(elements));
    }

    function manageParts(operator: Management, target: Place, index: Local | null): Stmt[] {
      const symbol = ownOperator(target.type, operator);
      const own = symbol ? [call(symbol, [target])] : [];
      const parts = managedParts(target.type).map((part) =>
        onPart(part, [target], index, ([each]) => manage(operator, each)),
      );
      return operator === "finalize" ? [...own, ...parts] : [...parts, ...own];
    }

    const isInnermost = (id: TypeId): boolean => !managedParts(id).some(({ type }) => hasOperators(types, type));

    function manage(operator: Management, target: Place): Stmt {
      // A value parameter has counted its handles already.
      if (!hasOperators(types, target.type))
        return operator === "addRef" ? Block([]) : (operator === "initialize" ? Initialize : Finalize)(target);
      if (isInnermost(target.type)) return inOrder(manageParts(operator, target, null));
      return shared(operator, [target], ([whole], index) => manageParts(operator, whole, index));
    }

    /** The parts that are managed go one by one, and the bytes around them as they are. */
    function copyParts(places: readonly Place[], index: Local): Stmt[] {
      const { type } = places[0];
      const bytes = (from: Quantity, to: Quantity): Stmt[] => {
        const [source, target] = places.map((place) => addressOf(Field(place, "bytes", from, Void)));
        return to > from ? [evaluateRuntime("MoveBytes", ...byValue(source, target, int(to - from)))] : [];
      };
      let done = 0;
      const steps = managedParts(type).flatMap((part) => {
        const before = bytes(done, part.offset);
        done = part.offset + part.count * types[part.type].size;
        return [...before, onPart(part, places, index, copy)];
      });
      return [...steps, ...bytes(done, types[type].size)];
    }

    function copy([source, target]: readonly Place[]): Stmt {
      const own = ownOperator(target.type, "copy");
      if (own) return call(own, [source, target]);
      if (!hasOperators(types, target.type) || isInnermost(target.type)) return Assign(load(source), target);
      return shared("copy", [source, target], copyParts);
    }

    return {
      Manage({ operator, target }) {
        const setUp: Stmt[] = [];
        const record = pinned(editor, setUp, "record", target);
        return inOrder([...setUp, manage(operator, record)]);
      },
      InsertRecords({ elements, target, index }) {
        const setUp: Stmt[] = [];
        const { element, low, high } = typeAs(types, elements.type, "ArrayType");
        const values = editor.newLocal("inserted", elements.type);
        setUp.push(Assign(load(elements), values));
        const handle = View(pinned(editor, setUp, "array", target), Pointer);
        const position = saved(editor, setUp, "index", index);
        const count = int(BigInt(high) - BigInt(low) + 1n);
        const args = byValue(load(handle), addressOf(values), count, position, describe(element, "operators"));
        const release = isManaged(types, values.type) ? [Finalize(values)] : [];
        return Block([...setUp, Assign(callRuntime("RecordsInsert", args, Pointer), handle), ...release]);
      },
      ManagedCopy: ({ source, target }) => copy([source, target]),
    };
  },
});
