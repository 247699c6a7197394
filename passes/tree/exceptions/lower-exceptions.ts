/**
 * try P finally C end  =>  raised: begin P; if pending <> nil then leave raised end; e := pending; C; if e <> nil ...
 *
 * An exception is a pointer in the thread's block, tested after each call that may raise. Every way out of a
 * protected body, be it an exception, Exit or Break, goes through its clean-up, which then sends it on. A program in a
 * mode without handlers ends at its first exception, so it tests nothing.
 *
 * It follows `insert-refcounts`, so that releasing a routine's variables is one more clean-up and needs no rule here.
 */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import { isPrimitive } from "../../../languages/facts/raising.ts";
import { isAggregate, type Types } from "../../../languages/facts/representation.ts";
import { threadBlock } from "../../../languages/facts/runtime.ts";
import type * as before from "../../../languages/generated/Counted.ts";
import {
  Block,
  Compute,
  Conditional,
  Deref,
  ExceptionFree,
  type Expr,
  If,
  Leave,
  type Local,
  type Place,
  Region,
  type Stmt,
  Store,
  TlsBase,
} from "../../../languages/generated/ExceptionFree.ts";
import type { LabelId } from "../../../languages/kit/ids.ts";
import { block, compare, computeRuntime, inOrder, int, load, nil, not } from "../kit/build.ts";
import { isSameCode } from "../kit/inspect.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { mayRaiseGiven, type Raising, raisingIn } from "./raising.ts";
import { callRaises, summariseRaising } from "./summarise-raising.ts";

const pending = (): Place => Deref(TlsBase(threadBlock.pendingException, builtin.Pointer), builtin.Pointer);
const isSet = (pointer: Place): Expr => compare("ne", load(pointer), nil());
const take = (exception: Place): Stmt[] => [Store(load(pending()), exception), Store(nil(), pending())];

/** The call with which some statements end, if all that follows it is to copy its scalar result to a local. */
function callIntoLocal(
  types: Types,
  body: readonly before.Stmt[],
): { computation: before.Call; temporary: before.Local } | undefined {
  const [compute, copy] = [body.at(-2), body.at(-1)];
  if (compute?.kind !== "Compute" || copy?.kind !== "Store" || copy.target.kind !== "Local") return undefined;
  const { computation, target: temporary } = compute;
  if (computation.kind !== "Call" || temporary?.kind !== "Local" || isAggregate(types[temporary.type]))
    return undefined;
  return copy.value.kind === "Load" && isSameCode(copy.value.place, temporary) ? { computation, temporary } : undefined;
}

/** A region that is made only if something leaves it. */
interface Exit {
  readonly name: string;
  label?: LabelId;
}

/** A protected body: `way` says which of the regions around it was being left, counting from 1. */
interface Protected extends Exit {
  way?: Local;
  readonly leaving: number[];
}

