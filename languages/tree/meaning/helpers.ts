/** Calls through helpers. */
import { builtin } from "../../facts/builtin-types.ts";
import type * as tree from "../../generated/AnyTree.ts";
import { argumentValues, invoke, routineNamed } from "./calls.ts";
import { stuck } from "./code.ts";
import type { Context, Expressions } from "./context.ts";
import type { Evaluate } from "./frame.ts";
import { assigner, reader } from "./values.ts";

/** The address of Self. A method may pass it on, so a copy lasts until it is made again or the routine ends. */
function selfOf(context: Context, receiver: tree.Argument): Evaluate {
  const { types, code, temporaries } = context;
  if (receiver.kind === "ByRef") return code.save(temporaries.escaping(() => context.address(receiver.place)));
  if (receiver.kind !== "ByValue") return stuck("a helper needs a variable or a value", receiver.span);
  const { type } = receiver.value;
  const [offset, assign] = [temporaries.escaping(() => temporaries.add(type)), assigner(types, type)];
  temporaries.during(() => {
    const value = context.value(receiver.value);
    code.step((frame) => assign(frame.machine, frame.base + offset, value(frame)));
  });
  return (frame) => frame.base + offset;
}

export const helperExpressions = {
  CallHelper({ receiver, name, args, constructs, type }, context) {
    const self = selfOf(context, receiver);
    const method = { routine: routineNamed(name), link: () => 0, self };
    const result = invoke(context, method, argumentValues(context, args), constructs ? builtin.Void : type, name);
    if (!constructs) return result;
    const read = reader(context.types[type]);
    return context.code.save((frame) => read(frame.memory, Number(self(frame))));
  },
} satisfies Expressions;
