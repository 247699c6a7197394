/** Records with management operators, in variables and as results. */

import { hasOperators, isManaged, type Types } from "../../facts/representation.ts";
import type { TypeId } from "../../kit/ids.ts";
import { rowsIn } from "../parts.ts";
import { defer } from "./call-stack.ts";
import type { Statements } from "./context.ts";
import { lengthOf, onHandles } from "./counting.ts";
import type { TreeMachine, Work } from "./frame.ts";
import { forEachOperator } from "./operators.ts";
import { splice } from "./record-arrays.ts";
import { runCoroutine } from "./runtime-calls.ts";
import { assigner, reader } from "./values.ts";

/** The parts that are managed go one by one, and the bytes around them as they are. */
function* copy(machine: TreeMachine, types: Types, id: TypeId, from: number, to: number): Work {
  const type = types[id];
  if (!hasOperators(types, id)) {
    assigner(types, id)(machine, to, reader(type)(machine.memory, from));
    yield null;
    return;
  }
  if (type.kind === "ManagedRecordType" && type.copy) {
    yield [type.copy, from, to];
    return;
  }
  const rows = rowsIn(type).filter((row) => isManaged(types, row.type) || hasOperators(types, row.type));
  let done = 0;
  for (const row of rows) {
    machine.memory.move(from + done, to + done, row.offset - done);
    done = row.offset;
    for (let index = 0; index < row.count; index++, done += types[row.type].size)
      yield* copy(machine, types, row.type, from + done, to + done);
  }
  machine.memory.move(from + done, to + done, type.size - done);
}

export const managementStatements = {
  Receive({ value, target }, context) {
    const outer = context.resultVariable;
    context.resultVariable = context.address(target);
    context.value(value);
    context.resultVariable = outer;
  },
  Manage({ operator, target }, context) {
    const { types } = context;
    runCoroutine(context, [target], (machine, address) =>
      forEachOperator(
        types,
        operator,
        { type: target.type, offset: Number(address), count: 1 },
        {
          // A value parameter has counted its handles already.
          plain: (type, part) => operator !== "addRef" && onHandles[operator](machine, types, type, part),
          call: (symbol, record) => [symbol, record],
        },
      ),
    );
  },
  InsertRecords({ elements, target, index }, context) {
    const { types } = context;
    const [{ count }] = rowsIn(types[elements.type]);
    context.perform([elements, target, index], (machine, from, cell, position) => {
      const at = Math.min(Math.max(position, 0), lengthOf(machine, machine.memory.loadPointer(cell)));
      defer(machine, splice(machine, types, target.type, cell, { at, removed: 0, added: count, from }));
    });
  },
  ManagedCopy: ({ source, target }, context) =>
    runCoroutine(context, [source, target], (machine, from, to) =>
      copy(machine, context.types, target.type, Number(from), Number(to)),
    ),
} satisfies Statements;