export const lowerExceptions = rewritingPass({
  name: "lower-exceptions",
  summary: "Turns raising and clean-ups into tests and branches.",
  to: ExceptionFree,
  rules({ types, catches, editor, rewrite, setting, newSummaries }) {
    /** For a program's routines, as they go by. A unit that is built ahead has had them all worked out. */
    const raising = newSummaries<Raising>();
    let routineName = "";
    /** Where an exception goes; null where none can be pending. */
    let handler: Exit | null = null;
    /** The handler that only returns. */
    let routineExit: Exit | null = null;
    const bodies: Protected[] = [];
    /** By label: how many protected bodies its region is inside. */
    const depths: number[] = [];
    /** The checks that go ahead of the current statement; null inside an expression that may be skipped. */
    let checks: Stmt[] | null = null;

    const raisingOf = (symbol: string): Raising | undefined =>
      setting.library.summary(summariseRaising, symbol) ?? raising.get(symbol);
    const mayRaise = (symbol: string): boolean => mayRaiseGiven(symbol, raisingOf);

    function leave(exit: Exit): Stmt {
      exit.label ??= editor.newLabel(exit.name);
      return Leave(exit.label);
    }
    const within = ({ label }: Exit, body: Stmt): Stmt => (label === undefined ? body : Region(label, body));
    const propagate = (): Stmt => (handler ? leave(handler) : block());

    function handledBy(exit: Exit | null, body: before.Stmt): Stmt {
      const outer = handler;
      handler = exit;
      const rewritten = rewrite(body);
      handler = outer;
      return rewritten;
    }

    function leaveRegion(label: LabelId): Stmt {
      const body = bodies.at(-1);
      if (!body || depths[label] === bodies.length) return Leave(label);
      body.way ??= editor.newLocal("way", builtin.LongInt);
      if (!body.leaving.includes(label)) body.leaving.push(label);
      return block(Store(int(body.leaving.indexOf(label) + 1, builtin.LongInt), body.way), leave(body));
    }

    function withChecks<T>(into: Stmt[] | null, work: () => T): T {
      const outer = checks;
      checks = into;
      const result = work();
      checks = outer;
      return result;
    }

    function checked(statement: () => Stmt): Stmt {
      const steps: Stmt[] = [];
      steps.push(withChecks(handler && !isPrimitive(routineName) ? steps : null, statement));
      return inOrder(steps);
    }

    return {
      Routine: {
        topDown(routine, descend) {
          routineName = routine.name;
          raising.set(routine.name, catches && raisingIn(routine, raisingOf));
          if (!catches || !mayRaise(routine.name)) return descend();
          const raised: Exit = { name: "raised" };
          handler = routineExit = raised;
          const lowered = descend();
          handler = null;
          return { ...lowered, body: within(raised, lowered.body) };
        },
      },
      Throw: { topDown: ({ exception }) => checked(() => block(Store(rewrite(exception), pending()), propagate())) },
      Catch: {
        topDown({ body, exception, handler: handling }) {
          const [raised, done]: Exit[] = [{ name: "raised" }, { name: "handled" }];
          const attempt = handledBy(catches ? raised : null, body);
          if (raised.label === undefined) return attempt;
          const whole = block(
            within(raised, block(attempt, leave(done))),
            ...take(rewrite(exception)),
            rewrite(handling),
          );
          return within(done, whole);
        },
      },
      TryFinally: {
        topDown({ body, cleanup }) {
          const [raised, done]: [Exit, Protected] = [{ name: "raised" }, { name: "finally", leaving: [] }];
          bodies.push(done);
          let attempt = handledBy(handler && raised, body);
          bodies.pop();
          const [setUp, goOn]: Stmt[][] = [[], []];
          if (raised.label !== undefined) {
            const exception = editor.newLocal("exception", builtin.Pointer);
            attempt = block(within(raised, block(attempt, leave(done))), ...take(exception));
            setUp.push(Store(nil(), exception));
            goOn.push(If(isSet(exception), block(Store(load(exception), pending()), propagate()), null));
          }
          const { way, leaving } = done;
          if (way) {
            setUp.push(Store(int(0, way.type), way));
            goOn.push(
              ...leaving.map((label, at) =>
                If(compare("eq", load(way), int(at + 1, way.type)), leaveRegion(label), null),
              ),
            );
          }
          return Block([...setUp, within(done, attempt), rewrite(cleanup), ...goOn]);
        },
      },
      Region: {
        topDown({ label }, descend) {
          depths[label] = bodies.length;
          return descend();
        },
      },
      Leave: ({ label }) => leaveRegion(label),
      Compute: {
        topDown: ({ computation }, descend) =>
          checked(() => {
            const compute = descend();
            if (!handler || computation.kind !== "Call" || !callRaises(computation, mayRaise)) return compute;
            const test = If(isSet(pending()), propagate(), null);
            const { target } = compute;
            if (!target || isAggregate(types[target.type])) return block(compute, test);
            // What a call that raised returns is junk, which must not reach a handle that a clean-up releases.
            const result = editor.newLocal("result", target.type);
            return block(Compute(compute.computation, result), test, Store(load(result), target));
          }),
      },
      // `Result := F(x)` may as well take the junk, and if the routine then returns either way, the test costs nothing.
      Block: {
        topDown({ body }, descend) {
          const call = handler && handler === routineExit ? callIntoLocal(types, body) : undefined;
          if (!call || !callRaises(call.computation, mayRaise)) return descend();
          const first = body.slice(0, -2).map((step) => rewrite(step));
          const compute = checked(() => Compute(rewrite(call.computation), rewrite(call.temporary)));
          return Block([...first, compute, rewrite(body[body.length - 1]), If(isSet(pending()), propagate(), null)]);
        },
      },
      Store: { topDown: (_, descend) => checked(descend) },
      JumpTable: { topDown: (_, descend) => checked(descend) },
      If: { topDown: (_, descend) => checked(descend) },
      Conditional: {
        topDown({ condition, whenTrue, whenFalse, type }) {
          const test = rewrite(condition);
          return withChecks(null, () => Conditional(test, rewrite(whenTrue), rewrite(whenFalse), type));
        },
      },
      // With its guard gone ahead, a variable need no longer be reached through its address.
      Deref(node) {
        const { pointer } = node;
        return pointer.kind === "AddressOf" && pointer.place.type === node.type ? pointer.place : node;
      },
      Guarded: {
        topDown({ condition, error, value }, descend) {
          if (!checks) return descend();
          const fails = not(rewrite(condition));
          checks.push(If(fails, block(computeRuntime("RaiseError", int(error, builtin.LongInt)), propagate()), null));
          return rewrite(value);
        },
      },
    };
  },
});
