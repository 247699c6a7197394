import type * as tree from "../../generated/AnyTree.ts";
import { scalarAt } from "./arithmetic.ts";
import { type Label, stuck } from "./code.ts";
import type { Context, Statements } from "./context.ts";
import { condition } from "./control.ts";
import { costs } from "./costs.ts";
import { finalize } from "./counting.ts";
import { rowOf } from "./elements.ts";
import type { Evaluate, Frame } from "./frame.ts";
import { integerOperation } from "./integers.ts";
import { hasMember, setReader } from "./sets.ts";
import { variableAssigner } from "./short-strings.ts";
import { assigner, reader, storer } from "./values.ts";

interface Rounds {
  /** Steps before each round and after it. Either may jump to the end. */
  before?(end: Label): void;
  after?(end: Label): void;
}

export function loop(
  context: Context,
  body: tree.Stmt,
  { before, after }: Rounds,
  end: Label = context.code.label(),
): void {
  const { code, loops } = context;
  const [start, next] = [code.mark(), code.label()];
  before?.(end);
  loops.push({ end, next });
  context.statement(body);
  loops.pop();
  code.mark(next);
  after?.(end);
  code.jump(start);
  code.mark(end);
}

const innermost = ({ loops, code }: Context): Context["loops"][number] =>
  loops.at(-1) ?? stuck("Break or Continue is outside any loop", code.span);

/** The positions that for-in goes through, and what is at one: null where a set lacks the member. */
interface Walk {
  readonly low: number;
  high(frame: Frame, whole: number): number;
  at(frame: Frame, whole: number, position: number): ReturnType<Evaluate> | null;
}

function walkOf(context: Context, collection: tree.Expr): Walk {
  const type = context.types[collection.type];
  if (type.kind === "SetType") {
    const members = setReader(type);
    return {
      low: type.first,
      high: () => type.first + 8 * type.size - 1,
      at: ({ memory }, set, position) => (hasMember(members(memory, set), position) ? position : null),
    };
  }
  const row = rowOf(context, collection);
  const read = reader(context.types[row.element]);
  const at: Walk["at"] = ({ memory }, first, position) => read(memory, first + (position - row.low) * row.stride);
  if (type.kind !== "ShortStringType") return { ...row, at };
  return { low: 1, high: ({ memory }, text) => Number(memory.load(text, 1, false)), at };
}

/** The body may assign to a string of any kind, a dynamic array or a set; the loop goes on over the value that it had. */
function snapshot(context: Context, collection: tree.Expr): { whole: Evaluate; release(frame: Frame): void } {
  const { types, code, temporaries } = context;
  const { kind } = types[collection.type];
  if (kind !== "SetType" && kind !== "StringType" && kind !== "ShortStringType" && kind !== "DynamicArrayType") {
    return {
      whole: temporaries.fullExpression(() => temporaries.escaping(() => context.value(collection))),
      release() {},
    };
  }
  const offset = temporaries.escaping(() => temporaries.add(collection.type));
  const [assign, read] = [assigner(types, collection.type), reader(types[collection.type])];
  temporaries.during(() => {
    const value = context.value(collection);
    code.step((frame) => assign(frame.machine, frame.base + offset, value(frame)));
  });
  return {
    whole: (frame) => read(frame.memory, frame.base + offset),
    release: (frame) => finalize(frame.machine, types, collection.type, frame.base + offset),
  };
}

export const loopStatements = {
  Loop: ({ body }, context) => loop(context, body, {}),
  While: ({ condition: test, body }, context) =>
    loop(context, body, { before: (end) => context.code.jumpUnless(condition(context, test), end) }),
  Repeat: ({ body, until }, context) =>
    loop(context, body, {
      after(end) {
        // An error in the condition is on its line, and not on that of `repeat`.
        context.code.span = until.span || context.code.span;
        const done = condition(context, until);
        context.code.jumpUnless((frame) => (done(frame) === 0 ? 1 : 0), end);
      },
    }),
  For({ counter, first, last, downward, body }, context) {
    const { code, types } = context;
    const [from, to] = [first, last].map((bound) => code.save(condition(context, bound)));
    const address = context.address(counter);
    const [read, store] = [reader(types[counter.type]), storer(types[counter.type])];
    const advance = integerOperation(downward ? "sub" : "add", scalarAt(context, counter.type));
    const end = code.label();
    code.step((frame) => {
      if (downward ? from(frame) < to(frame) : from(frame) > to(frame)) frame.next = end.position;
      else store(frame.machine, address(frame), from(frame));
    });
    const after = (): void =>
      code.step((frame) => {
        const reached = read(frame.memory, address(frame));
        if (downward ? reached <= to(frame) : reached >= to(frame)) frame.next = end.position;
        else store(frame.machine, address(frame), advance(reached, 1));
      });
    loop(context, body, { after }, end);
  },
  ForIn({ item, collection, body }, context) {
    const { code } = context;
    const { whole, release } = snapshot(context, collection);
    const walk = walkOf(context, collection);
    const [source, last, position] = [code.newRegister(), code.newRegister(), code.newRegister()];
    code.step((frame) => {
      const { registers } = frame;
      registers[source] = whole(frame);
      registers[last] = walk.high(frame, Number(registers[source]));
      registers[position] = walk.low;
    });
    const before = (end: Label): void => {
      const [address, assign] = [context.address(item), variableAssigner(context, item)];
      code.step((frame) => {
        const { registers } = frame;
        for (let at = Number(registers[position]); at <= registers[last]; at++) {
          const value = walk.at(frame, Number(registers[source]), at);
          if (value === null) {
            frame.machine.monitor.spend(costs.setMember);
            continue;
          }
          registers[position] = at + 1;
          return assign(frame, address(frame), value);
        }
        frame.next = end.position;
      });
    };
    loop(context, body, { before });
    code.step(release);
  },
  Break: (_, context) => context.code.leave(innermost(context).end),
  Continue: (_, context) => context.code.leave(innermost(context).next),
} satisfies Statements;
