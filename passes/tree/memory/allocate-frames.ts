/**
 * var n: LongInt ... P(@n); n := n + 1  =>  slot n: 4 bytes ... P(@n); (@n)^ := (@n)^ + 1
 *
 * Only a local whose address is taken lives in memory. The rest are free to become registers.
 *
 * This is the last pass over trees, because those before it take addresses, and `lay-out-data` has by now turned each
 * use of a field into one.
 */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import { scalarOf } from "../../../languages/facts/representation.ts";
import { forEachNode } from "../../../languages/generated/AnyTree.ts";
import {
  Block,
  Deref,
  Framed,
  type Local,
  type Place,
  Slot,
  SlotAddress,
  type Stmt,
  Store,
  ValueParameter,
} from "../../../languages/generated/Framed.ts";
import type { LocalId, TypeId } from "../../../languages/kit/ids.ts";
import { load } from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";

export const allocateFrames = rewritingPass({
  name: "allocate-frames",
  summary: "Puts each local whose address is taken in a slot of the stack frame.",
  to: Framed,
  rules({ types, editor }) {
    let addressed = new Set<LocalId>();
    const inSlot = (local: LocalId, type: TypeId): Place => Deref(SlotAddress(local, builtin.Pointer), type);

    return {
      Local: (variable) => (addressed.has(variable.local) ? inSlot(variable.local, variable.type) : variable),
      AddressOf: ({ place, type }) => (place.kind === "Deref" ? place.pointer : SlotAddress(place.local, type)),
      Routine: {
        topDown(original, descend) {
          addressed = new Set();
          forEachNode(original.body, (node) => {
            if (node.kind === "AddressOf" && node.place.kind === "Local") addressed.add(node.place.local);
          });
          const routine = descend();
          const locals = routine.locals.map((declared, local) => {
            if (declared.kind === "Slot") return declared;
            const type = types[declared.type];
            if (addressed.has(local)) return Slot(declared.name, type.size, type.align, declared.span);
            return scalarOf(type) ? declared : Slot(declared.name, 0, 1, declared.span);
          });

          // Parameters arrive, and the result leaves, in variables.
          const entry: Stmt[] = [];
          const parameters = routine.parameters.map((parameter) => {
            const declared = routine.locals[parameter.local];
            if (declared.kind === "Slot" || !addressed.has(parameter.local)) return parameter;
            const incoming = editor.newLocal(declared.name, declared.type);
            entry.push(Store(load(incoming), inSlot(parameter.local, declared.type)));
            return ValueParameter(incoming.local, false);
          });
          const { result } = routine;
          const outgoing: Local | null = result?.kind === "Deref" ? editor.newLocal("Result", result.type) : result;
          const exit = result && outgoing && outgoing !== result ? [Store(load(result), outgoing)] : [];
          return { ...routine, parameters, locals, body: Block([...entry, routine.body, ...exit]), result: outgoing };
        },
      },
    };
  },
});
