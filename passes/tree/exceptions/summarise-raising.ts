/**
 * procedure Check; begin if Failed then raise E end  =>  Check may raise, and so may each routine that calls it
 *
 * It comes just ahead of `lower-exceptions`, when every call is explicit, those that count references too. It sees a
 * whole unit at once, so routines that call each other raise only if something else in one of them does.
 */

import { isPrimitive } from "../../../languages/facts/raising.ts";
import { isMachineCode } from "../../../languages/facts/runtime.ts";
import { type Call, forEachChild, type Node } from "../../../languages/generated/AnyTree.ts";
import { Counted, type Definition, type Routine } from "../../../languages/generated/Counted.ts";
import type { Summariser } from "../../driver/units/summariser.ts";

/**
 * These end the program, hold back what they catch, or call only the runtime's own text devices. A name that is missing
 * here only costs its callers a test.
 */
const barriers: ReadonlySet<string> = new Set(
  [
    "Fail",
    "Finish",
    "EndUnhandled",
    "RunToEnd",
    "InterfaceRetain",
    "InterfaceRelease",
    "RunOperator",
    "Deliver",
    "RefillAndPeek",
  ].map((name) => `System.${name}`),
);

/** Whether an exception may come out of a part of a routine. If not, `calleeMayRaise` was asked about each callee. */
export function raisesIn(routine: string, part: Node, calleeMayRaise: (symbol: string) => boolean): boolean {
  let raises = false;
  function visit(node: Node): void {
    if (raises) return;
    if (node.kind === "Throw" || (node.kind === "Guarded" && !isPrimitive(routine))) raises = true;
    if (node.kind === "Call" && callRaises(node, calleeMayRaise)) raises = true;
    // A handler runs only if its body has raised.
    if (node.kind === "Catch") visit(node.body);
    else forEachChild(node, visit);
  }
  visit(part);
  return raises;
}

export const callRaises = ({ callee }: Call, calleeMayRaise: (symbol: string) => boolean): boolean =>
  !("name" in callee) || (!isMachineCode(callee.name) && calleeMayRaise(callee.name));

const routinesIn = (definition: Definition): Routine[] =>
  definition.kind === "Nest"
    ? [definition.routine, ...definition.inner].flatMap(routinesIn)
    : definition.kind === "Routine"
      ? [definition]
      : [];

/** Says of each routine whether it may return with an exception pending. */
export const summariseRaising: Summariser<boolean, Counted> = {
  name: "summarise-raising",
  before: "lower-exceptions",
  from: Counted,
  summarise({ definitions }, { library }) {
    const routines = definitions.flatMap(routinesIn);
    const callers = new Map(routines.map(({ name }): [string, string[]] => [name, []]));
    const raising = new Set<string>();

    for (const { name, body } of routines.filter(({ name }) => !barriers.has(name))) {
      const raisesAlready = (callee: string): boolean => {
        callers.get(callee)?.push(name);
        return !callers.has(callee) && (library.summary(summariseRaising, callee) ?? true);
      };
      if (raisesIn(name, body, raisesAlready)) raising.add(name);
    }
    // A set's loop also visits what is added during it.
    for (const callee of raising) for (const caller of callers.get(callee) ?? []) raising.add(caller);
    return new Map(routines.map(({ name }) => [name, raising.has(name)]));
  },
};
