/**
 * s := t  =>  new := t; Retain(new); old := s; s := new; StringRelease(old)
 *
 * Retaining comes first, so that `s := s` and `node := node.next` are safe. A routine owns its managed locals and
 * value parameters, and hands its result to the caller. A temporary that is only assigned on is moved, not counted.
 */
import { builtin } from "../../languages/facts/builtin-types.ts";
import { isHandle, isManaged } from "../../languages/facts/representation.ts";
import {
  Block,
  Counted,
  Deref,
  type Expr,
  If,
  Local,
  type Place,
  type Stmt,
  Store,
  Variable,
} from "../../languages/generated/Counted.ts";
import type * as before from "../../languages/generated/HandlesOnly.ts";
import { addressOf, block, compare, computeRuntime, convert, int, load, zero } from "../tree/build.ts";
import { isFixed } from "../tree/inspect.ts";
import { rewritingPass } from "../tree/rewriting-pass.ts";
import { descriptor, elementDescriptor } from "./handles.ts";

const largestCopyOnStack = 4096;

const pointer = (handle: Expr): Expr => convert(handle, builtin.Pointer);

export const insertRefcounts = rewritingPass({
  name: "insert-refcounts",
  summary: "Makes every change to a reference count explicit.",
  to: Counted,
  rules({ types, editor, rewrite }) {
    let locals: before.Routine["locals"] = [];
    const localAt = (local: number): Local => Local(local, locals[local].type);
    const holdsHandle = ({ type }: { type: number }): boolean => isHandle(types[type]);

    const empty = (place: Place): Stmt => Store(holdsHandle(place) ? int(0, place.type) : zero(place.type), place);

    const retain = (place: Place): Stmt =>
      holdsHandle(place)
        ? computeRuntime("Retain", pointer(load(place)))
        : computeRuntime("RetainValue", addressOf(place), descriptor(types, place.type));

    function release(place: Place): Stmt {
      const { kind } = types[place.type];
      if (kind === "StringType") return computeRuntime("StringRelease", pointer(load(place)));
      if (kind === "DynamicArrayType")
        return computeRuntime("ArrayRelease", pointer(load(place)), elementDescriptor(types, place.type));
      return computeRuntime("ReleaseValue", addressOf(place), descriptor(types, place.type));
    }

    /** Stores a value whose references are already counted. */
    function move(value: Expr, target: Place): Stmt {
      if (!holdsHandle(target)) return atItsAddress(target, (fixed) => block(release(fixed), Store(value, fixed)));
      const old = editor.newLocal("old", target.type);
      return block(Store(load(target), old), Store(value, target), release(old));
    }

    /** Releasing a record empties its handles, and the way to the record may lead through one. */
    function atItsAddress(place: Place, use: (place: Place) => Stmt): Stmt {
      if (isFixed(place)) return use(place);
      const address = editor.newLocal("target", builtin.Pointer);
      return block(Store(addressOf(place), address), use(Deref(load(address), place.type)));
    }

    function copy(value: Expr, target: Place): Stmt {
      if (value.kind === "Int" || value.kind === "Text") return move(value, target);
      if (value.kind === "Load" && types[value.type].size > largestCopyOnStack) {
        // Releasing empties the target, so it must not be the source.
        const differ = compare("ne", addressOf(value.place), addressOf(target));
        return If(differ, block(retain(value.place), move(value, target)), null);
      }
      const fresh = editor.newLocal("new", target.type);
      return block(Store(value, fresh), retain(fresh), move(load(fresh), target));
    }

    return {
      Assign: ({ value, target }) => (isManaged(types, target.type) ? copy(value, target) : Store(value, target)),
      Initialize({ target }) {
        if (!isManaged(types, target.type)) return block();
        return holdsHandle(target)
          ? empty(target)
          : computeRuntime("ClearValue", addressOf(target), descriptor(types, target.type));
      },
      Finalize({ target }) {
        if (!isManaged(types, target.type)) return block();
        return holdsHandle(target) ? move(int(0, target.type), target) : release(target);
      },
      Temporary: ({ name, type }) => Variable(name, type),
      Scope: {
        topDown({ temporaries, body }) {
          const steps = body.kind === "Block" ? body.body : [body];
          const last = steps.at(-1);
          const source = last?.kind === "Assign" && last.value.kind === "Load" ? last.value.place : null;
          const moved = source?.kind === "Local" && temporaries.includes(source.local) ? source.local : null;
          return Block([
            ...temporaries.map((local) => empty(localAt(local))),
            ...steps.map((step) =>
              step === last && step.kind === "Assign" && moved !== null
                ? move(rewrite(step.value), rewrite(step.target))
                : rewrite(step),
            ),
            ...temporaries.filter((local) => local !== moved).map((local) => release(localAt(local))),
          ]);
        },
      },
      Routine: {
        topDown(original, descend) {
          locals = original.locals;
          const routine = descend();
          const entry: Stmt[] = [];
          const exit: Stmt[] = [];
          locals.forEach(({ kind, type }, local) => {
            if (kind === "Temporary" || !isManaged(types, type)) return;
            const parameter = routine.parameters.find((candidate) => candidate.local === local);
            if (parameter && (parameter.kind === "RefParameter" || parameter.borrowed)) return;
            entry.push(parameter ? retain(localAt(local)) : empty(localAt(local)));
            if (routine.result?.kind !== "Local" || routine.result.local !== local) exit.push(release(localAt(local)));
          });
          return entry.length === 0 ? routine : { ...routine, body: Block([...entry, routine.body, ...exit]) };
        },
      },
    };
  },
});
