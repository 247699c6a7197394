/**
 * s := t  =>  new := t; old := s; s := new; Retain(new); release old
 *
 * A routine owns its managed locals and value parameters, releases them however it ends, and hands its result to the
 * caller. A temporary that is only copied to a variable is moved, not counted.
 *
 * This comes after the last pass that assigns a managed value, and before `lower-exceptions`, as its clean-ups are `try
 * ... finally`s.
 */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import { isManaged } from "../../../languages/facts/representation.ts";
import {
  Block,
  Catch,
  Counted,
  type Local,
  type Place,
  type Stmt,
  Store,
  Throw,
  TryFinally,
  Variable,
} from "../../../languages/generated/Counted.ts";
import type * as before from "../../../languages/generated/HandlesOnly.ts";
import type { LocalId } from "../../../languages/kit/ids.ts";
import { block, inOrder, load } from "../kit/build.ts";
import { checkReleases } from "../kit/interfaces.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { counting } from "./counting.ts";

const owning = (entry: readonly Stmt[], body: Stmt, exit: readonly Stmt[]): Stmt =>
  Block([...entry, exit.length === 0 ? body : TryFinally(body, Block(exit))]);

export const insertRefcounts = rewritingPass({
  name: "insert-refcounts",
  summary: "Makes every change to a reference count explicit.",
  to: Counted,
  rules(context) {
    const { types, catches, editor, rewrite } = context;
    const { empty, retain, releaseAll, initialize, finalize, move, copy } = counting(context);
    const localAt = (local: LocalId): Local => editor.localAt(local);

    /** Follows a statement that releases what was in a place. */
    const replacing = (place: Place, statement: Stmt): Stmt => inOrder([statement, ...checkReleases(types, [place])]);

    /** The temporary that a statement copies to another place, if that is all it does. */
    function movedBy(step: before.Stmt | undefined, temporaries: readonly LocalId[]): LocalId | null {
      const source = step?.kind === "Assign" && step.value.kind === "Load" ? step.value.place : null;
      return source?.kind === "Local" && temporaries.includes(source.local) ? source.local : null;
    }

    /** A routine that raises gives its caller nothing to own. */
    function droppingResult(body: Stmt, result: Local): Stmt {
      const raised = editor.newLocal("raised", builtin.Pointer);
      return Catch(body, raised, block(replacing(result, finalize(result)), Throw(load(raised))));
    }

    return {
      Assign: ({ value, target }) =>
        isManaged(types, target.type) ? replacing(target, copy(value, target)) : Store(value, target),
      Initialize: ({ target }) => (isManaged(types, target.type) ? initialize(target) : block()),
      Finalize: ({ target }) => (isManaged(types, target.type) ? replacing(target, finalize(target)) : block()),
      Temporary: ({ name, type }) => Variable(name, type),
      Scope: {
        topDown({ temporaries, body }) {
          const steps = body.kind === "Block" ? body.body : [body];
          const [last, moved] = [steps.at(-1), movedBy(steps.at(-1), temporaries)];
          const counted = steps.map((step) => {
            if (step !== last || step.kind !== "Assign" || moved === null) return rewrite(step);
            const target = rewrite(step.target);
            const handOver = move(rewrite(step.value), target);
            // An exception may come before the move, so the clean-up must cover the temporary all the same.
            return replacing(target, catches ? block(handOver, empty(localAt(moved))) : handOver);
          });
          const released = temporaries.filter((local) => catches || local !== moved).map(localAt);
          return owning(temporaries.map(localAt).map(empty), Block(counted), releaseAll(released));
        },
      },
      Routine: {
        topDown({ locals }, descend) {
          const routine = descend();
          const parameters = new Map(routine.parameters.map((parameter) => [parameter.local, parameter]));
          const owners = locals.flatMap(({ kind, type }, local) => {
            const parameter = parameters.get(local);
            const isLent = parameter && (parameter.kind === "RefParameter" || parameter.borrowed);
            return kind === "Temporary" || isLent || !isManaged(types, type) ? [] : [localAt(local)];
          });
          if (owners.length === 0) return routine;
          const result = owners.find(({ local }) => routine.result?.kind === "Local" && routine.result.local === local);
          const entry = owners.map((owner) => (parameters.has(owner.local) ? retain(owner) : empty(owner)));
          const body = owning(entry, routine.body, releaseAll(owners.filter((owner) => owner !== result)));
          return { ...routine, body: result && catches ? droppingResult(body, result) : body };
        },
      },
    };
  },
});
