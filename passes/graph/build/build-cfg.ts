/**
 * if a < b then x := a + 1   =>   if a < b goto yes else after   yes: x := a + 1; goto after   after:
 *
 * Every label, region and loop is only a block to jump to, so a goto into a nested statement needs no care. The builder
 * drops the blocks that end up empty or unreachable. It follows `allocate-frames`, after which every value fits a
 * register and every variable is a register or a slot.
 */

import { scalarOf } from "../../../languages/facts/representation.ts";
import * as cfg from "../../../languages/generated/Cfg.ts";
import * as tree from "../../../languages/generated/Framed.ts";
import type { BlockId, LabelId } from "../../../languages/kit/ids.ts";
import { streamingPass } from "../../driver/pass.ts";
import { eachRoutine } from "../kit/routine-pass.ts";
import { Expressions, type Scalars } from "./flatten-expressions.ts";
import { failRoutine, GraphBuilder } from "./graph-builder.ts";
import { valueTypeOf } from "./scalar-operations.ts";

export const buildCfg = streamingPass({
  name: "build-cfg",
  summary: "Flattens statements and expressions into basic blocks of three-address code.",
  from: tree.Framed,
  to: cfg.Cfg,
  start(tables) {
    const scalars = tables.types.map(scalarOf);
    return eachRoutine(tables, (routine: tree.Routine) => flatten(routine, scalars));
  },
});

function flatten(routine: tree.Routine, scalars: Scalars): cfg.Routine {
  const out = new GraphBuilder(routine.span);
  const expressions = new Expressions(out, scalars, routine.locals);
  const labelled = new Array<BlockId | undefined>(routine.labels.length);
  const regionEnds = new Array<BlockId | undefined>(routine.labels.length);
  const blockAt = (blocks: (BlockId | undefined)[], label: LabelId): BlockId => (blocks[label] ??= out.newBlock());

  function statement(stmt: tree.Stmt): void {
    const { span } = stmt;
    switch (stmt.kind) {
      case "Store":
        expressions.store(stmt.target, expressions.value(stmt.value), span);
        break;
      case "Block":
        for (const inner of stmt.body) statement(inner);
        break;
      case "If": {
        const [whenTrue, after] = [out.newBlock(), out.newBlock()];
        const whenFalse = stmt.whenFalse ? out.newBlock() : after;
        expressions.branch(stmt.condition, whenTrue, whenFalse);
        out.start(whenTrue, span);
        statement(stmt.whenTrue);
        if (stmt.whenFalse) {
          out.end(cfg.Jump(after, span));
          out.start(whenFalse, span);
          statement(stmt.whenFalse);
        }
        out.start(after, span);
        break;
      }
      case "Compute":
        call(stmt);
        break;
      case "Loop": {
        const head = out.newBlock();
        out.start(head, span);
        statement(stmt.body);
        out.end(cfg.Jump(head, span));
        break;
      }
      case "Region": {
        statement(stmt.body);
        const end = regionEnds[stmt.label];
        if (end !== undefined) out.start(end, span);
        regionEnds[stmt.label] = undefined;
        break;
      }
      case "Leave":
        out.end(cfg.Jump(blockAt(regionEnds, stmt.label), span));
        break;
      case "Label":
        out.start(blockAt(labelled, stmt.label), span);
        break;
      case "Goto":
        out.end(cfg.Jump(blockAt(labelled, stmt.label), span));
        break;
      case "JumpTable": {
        const targets = stmt.labels.map((label) => blockAt(labelled, label));
        out.end(cfg.Switch(expressions.value(stmt.index), targets, span));
        break;
      }
      default:
        stmt satisfies never;
    }
  }

  function call({ computation: { callee, args, type, span }, target }: tree.Compute): void {
    const address = callee.kind === "Indirect" ? expressions.value(callee.address) : 0;
    const values = args.map((argument) => expressions.value(argument.value));
    const to = scalars[type] === null ? null : out.registers.add(valueTypeOf(expressions.scalar(type)));
    out.emit(
      callee.kind === "Direct" ? cfg.Call(to, callee.name, values, span) : cfg.CallIndirect(to, address, values, span),
    );
    if (target !== null && to !== null) expressions.store(target, to, span);
    if (callee.kind === "Direct" && callee.name === failRoutine) out.end(cfg.Unreachable(span));
  }

  const { name, inlining, result, span } = routine;
  const parameters = routine.parameters.map(({ local }) => expressions.home(local));
  statement(routine.body);
  const returned = result && expressions.value(tree.Load(result, result.type, span));
  out.end(cfg.Return(returned, span));
  const { types: registerTypes, names } = out.registers;
  const resultType = returned === null ? null : registerTypes[returned];
  return cfg.Routine(
    name,
    inlining,
    parameters,
    resultType,
    registerTypes,
    names,
    expressions.slots,
    out.finish(),
    span,
  );
}
