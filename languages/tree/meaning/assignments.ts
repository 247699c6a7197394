/** Statements that give variables their values, and take them away. */

import { isManaged } from "../../facts/representation.ts";
import type * as tree from "../../generated/AnyTree.ts";
import { isFunctionCall } from "../calls.ts";
import type { Context, Statements } from "./context.ts";
import { finalize, initialize } from "./counting.ts";
import { onException } from "./exceptions.ts";
import type { Evaluate } from "./frame.ts";
import { variableAssigner } from "./short-strings.ts";
import type { Owner } from "./temporaries.ts";
import { integerScalarOf, mover, storer, type Writer } from "./values.ts";
import { homeOf, inFrame } from "./variables.ts";

/** Copies bits. */
function put(context: Context, value: tree.Expr, target: tree.Place): void {
  const [contents, address] = context.operands([value, target]);
  const { code, types } = context;
  const { size } = types[target.type];
  if (!integerScalarOf(types[target.type])) {
    const write = storer(types[target.type]);
    code.step((frame) => {
      const bits = contents(frame);
      write(frame.machine, Number(address(frame)), bits);
    });
  } else if (target.kind === "Local") {
    const { offset } = homeOf(context, target.local);
    code.step((frame) => frame.memory.store(frame.base + offset, size, contents(frame)));
  } else {
    code.step((frame) => {
      const bits = contents(frame);
      frame.memory.store(Number(address(frame)), size, bits);
    });
  }
}

function assign(context: Context, value: tree.Expr, target: tree.Place): void {
  if (target.kind !== "OpenString" && !isManaged(context.types, target.type)) return void put(context, value, target);
  const [contents, address] = context.operands([value, target]);
  const write = variableAssigner(context, target);
  context.code.step((frame) => {
    const bits = contents(frame);
    write(frame, Number(address(frame)), bits);
  });
}

/** A temporary hands its references over, and is left empty. An object can tell that from counting up and down. */
function handOver(context: Context, [contents, address]: readonly Evaluate[], write: Writer, owner?: Owner): void {
  context.code.step((frame) => {
    write(frame.machine, Number(address(frame)), contents(frame));
    if (owner) context.temporaries.start(frame, [owner]);
  });
}

/** Puts a new managed value, whose owner is the last temporary that it makes. */
function putNew(context: Context, value: tree.Expr, target: tree.Place, write: Writer): void {
  let owner: Owner | undefined;
  const operands = context.operands([
    () => {
      const made = context.value(value);
      owner = context.temporaries.owners.at(-1);
      return made;
    },
    target,
  ]);
  handOver(context, operands, write, owner);
}

const isCall = (value: tree.Expr): boolean => (value.kind === "Sequence" ? isCall(value.value) : isFunctionCall(value));

/** The local that a statement does nothing with but assign on. */
const assignedOn = (last: tree.Stmt | undefined): number | null =>
  last?.kind === "Assign" && last.value.kind === "Load" && last.value.place.kind === "Local"
    ? last.value.place.local
    : null;

function scoped(context: Context, { temporaries, body }: tree.Scope): void {
  const steps = body.kind === "Block" ? body.body : [body];
  const [last, moved] = [steps.at(-1), assignedOn(steps.at(-1))];
  if (last?.kind !== "Assign" || moved === null || !temporaries.includes(moved)) {
    context.statement(body);
    return;
  }
  for (const step of steps.slice(0, -1)) context.statement(step);
  const operands = context.operands([last.value, last.target]);
  handOver(context, operands, mover(context.types, last.target.type), homeOf(context, moved));
}

export const assignments = {
  Assign({ value, target }, context) {
    const { types } = context;
    if (isCall(value) && isManaged(types, value.type)) putNew(context, value, target, mover(types, target.type));
    else assign(context, value, target);
  },
  Store: ({ value, target }, context) => put(context, value, target),
  Compute({ computation, target }, context) {
    const { types, counting } = context;
    if (!target) context.statement({ kind: "Evaluate", value: computation, span: computation.span });
    else if (counting && isManaged(types, computation.type))
      putNew(context, computation, target, storer(types[target.type]));
    else put(context, computation, target);
  },
  With({ local, place, body }, context) {
    const { code, temporaries } = context;
    const address = temporaries.fullExpression(() => temporaries.escaping(() => context.address(place)));
    const pointer = inFrame({ local }, context);
    code.step((frame) => frame.memory.storePointer(pointer(frame), address(frame)));
    context.statement(body);
  },
  Scope(scope, context) {
    const { code, temporaries } = context;
    const owners = scope.temporaries.map((local) => homeOf(context, local));
    const release = (): void => code.step((frame) => temporaries.release(frame, owners));
    code.step((frame) => temporaries.start(frame, owners));
    onException(context, () => scoped(context, scope), release);
    release();
  },
  Initialize: ({ target }, context) =>
    context.perform([target], (machine, address) => initialize(machine, context.types, target.type, address)),
  Finalize: ({ target }, context) =>
    context.perform([target], (machine, address) => finalize(machine, context.types, target.type, address)),
  Dispose({ pointer, pointee }, context) {
    const { code, types } = context;
    const address = code.save(context.value(pointer));
    context.perform([() => address], (machine, found) => finalize(machine, types, pointee, found));
    context.perform([() => address], ({ heap }, found) => heap.free("plain", found));
  },
} satisfies Statements;
