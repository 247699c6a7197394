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
import { RoutineBuilder } from "./routine-builder.ts";

export const buildCfg = streamingPass({
  name: "build-cfg",
  summary: "Flattens statements and expressions into basic blocks of three-address code.",
  from: tree.Framed,
  to: cfg.Cfg,
  start(tables) {
    const scalars = tables.types.map(scalarOf);
    return eachRoutine(tables, (routine: tree.Routine) => flatten(routine, new RoutineBuilder(routine, scalars)));
  },
});

function flatten(routine: tree.Routine, out: RoutineBuilder): cfg.Routine {
  const labelled = new Array<BlockId | undefined>(routine.labels.length);
  const regionEnds = new Array<BlockId | undefined>(routine.labels.length);
  const blockAt = (blocks: (BlockId | undefined)[], label: LabelId): BlockId => (blocks[label] ??= out.newBlock());

  function statement(stmt: tree.Stmt): void {
    const { span } = stmt;
    switch (stmt.kind) {
      case "Store":
      case "Compute":
        out.perform(stmt);
        break;
      case "Block":
        for (const inner of stmt.body) statement(inner);
        break;
      case "If": {
        const [whenTrue, after] = [out.newBlock(), out.newBlock()];
        const whenFalse = stmt.whenFalse ? out.newBlock() : after;
        out.branch(stmt.condition, whenTrue, whenFalse);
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
        out.end(cfg.Switch(out.value(stmt.index), targets, span));
        break;
      }
      default:
        stmt satisfies never;
    }
  }

  statement(routine.body);
  return out.finish();
}
