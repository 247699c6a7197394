/**
 * procedure Outer; var n; procedure Inner; n := 1 ... Inner  =>  procedure Outer.Inner(link); link^.n := 1 ... Outer.Inner(@frame)
 *
 * Only the variables that an inner routine uses move into the frame; the others can stay in registers.
 *
 * This comes after `insert-refcounts`, so that a captured variable has been given its clean-up like any local, and
 * before `pass-by-address`, since it has to know which parameters are references.
 */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import type * as before from "../../../languages/generated/ExceptionFree.ts";
import {
  Block,
  ByValue,
  Call,
  Compute,
  Deref,
  Direct,
  type Expr,
  Field,
  Flat,
  If,
  Indirect,
  Local,
  type Place,
  Referent,
  type Routine,
  RoutineAddress,
  Slot,
  type Stmt,
  Store,
  ValueParameter,
} from "../../../languages/generated/Flat.ts";
import type { Quantity, TypeId } from "../../../languages/kit/ids.ts";
import { handledByParent } from "../../../languages/kit/language.ts";
import { addressOf, block, compare, load, nil } from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { type Captured, type Frame, frameOf } from "./captures.ts";

const pointerIn = (record: Place, name: string, offset: Quantity): Place =>
  Field(record, name, offset, builtin.Pointer);

export const liftNestedRoutines = rewritingPass({
  name: "lift-nested-routines",
  summary: "Moves each nested routine to the top level, with a link to its parent's frame.",
  to: Flat,
  optional: true,
  rules({ types, editor, rewrite, define }) {
    /** The frames of the routines around the current one, outermost first, and then its own if it has one. */
    const frames: Frame[] = [];
    let depth = 0;
    let [ownFrame, link]: Place[] = [];

    const frameAt = (up: number): Place =>
      up === 0 ? ownFrame : Deref(load(up === 1 ? link : pointerIn(frameAt(up - 1), "link", 0)), builtin.Void);

    function inFrame(up: number, { name, offset, byReference }: Captured, type: TypeId): Place {
      return byReference
        ? Deref(load(pointerIn(frameAt(up), name, offset)), type)
        : Field(frameAt(up), name, offset, type);
    }

    const codeOf = (closure: Place): Place => pointerIn(closure, "code", 0);
    const linkOf = (closure: Place): Place => pointerIn(closure, "link", types[builtin.Pointer].size);
    const linked = (call: Call, frame: Expr): Call => Call(call.callee, [...call.args, ByValue(frame)], call.type);

    /** Captured parameters enter the frame before the body, and a captured result leaves it afterwards. */
    function useFrame({ parameters, locals, result }: before.Routine, { captured }: Frame, routine: Routine): Routine {
      const entry: Stmt[] = depth > 0 ? [Store(load(link), pointerIn(ownFrame, "link", 0))] : [];
      for (const { local } of parameters) {
        const [capture, { type }] = [captured.get(local), locals[local]];
        if (capture?.byReference)
          entry.push(Store(addressOf(Referent(local, type)), pointerIn(ownFrame, capture.name, capture.offset)));
        else if (capture) entry.push(Store(load(Local(local, type)), inFrame(0, capture, type)));
      }
      const returned = result?.kind === "Local" && captured.has(result.local) ? result : null;
      const exit = returned ? [Store(load(rewrite(returned)), returned)] : [];
      return { ...routine, body: Block([...entry, routine.body, ...exit]), result: returned ?? routine.result };
    }

    return {
      Nest: {
        topDown({ routine, inner }) {
          if (routine.kind !== "Routine") throw new Error("only a routine can have routines inside it");
          frames[depth++] = frameOf(types, routine, inner);
          for (const definition of inner) define(rewrite(definition));
          depth--;
          const lifted = rewrite(routine);
          frames.length = depth;
          return lifted;
        },
      },
      Routine: {
        topDown(original, descend) {
          const frame = frames.at(depth);
          const parameter = depth > 0 ? editor.newLocal("link", builtin.Pointer) : null;
          if (parameter) link = parameter;
          if (frame) ownFrame = Local(editor.declare(Slot("frame", frame.size, 8)), builtin.Void);
          const routine = frame ? useFrame(original, frame, descend()) : descend();
          return parameter
            ? { ...routine, parameters: [...routine.parameters, ValueParameter(parameter.local, false)] }
            : routine;
        },
      },
      Local(variable) {
        const capture = frames.at(depth)?.captured.get(variable.local);
        return capture ? inFrame(0, capture, variable.type) : variable;
      },
      Outer({ up, local, type }) {
        const capture = frames[depth - up]?.captured.get(local);
        if (!capture) throw new Error(`no routine is ${up} levels out`);
        return inFrame(up, capture, type);
      },
      Nested: ({ name }) => Direct(name),
      ThroughClosure: ({ closure }) => Indirect(load(codeOf(closure))),
      MakeClosure: handledByParent,
      Compute: {
        topDown({ computation, target }, descend) {
          if (computation.kind === "MakeClosure") {
            if (!target) return block();
            const { name, up } = computation;
            const code = Store(RoutineAddress(name, builtin.Pointer), codeOf(rewrite(target)));
            return block(code, Store(up === null ? nil() : addressOf(frameAt(up)), linkOf(rewrite(target))));
          }
          const [{ callee }, plain] = [computation, descend()];
          if (callee.kind === "Nested")
            return Compute(linked(plain.computation, addressOf(frameAt(callee.up))), plain.target);
          if (callee.kind !== "ThroughClosure") return plain;
          // A routine that is not nested takes no link, and wasm checks the number of arguments.
          const frame = load(linkOf(rewrite(callee.closure)));
          return If(compare("eq", frame, nil()), plain, Compute(linked(plain.computation, frame), plain.target));
        },
      },
    };
  },
});
