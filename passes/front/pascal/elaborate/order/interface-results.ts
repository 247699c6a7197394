/**
 * Show(Make)  =>  try Show((held := Make; held)) finally Finalize(held) end
 *
 * An object can tell how long an interface lives, and programs rely on fpc's answer. There, a function's result waits
 * in a hidden variable until the routine ends, or until a later result of the same type takes that variable over.
 * The same goes for a result that holds managed records.
 */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import { nameInSystem } from "../../../../../languages/facts/raising.ts";
import { hasOperators, type Types } from "../../../../../languages/facts/representation.ts";
import { isVariantType } from "../../../../../languages/facts/variants.ts";
import * as tree from "../../../../../languages/generated/AnyTree.ts";
import { type Program, Typed } from "../../../../../languages/generated/Typed.ts";
import type { TypeId } from "../../../../../languages/kit/ids.ts";
import { mapChildren } from "../../../../../languages/kit/node.ts";
import {
  argumentsOf,
  type FunctionCall,
  type Invocation,
  isFunctionCall,
  isInvocation,
} from "../../../../../languages/tree/calls.ts";
import { localOf } from "../../../../../languages/tree/places.ts";
import { isStmt } from "../../../../../languages/tree/sorts.ts";
import { holdsInterface } from "../../../../tree/kit/interfaces.ts";
import { splitStartUp, withOperators } from "./record-lifetimes.ts";

type Result = FunctionCall | tree.NewRecord;

/** These are done with the results that they are given. */
const isConsumer = (node: tree.Node): boolean =>
  isInvocation(node) || node.kind === "Compare" || node.kind === "WriteItem";

/** So are these, unless they prepare the value of an expression. */
const statements: ReadonlySet<tree.Node["kind"]> = new Set([
  "Block",
  "Assign",
  "Evaluate",
  "If",
  "Case",
  "With",
  "ForIn",
]);

/** `as` gives an IUnknown, whatever it is asked for. */
const isAs = (call: Result): boolean =>
  call.kind === "Call" &&
  call.callee.kind === "Direct" &&
  ["ObjectAsInterface", "InterfaceAsInterface"].includes(nameInSystem(call.callee.name) ?? "");

/** For a whole variable, fpc keeps no other reference. */
const putsInterfaceInVariant = ({ value, target }: tree.Assign): boolean =>
  value.kind === "ToVariant" && value.varType === "Unknown" && ["Local", "Global", "Referent"].includes(target.kind);

/** The value that a place is part of, if it is no variable's. */
function valueAround(place: tree.Place): tree.Expr | null {
  if (place.kind === "Field") return valueAround(place.record);
  if (place.kind === "Index") return valueAround(place.array);
  if (place.kind === "View") return valueAround(place.place);
  return place.kind === "Materialized" ? place.value : null;
}

/** fpc's library gets the address of managed records, which counts for the whole variable. */
function addRecords(addressed: Set<number>, place: tree.Place, types: Types): void {
  const local = hasOperators(types, place.type) ? localOf(place) : null;
  if (local !== null) addressed.add(local);
}

function addressedLocals(routine: tree.Routine, types: Types, lent: ReadonlySet<tree.Node>): Set<number> {
  const addressed = new Set<number>();
  tree.forEachNode(routine.body, (node) => {
    if ((node.kind === "AddressOf" || node.kind === "ByRef" || node.kind === "ByOut") && !lent.has(node)) {
      if (node.place.kind === "Local") addressed.add(node.place.local);
      else addRecords(addressed, node.place, types);
    }
    if (node.kind === "Initialize" || node.kind === "Finalize") addRecords(addressed, node.target, types);
  });
  return addressed;
}

