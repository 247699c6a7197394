/**
 * p^.x := 1  =>  (p, guarded by p >= nilZone with error 216)^.x := 1
 *
 * A pointer is tested where memory is read or written through it, and not where an address is only worked out. So a
 * `var` parameter may hold nil plus an offset, and the test is for that. A wasm trap cannot be caught, which is why
 * this is not left to the hardware, except in a program whose mode has no handlers.
 *
 * It follows the passes that make accesses through pointers, and precedes `insert-refcounts`, whose own need no test.
 */
import { builtin } from "../../../languages/facts/builtin-types.ts";
import { isPrimitive } from "../../../languages/facts/raising.ts";
import { isHandle } from "../../../languages/facts/representation.ts";
import { nilZone, runErrors } from "../../../languages/facts/runtime.ts";
import { someNode } from "../../../languages/generated/AnyTree.ts";
import {
  type Argument,
  Assign,
  ByRef,
  ByValue,
  Catch,
  Deref,
  type Expr,
  Guarded,
  If,
  Indirect,
  Load,
  Nest,
  NilChecked,
  type Node,
  type Place,
  type Routine,
  type Rules,
  type Stmt,
  ThroughClosure,
  TryFinally,
  View,
} from "../../../languages/generated/NilChecked.ts";
import type { KindsThatDeclare } from "../../../languages/tree/effects.ts";
import { addressOf, binary, compare, convert, int, load, nil } from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { accessesOf } from "./system-accesses.ts";
import { TestedPointers } from "./tested-pointers.ts";

const guard = (condition: Expr, pointer: Expr): Expr =>
  Guarded(condition, runErrors.accessViolation, pointer, pointer.type);

/** A class's table has no type, and no slot of it is nil. */
const isVirtualMethod = (code: Expr): boolean =>
  code.kind === "Load" && code.place.kind === "Field" && code.place.record.type === builtin.Void;

/** tsc asks for a rule for each of these. A `Scope` touches only locals. */
type TouchingMemory = Exclude<Extract<Node["kind"], KindsThatDeclare<"read" | "write" | "call">>, "Scope">;

