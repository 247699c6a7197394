/** Exceptions unwind frames. The runtime only keeps the list of those that are being handled, and frees them. */
import { classWords } from "../../facts/classes.ts";
import type * as tree from "../../generated/AnyTree.ts";
import type { Memory } from "../../machine/memory.ts";
import type { Context, Statements } from "./context.ts";
import type { Evaluate } from "./frame.ts";
import { callFunction, callProcedure } from "./runtime-calls.ts";

/** Adds a body, and the steps that are taken instead of its rest if it throws. Both go on after those. */
export function attempt(context: Context, body: () => void, handle: (exception: Evaluate) => void): void {
  const { code, temporaries } = context;
  const [outer, handler, end] = [code.handler, code.label(), code.label()];
  const known = temporaries.transient.length;
  code.handler = handler;
  body();
  code.handler = outer;
  code.jump(end);

  code.mark(handler);
  const exception = code.save((frame) => frame.thrown);
  const abandoned = temporaries.transient.slice(known);
  if (abandoned.length > 0) code.step((frame) => temporaries.release(frame, abandoned));
  handle(exception);
  code.mark(end);
}

export function rethrow({ code }: Context, exception: Evaluate): void {
  code.step((frame) => frame.stack.throw(exception(frame)));
}

/** Adds a body, and steps that an exception takes on its way out of it. */
export function onException(context: Context, body: () => void, cleanUp: () => void): void {
  attempt(context, body, (exception) => {
    cleanUp();
    rethrow(context, exception);
  });
}

const raise = (context: Context, exception: Evaluate): void =>
  rethrow(
    context,
    callFunction(context, "System.Raising", () => exception),
  );

/** The clean-up's steps exist once. Each way out of the body visits them, and they return to it. */
export function protect(context: Context, body: () => void, cleanup: () => void): void {
  const { code } = context;
  const [start, end, back] = [code.label(), code.label(), code.newRegister()];
  const visit = (): void =>
    code.step((frame) => {
      frame.registers[back] = frame.next;
      frame.next = start.position;
    });
  const guardedBody = (): void => {
    code.cleanups.push(visit);
    body();
    code.cleanups.pop();
  };
  onException(context, guardedBody, visit);
  visit();
  code.jump(end);
  code.mark(start);
  cleanup();
  code.step((frame) => {
    frame.next = Number(frame.registers[back]);
  });
  code.mark(end);
}

function isInstance(memory: Memory, instance: number, wanted: number): boolean {
  let table = instance === 0 ? 0 : memory.loadPointer(instance);
  while (table !== 0 && table !== wanted) table = memory.loadPointer(table + classWords.parent * memory.pointerSize);
  return table !== 0;
}

function bind(context: Context, exception: Evaluate, variable: tree.Place): void {
  context.perform([() => exception, variable], ({ memory }, instance, address) =>
    memory.storePointer(address, instance),
  );
}

function choose(context: Context, handlers: readonly tree.Handler[], exception: Evaluate): void {
  const { code } = context;
  const end = code.label();
  for (const { catching, variable, body } of handlers) {
    const next = code.label();
    if (catching) {
      const fits = context.applied([() => exception, catching], ({ memory }, instance, table) =>
        Number(isInstance(memory, instance, table)),
      );
      code.jumpUnless(fits, next);
    }
    if (variable) bind(context, exception, variable);
    context.statement(body);
    code.jump(end);
    code.mark(next);
  }
  raise(context, exception);
  code.mark(end);
}

function passOnJump(context: Context, thrown: Evaluate): void {
  const isException = context.code.label();
  context.code.jumpUnless(
    callFunction(context, "System.IsJump", () => thrown),
    isException,
  );
  rethrow(context, thrown);
  context.code.mark(isException);
}

export const exceptionStatements = {
  Raise: ({ exception }, context) =>
    raise(context, exception ? context.value(exception) : callFunction(context, "System.HandledObject")),
  Throw: ({ exception }, context) => rethrow(context, context.value(exception)),
  Catch: ({ body, exception: variable, handler }, context) =>
    attempt(
      context,
      () => context.statement(body),
      (exception) => {
        bind(context, exception, variable);
        context.statement(handler);
      },
    ),
  TryExcept({ body, handlers }, context) {
    const interrupted = callFunction(context, "System.UnwindingObject");
    attempt(
      context,
      () => context.statement(body),
      (exception) => {
        if (!context.stopsJumps) passOnJump(context, exception);
        callProcedure(
          context,
          "System.HandlerEnteredWithin",
          () => exception,
          () => interrupted,
        );
        protect(
          context,
          () => choose(context, handlers, exception),
          () => callProcedure(context, "System.HandlerLeft"),
        );
      },
    );
  },
  TryFinally: ({ body, cleanup }, context) =>
    protect(
      context,
      () => context.statement(body),
      () => context.statement(cleanup),
    ),
} satisfies Statements;