function holdResultsIn(routine: tree.Routine, types: Types, lent: ReadonlySet<tree.Node>): tree.Routine {
  const addressed = addressedLocals(routine, types, lent);
  /** In the order in which they were needed. */
  const hidden: { readonly variable: tree.Local; readonly purpose: string | TypeId }[] = [];
  const busy: tree.Local[] = [];
  const claimed = new Map<Result, tree.Local>();
  /** fpc never uses a variable again once it has copied managed records from it, unless that was a Variant. */
  const spent = new Set<tree.Local>();
  /** Each is over before its branches start, like a statement. */
  const conditions = new Set<tree.Node>();
  let inExpression = false;

  const isHeld = (node: tree.Node): node is Result =>
    (isFunctionCall(node) && holdsInterface(types, node.type)) ||
    ((isFunctionCall(node) || node.kind === "NewRecord") && hasOperators(types, node.type));

  /** A result goes straight to a local variable that the function cannot see. */
  function isDirect(call: Result, target: tree.Place): boolean {
    if (call.kind === "NewRecord" || (target.kind === "Outer" && hasOperators(types, target.type))) return false;
    if (target.kind !== "Outer" && (target.kind !== "Local" || addressed.has(target.local))) return false;
    const isMentioned = tree.someNode(call, (node) => node.kind === target.kind && node.local === target.local);
    const isNested = "callee" in call && call.callee.kind === "Nested";
    return call.type === target.type && !isNested && !isAs(call) && !isMentioned;
  }

  /** Results share a variable if they have the same purpose. */
  const purposeOf = (type: TypeId): string | TypeId => (types[type].kind === "InterfaceType" ? types[type].name : type);

  const claimFor = (call: Result): tree.Local =>
    claim(call.type, isAs(call) ? "IUnknown" : purposeOf(call.type), call.span);

  /** The newest hidden variable that is free for the purpose. */
  function claim(type: TypeId, purpose: string | TypeId, span: number): tree.Local {
    const free = hidden.findLast(
      (each) => each.purpose === purpose && !busy.includes(each.variable) && !spent.has(each.variable),
    );
    const variable = free?.variable ?? tree.Local(routine.locals.length + hidden.length, type, span);
    if (!free) hidden.push({ variable, purpose });
    busy.push(variable);
    return variable;
  }

  /** fpc provides for a call's arguments from the last to the first. */
  function claimForArguments(call: Invocation): void {
    for (const argument of argumentsOf(call).toReversed()) {
      const value =
        argument.kind === "ByValue" ? argument.value : argument.kind === "ByRef" && valueAround(argument.place);
      if (value && isHeld(value)) claimed.set(value, claimFor(value));
    }
  }

  function hold(call: Result): [tree.Stmt, tree.Local] {
    const variable = claimed.get(call) ?? claimFor(call);
    return [tree.Assign(visitChildren(call), variable, call.span), variable];
  }

  function visitChildren<N extends tree.Node>(node: N & tree.Node): N {
    const [wereBusy, wasInExpression] = [busy.length, inExpression];
    inExpression ||= node.kind === "Sequence";
    if (isInvocation(node)) claimForArguments(node);
    if (node.kind === "If") conditions.add(node.condition);
    const visited = mapChildren(Typed.traversal, node, visit);
    inExpression = wasInExpression;
    const endsStatement = (isStmt(node) || conditions.has(node)) && !inExpression;
    const isDone = isConsumer(node) || (endsStatement && statements.has(node.kind));
    // Operands are reordered later, so a managed record keeps its variable for the whole statement.
    const staysBusy = ({ type }: tree.Local): boolean => (hasOperators(types, type) ? !endsStatement : !isDone);
    if (isDone || endsStatement) busy.push(...busy.splice(wereBusy).filter(staysBusy));
    return visited;
  }

  /** A loop's two assignments are treated as if they were written out. */
  function visitLoop(loop: tree.Enumerate): tree.Enumerate {
    const assigned = (value: tree.Expr, target: tree.Place): tree.Node => {
      const assignment = visit(tree.Assign(value, target, value.span));
      return assignment.kind === "Assign" ? assignment.value : value;
    };
    return mapChildren(Typed.traversal, loop, (part: tree.Node) => {
      if (part === loop.start) return assigned(loop.start, loop.enumerator);
      return part === loop.current ? assigned(loop.current, loop.item) : visit(part);
    });
  }

  /** An enumerator is such a result too. Its variable is emptied first, and is busy until the loop ends. */
  function holdEnumerator(loop: tree.Enumerate, { local, type }: tree.Local): tree.Stmt {
    const wereBusy = busy.length;
    const variable = claim(type, purposeOf(type), loop.span);
    const renamed = (node: tree.Node): tree.Node =>
      node.kind === "Local" && node.local === local ? variable : mapChildren(Typed.traversal, node, renamed);
    const { body, ...heading } = loop;
    const visited = visitLoop({ ...mapChildren(Typed.traversal, { ...heading, body: tree.Block([]) }, renamed), body });
    busy.length = wereBusy;
    return tree.Block([tree.Finalize(variable, loop.span), visited], loop.span);
  }

  function prepareCopy({ value, target }: tree.Assign): void {
    addRecords(addressed, target, types);
    if (value.kind === "Load") addRecords(addressed, value.place, types);
    if (!isHeld(value) || isVariantType(types[value.type])) return;
    const variable = claimFor(value);
    busy.pop();
    spent.add(variable);
    claimed.set(value, variable);
  }

  function visit(node: tree.Node): tree.Node {
    if (node.kind === "Enumerate") {
      const { enumerator } = node;
      const isResult =
        enumerator.kind === "Local" && (holdsInterface(types, enumerator.type) || hasOperators(types, enumerator.type));
      return isResult ? holdEnumerator(node, enumerator) : visitLoop(node);
    }
    if (node.kind === "Assign" && isHeld(node.value) && isDirect(node.value, node.target))
      return { ...node, value: visitChildren(node.value) };
    if (node.kind === "Assign" && isHeld(node.value) && putsInterfaceInVariant(node)) {
      const wereBusy = busy.length;
      const [assignment, variable] = hold(node.value);
      busy.length = wereBusy;
      const copy = { ...node, value: tree.Load(variable, variable.type, node.span) };
      return tree.Block([assignment, copy, tree.Finalize(variable, node.span)], node.span);
    }
    if (node.kind === "Assign" && hasOperators(types, node.target.type)) prepareCopy(node);
    if (node.kind === "Evaluate" && isHeld(node.value)) {
      const [assignment, variable] = hold(node.value);
      busy.pop();
      return tree.Block([assignment, tree.Finalize(variable, node.span)], node.span);
    }
    if (node.kind === "Materialized" && isHeld(node.value)) {
      const [assignment, variable] = hold(node.value);
      const address = tree.AddressOf(variable, builtin.Pointer, node.span);
      return tree.Deref(tree.Sequence(assignment, address, address.type, node.span), node.type, node.span);
    }
    if (!isHeld(node)) return visitChildren(node);
    const [assignment, variable] = hold(node);
    return tree.Sequence(assignment, tree.Load(variable, variable.type, node.span), node.type, node.span);
  }

  const body = visitChildren(routine.body);
  if (hidden.length === 0) return routine;
  const { span } = routine;
  const releases = hidden.map(({ variable }) => tree.Finalize(variable, span)).reverse();
  const locals = [...routine.locals, ...hidden.map(({ variable }) => tree.Variable("held", variable.type, span))];
  return { ...routine, locals, body: tree.TryFinally(body, tree.Block(releases, span), span) };
}

/** `lent` has the arguments that are passed by reference only to be read. */
export function holdResults(program: Program, lent: ReadonlySet<tree.Node>): Program {
  const { types } = program;
  const hasRecords = types.some(({ kind }) => kind === "ManagedRecordType");
  function visit(node: tree.Node, inner: readonly tree.Node[] = []): tree.Node {
    if (node.kind !== "Routine")
      return mapChildren(Typed.traversal, node, (child: tree.Node) =>
        visit(child, node.kind === "Nest" && child === node.routine ? node.inner : []),
      );
    if (!hasRecords) return holdResultsIn(node, types, lent);
    const [startUp, rest] = splitStartUp(node);
    return withOperators(holdResultsIn(rest, types, lent), { declared: node.locals.length, inner, startUp }, types);
  }
  const mayHold = hasRecords || types.some(({ kind }) => kind === "InterfaceType");
  return mayHold ? mapChildren(Typed.traversal, program, (child: tree.Node) => visit(child)) : program;
}