export const insertNilChecks = rewritingPass({
  name: "insert-nil-checks",
  summary: "Tests each pointer that is followed, in a program that could catch the error.",
  to: NilChecked,
  rules({ types, catches, setting, rewrite }) {
    if (!catches) return {};
    // As signed numbers, the kernel's addresses fail too. But a pointer from a freed block is for --heap-debug to report.
    const [signed, unsigned] =
      types[builtin.Pointer].size === 8 ? [builtin.Int64, builtin.QWord] : [builtin.LongInt, builtin.LongWord];
    const addressType = setting.options.heapDebug ? unsigned : signed;
    /** The routines around the current one, outermost first. */
    const enclosing: Routine[] = [];
    const parents = new Set<Routine>();
    let tested: TestedPointers;

    /** The condition tests the pointers that lead to this one, so the value can follow them untested. */
    function guarded(pointer: Expr, unless?: Expr): Expr {
      if (tested.has(pointer)) return pointer;
      const isValid = compare("ge", convert(rewrite(pointer), addressType), int(nilZone, addressType));
      if (!unless) tested.add(pointer);
      return guard(unless ? binary("or", unless, isValid) : isValid, pointer);
    }

    /** On wasm32 a routine's address is a small number. */
    const isCallable = (code: Expr): Expr => compare("ne", convert(rewrite(code), builtin.Pointer), nil());

    /** Of an element's address, the start of the array is tested, which is the same in each round of a loop. */
    function checkedPointer(pointer: Expr, unless?: Expr): Expr {
      if (pointer.kind === "TlsBase") return pointer;
      if (pointer.kind === "AddressOf") return { ...pointer, place: checkedPlace(pointer.place, unless) };
      if (pointer.kind !== "Advance") return guarded(pointer, unless);
      const start = pointer.pointer;
      const isManagedBlock = start.kind === "Convert" && isHandle(types[start.value.type]);
      // The library keeps within the bounds of its own strings and arrays.
      if (isManagedBlock && setting.isRuntime) return rewrite(pointer);
      if (!isManagedBlock && start.kind !== "AddressOf") return guarded(pointer, unless);
      return { ...pointer, pointer: checkedPointer(start, unless), count: rewrite(pointer.count) };
    }

    function throughTestedAddress(place: Place, unless?: Expr): Place {
      const address = addressOf(place);
      return tested.has(address) ? place : Deref(guarded(address, unless), place.type);
    }

    function checkedPlace(place: Place, unless?: Expr): Place {
      if (!isIndirect(place)) return rewrite(place);
      // An index is checked against its bounds first, so then it is the element's own address that is tested.
      if (someNode(place, ({ kind }) => kind === "Guarded")) return throughTestedAddress(place, unless);
      switch (place.kind) {
        case "Field":
          return { ...place, record: checkedPlace(place.record, unless) };
        case "Index":
          return { ...place, array: checkedPlace(place.array, unless), index: rewrite(place.index) };
        case "View":
          return { ...place, place: checkedPlace(place.place, unless) };
        case "Deref":
          return { ...place, pointer: checkedPointer(place.pointer, unless) };
        case "Referent":
        case "Outer":
          return throughTestedAddress(place, unless);
        case "Local":
        case "Global":
        case "Constant":
          return place;
      }
    }

    /** Whether a place is found through an address that the program has computed. */
    function isIndirect(place: Place): boolean {
      switch (place.kind) {
        case "Field":
          return isIndirect(place.record);
        case "Index":
          return isIndirect(place.array);
        case "View":
          return isIndirect(place.place);
        case "Outer":
          return enclosing[enclosing.length - place.up].parameters.some(
            ({ kind, local }) => kind === "RefParameter" && local === place.local,
          );
        case "Referent":
        case "Deref":
          return true;
        case "Local":
        case "Global":
        case "Constant":
          return false;
      }
    }

    /** A primitive of System has no tests of its own, so its caller tests what it is going to follow. */
    function checkedArguments(symbol: string, args: readonly Argument[]): Argument[] {
      const { follows, idleIf } = accessesOf(symbol, args);
      const unless = idleIf && rewrite(idleIf);
      return args.map((argument, position) => {
        if (!follows.includes(position)) return rewrite(argument);
        return argument.kind === "ByRef"
          ? ByRef(checkedPlace(argument.place, unless), argument.span)
          : ByValue(checkedPointer(argument.value, unless), argument.span);
      });
    }

    /** Of a statement that holds no other. */
    function simple<S extends Stmt>(statement: S): S {
      tested.after(statement);
      return statement;
    }

    const part = (statement: Stmt): Stmt => tested.inPart(() => rewrite(statement));

    return {
      Nest: {
        topDown(nest) {
          if (nest.routine.kind !== "Routine") throw new Error("only a routine can have routines inside it");
          parents.add(nest.routine);
          const routine = rewrite(nest.routine);
          enclosing.push(nest.routine);
          const inner = nest.inner.map((definition) => rewrite(definition));
          enclosing.pop();
          return Nest(routine, inner);
        },
      },
      Routine: {
        topDown(routine, descend) {
          tested = new TestedPointers(routine, parents.delete(routine));
          return isPrimitive(routine.name) ? routine : descend();
        },
      },
      GlobalVariable: { topDown: (global) => global },

      Assign: { topDown: ({ value, target }) => simple(Assign(rewrite(value), checkedPlace(target))) },
      Initialize: { topDown: (node) => simple({ ...node, target: checkedPlace(node.target) }) },
      Finalize: { topDown: (node) => simple({ ...node, target: checkedPlace(node.target) }) },
      // `name-temporaries` has made each result's target a variable of the routine.
      ...{ Compute: simple, Throw: simple, JumpTable: simple, Label: simple },
      If: {
        topDown: (node) => If(rewrite(node.condition), part(node.whenTrue), node.whenFalse && part(node.whenFalse)),
      },
      Region: { topDown: (node) => ({ ...node, body: part(node.body) }) },
      Catch: { topDown: ({ body, exception, handler }) => Catch(part(body), exception, part(handler)) },
      TryFinally: { topDown: ({ body, cleanup }) => TryFinally(part(body), part(cleanup)) },
      Loop: {
        topDown(loop, descend) {
          tested.beforeLoop(loop);
          return descend();
        },
      },

      Load: {
        topDown(node) {
          const place = checkedPlace(node.place);
          return place === node.place ? node : Load(place, node.type);
        },
      },
      Indirect: {
        topDown: ({ address }) =>
          Indirect(isVirtualMethod(address) ? rewrite(address) : guard(isCallable(address), address)),
      },
      ThroughClosure: {
        topDown({ closure }) {
          const address = guard(isCallable(load(View(closure, builtin.Pointer))), addressOf(closure));
          return ThroughClosure(Deref(address, closure.type));
        },
      },
      Call: {
        topDown(call, descend) {
          const { callee, args } = call;
          if (callee.kind !== "Direct" || !isPrimitive(callee.name)) return descend();
          return { ...call, args: checkedArguments(callee.name, args) };
        },
      },
      // Earlier passes made it to test a handle for nil, and its branches follow no other pointer.
      Conditional: { topDown: (node) => ({ ...node, condition: rewrite(node.condition) }) },
    } satisfies Rules & Required<Pick<Rules, TouchingMemory>>;
  },
});
