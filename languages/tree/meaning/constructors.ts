/** How instances, records and Turbo Pascal objects begin and end. */

import { builtin } from "../../facts/builtin-types.ts";
import { classWords } from "../../facts/classes.ts";
import { isAggregate, isHandle } from "../../facts/representation.ts";
import type * as tree from "../../generated/AnyTree.ts";
import type { TypeId } from "../../kit/ids.ts";
import { argumentValues, invoke } from "./calls.ts";
import { stuck } from "./code.ts";
import type { Context, Expressions, Statements } from "./context.ts";
import { finalize, initialize } from "./counting.ts";
import { onException, protect } from "./exceptions.ts";
import type { Evaluate } from "./frame.ts";
import { methodFor, receiverOf } from "./members.ts";
import { callFunction, callProcedure } from "./runtime-calls.ts";
import { assigner, reader } from "./values.ts";

/** Runs a constructor or destructor, and gives its result if it has one. */
const run = (
  context: Context,
  method: tree.Method,
  self: Evaluate,
  args: readonly Evaluate[],
  result: TypeId = builtin.Void,
): Evaluate => invoke(context, methodFor(context, method, self), args, result, method.name);

/** A string, array or record is copied, since it may be part of the object that is about to be cleared. */
function copied(context: Context, argument: tree.Argument): tree.Argument | (() => Evaluate) {
  if (argument.kind !== "ByValue") return argument;
  const { types, code, temporaries } = context;
  const { value } = argument;
  const type = types[value.type];
  if (type.kind === "InterfaceType" || !(isHandle(type) || isAggregate(type))) return argument;
  return () => {
    const [contents, offset] = [context.value(value), temporaries.escaping(() => temporaries.add(value.type))];
    const [assign, read] = [assigner(types, value.type), reader(type)];
    code.step((frame) => assign(frame.machine, frame.base + offset, contents(frame)));
    return (frame) => read(frame.memory, frame.base + offset);
  };
}

type ObjectConstruction = tree.InitObject | tree.NewObject;

/** An object starts as zeros and the address of its table. */
function clear(context: Context, { layout, table, tableOffset }: ObjectConstruction, self: Evaluate): void {
  const { types } = context;
  context.perform([() => self], (machine, address) => finalize(machine, types, layout, address));
  context.perform([() => self], ({ memory, symbols }, address) => {
    memory.write(address, "\0".repeat(types[layout].size));
    memory.storePointer(address + tableOffset, symbols.addressOf(table));
  });
}

const free = (context: Context, self: Evaluate): void =>
  context.perform([() => self], ({ heap }, address) => heap.free("plain", address));

const release = (context: Context, { layout }: ObjectConstruction, self: Evaluate): void =>
  context.perform([() => self], (machine, address) => finalize(machine, context.types, layout, address));

/** Runs an object's constructor, and gives its result. If it raises, the destructor runs, and then `abandon`. */
function construct(
  context: Context,
  node: ObjectConstruction,
  self: Evaluate,
  args: readonly Evaluate[],
  abandon: () => void,
): Evaluate {
  let succeeded: Evaluate = () => 0;
  const attempt = (): void => {
    succeeded = run(context, node.method, self, args, builtin.Boolean);
  };
  onException(context, attempt, () => {
    if (node.destructor) run(context, node.destructor, self, []);
    abandon();
  });
  return succeeded;
}

export const constructorExpressions = {
  NewInstance({ receiver, allocator, method, args, type }, context) {
    const theClass = receiverOf(context, receiver);
    let self = theClass;
    const values = argumentValues(context, args, () => {
      self = run(context, allocator, theClass, [], type);
    });
    let made = self;
    const complete = (): void => {
      run(context, method, self, values);
      made = callFunction(context, "System.ObjectCompleted", () => self);
    };
    onException(context, complete, () => callProcedure(context, "System.ObjectAbandoned", () => self));
    return made;
  },
  NewRecord({ method, args, type }, context) {
    const offset = context.temporaries.escaping(() => context.temporaries.add(type));
    const self: Evaluate = (frame) => frame.base + offset;
    run(context, method, self, argumentValues(context, args));
    return self;
  },
  Reconstruct({ receiver, method, args, completes }, context) {
    const self = receiverOf(context, receiver);
    const target = methodFor(context, method, self);
    const reconstruct = (values: readonly Evaluate[]): Evaluate => {
      invoke(context, target, values, builtin.Void, method.name);
      return completes ? callFunction(context, "System.ObjectCompleted", () => self) : self;
    };
    if (!completes || method.kind !== "NamedMethod") return reconstruct(argumentValues(context, args));
    const { code } = context;
    // The step makes the arguments be evaluated before the test.
    const values = argumentValues(context, args, () => code.step(() => {}));
    return code.either(
      self,
      () => reconstruct(values),
      () => self,
    );
  },
  InitObject(node, context) {
    const self = receiverOf(context, node.receiver);
    const copies = node.args.map((argument) => copied(context, argument));
    const values = argumentValues(context, copies, () => clear(context, node, self));
    return construct(context, node, self, values, () => {
      if (node.destructor) release(context, node, self);
    });
  },
  NewObject(node, context) {
    const { code, types } = context;
    const register = code.newRegister();
    const self: Evaluate = (frame) => frame.registers[register];
    const values = argumentValues(context, node.args, () => {
      code.step(({ machine, registers }) => {
        const address = machine.heap.allocate("plain", types[node.layout].size);
        initialize(machine, types, node.layout, address);
        registers[register] = address;
      });
      clear(context, node, self);
    });
    const discard = (): Evaluate => {
      release(context, node, self);
      free(context, self);
      return () => 0;
    };
    return code.either(construct(context, node, self, values, discard), () => self, discard);
  },
} satisfies Expressions;

export const constructorStatements = {
  Attempt({ self, body }, context) {
    const { code } = context;
    const failed = code.newRegister();
    context.failure = failed;
    code.step(({ registers }) => {
      registers[failed] = 0;
    });
    protect(
      context,
      () => context.statement(body),
      () => callProcedure(context, "System.ConstructorEnded", self, () => (frame) => frame.registers[failed]),
    );
  },
  Fail({ span }, { code, exit, failure }) {
    const failed = failure ?? stuck("only a constructor can fail", span);
    code.step(({ registers }) => {
      registers[failed] = 1;
    });
    code.leave(exit);
  },
  DestroyInstance({ receiver, method, args }, context) {
    const self = receiverOf(context, receiver);
    const values = argumentValues(context, args, () => callProcedure(context, "System.ObjectDestroying", () => self));
    run(context, method, self, values);
    callProcedure(context, "System.ObjectDestroyed", () => self);
  },
  DisposeObject({ receiver, method, args, tableOffset }, context) {
    const self = receiverOf(context, receiver);
    invoke(context, methodFor(context, method, self), argumentValues(context, args), builtin.Void, method.name);
    if (tableOffset !== null) {
      // The object may be of a descendant type, so only its table knows its fields.
      const descriptor = context.applied([() => self], ({ memory }, address) =>
        memory.loadPointer(memory.loadPointer(address + tableOffset) + classWords.descriptor * memory.pointerSize),
      );
      callProcedure(
        context,
        "System.ObjectFinalize",
        () => self,
        () => descriptor,
      );
    }
    free(context, self);
  },
} satisfies Statements;
