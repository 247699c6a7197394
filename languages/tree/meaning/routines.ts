/** Entering and leaving a routine. */

import { isPrimitive, stopsJumps } from "../../facts/raising.ts";
import { isAggregate, isManaged, type Types } from "../../facts/representation.ts";
import type * as tree from "../../generated/AnyTree.ts";
import type { LocalId } from "../../kit/ids.ts";
import { Context, type Semantics } from "./context.ts";
import { initialize } from "./counting.ts";
import { arrayOf } from "./dynamic-arrays.ts";
import { onException } from "./exceptions.ts";
import type { Frame, Procedure, Value } from "./frame.ts";
import { highOffset, Layout } from "./layout.ts";
import { meanings } from "./meanings.ts";
import type { Owner } from "./temporaries.ts";
import { initializer, integerScalarOf, reader, storer } from "./values.ts";
import { homeOf } from "./variables.ts";

export function procedureOf(routine: tree.Routine, types: Types, layout: Layout, semantics: Semantics): Procedure {
  const context = new Context(meanings, types, layout, semantics);
  const { code, temporaries } = context;
  code.span = routine.span;
  context.stopsJumps = stopsJumps(routine.name);
  enter(context, routine);
  const { result } = routine;
  const resultHome = result?.kind === "Local" ? homeOf(context, result.local) : null;
  // Each list is made after the body has been read, which adds the temporaries.
  const releasing = (isResult: boolean) => (): void => {
    const owners = temporaries.owners.filter((owner) => (owner === resultHome) === isResult);
    if (owners.length > 0) code.step((frame) => temporaries.release(frame, owners));
  };
  const [releaseVariables, releaseResult] = [releasing(false), releasing(true)];
  const body = (): void => {
    context.statement(routine.body);
    code.mark(context.exit);
  };
  const whole = (): void => {
    onException(context, body, releaseVariables);
    releaseVariables();
  };
  // A routine that raises gives its caller nothing to own.
  onException(context, whole, releaseResult);
  const take = result ? resultTaker(context, result) : () => 0;
  code.step((frame) => frame.stack.return(take(frame)));
  return finished(routine.name, context, semantics);
}

/** For a statement that is no routine's. */
export function fragmentOf(statement: tree.Stmt, types: Types): Procedure {
  const layout = new Layout(types, { locals: [], parameters: [] }, null);
  const semantics = { counting: false, raisesErrors: false, checksNil: false, inRuntime: false };
  const context = new Context(meanings, types, layout, semantics);
  context.statement(statement);
  context.code.mark(context.exit);
  return finished("", context, semantics);
}

function finished(
  name: string,
  { code, layout }: Context,
  { raisesErrors, checksNil, inRuntime }: Semantics,
): Procedure {
  const canRaise = !isPrimitive(name);
  // Something for the last labels to mark.
  code.step(() => {});
  let marks: Uint8Array | undefined;
  return {
    name,
    steps: code.finish(),
    frameSize: layout.size,
    registerCount: code.registerCount,
    raisesErrors: raisesErrors && canRaise,
    nilFault: !checksNil ? "ends" : canRaise ? "raises" : "blamesCaller",
    inRuntime,
    frameMarks: () => (marks ??= layout.marks()),
    nameAt: (offset) => layout.nameAt(offset),
    variables: () => layout.variables(),
  };
}

/** Takes a parameter from the arguments at a position. */
type Receiver = (frame: Frame, args: readonly Value[], position: number) => void;

function receiverOf(context: Context, parameter: tree.Parameter): Receiver {
  const { types, temporaries, counting } = context;
  const home = homeOf(context, parameter.local);
  const { offset, type } = home;
  switch (parameter.kind) {
    case "RefParameter":
    case "ResultParameter":
      return ({ memory, base }, args, position) => memory.storePointer(base + offset, args[position]);
    case "ValueParameter": {
      const isOwner = counting && !parameter.borrowed && isManaged(types, type);
      if (isOwner) temporaries.owners.push(home);
      const { size } = types[type];
      if (!isOwner && integerScalarOf(types[type]))
        return ({ memory, base }, args, position) => memory.store(base + offset, size, args[position]);
      const copy = isOwner ? initializer(types, type) : storer(types[type]);
      return ({ machine, base }, args, position) => copy(machine, base + offset, args[position]);
    }
    case "OpenParameter": {
      const open = types[type];
      const copy = parameter.copied && open.kind === "OpenArrayType" ? open : null;
      const copyAt = copy ? temporaries.escaping(() => temporaries.add(copy.copy)) : 0;
      return ({ machine, memory, base }, args, position) => {
        const [given, high] = [Number(args[position]), Number(args[position + 1])];
        const first = copy ? arrayOf(machine, types, copy.element, [[given, high + 1]]) : given;
        if (copy) memory.storePointer(base + copyAt, first);
        memory.storePointer(base + offset, first);
        memory.store(base + offset + highOffset, 8, high);
      };
    }
  }
}

function enter(context: Context, { name, parameters, locals }: tree.Routine): void {
  const { types, code, temporaries, counting, layout } = context;
  const isParameter = new Set(parameters.map(({ local }) => local));
  const ownsReferences = (declaration: tree.Declaration, local: LocalId): boolean =>
    counting && declaration.kind === "Variable" && !isParameter.has(local) && isManaged(types, declaration.type);
  const variables: Owner[] = layout.homes.filter((_, local) => ownsReferences(locals[local], local));
  let needed = 0;
  const receivers = parameters.map((parameter) => {
    const position = needed;
    needed += parameter.kind === "OpenParameter" ? 2 : 1;
    return { receive: receiverOf(context, parameter), position };
  });
  temporaries.owners.push(...variables);
  // Objects can tell the order in which they are released: it is that of the declarations.
  temporaries.owners.sort((a, b) => a.offset - b.offset);
  code.step((frame) => {
    const { args, link = 0 } = frame.request;
    if (args.length < needed) frame.machine.monitor.violate("makes-sense", `${name} is given too few arguments`);
    if (layout.parent) frame.memory.storePointer(frame.base, link);
    temporaries.start(frame, temporaries.owners);
    for (const { receive, position } of receivers) receive(frame, args, position);
  });
}

/** The result's references move to the caller. Null: it was never set. */
function resultTaker(context: Context, result: tree.Place): (frame: Frame) => Value | null {
  const { types, counting } = context;
  const type = types[result.type];
  const [place, read, store] = [context.address(result), reader(type), storer(type)];
  const [inMemory, moves] = [isAggregate(type), counting && isManaged(types, result.type)];
  return (frame) => {
    const { machine, memory, request } = frame;
    const address = place(frame);
    if (!inMemory && memory.isUndefined(address)) return null;
    const value = read(memory, address);
    if (inMemory && request.destination) store(machine, request.destination, value);
    if (moves) initialize(machine, types, result.type, address);
    return value;
  };
}
