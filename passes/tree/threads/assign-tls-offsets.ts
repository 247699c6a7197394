/**
 * threadvar depth: LongInt; note: string  =>  depth at 4096, note at 4104, in a block of 4112 bytes
 *
 * System is compiled apart from the program, so each has its own part of the block. The program also tells the
 * runtime the block's size, and gives it an ordinary routine that releases the managed threadvars.
 *
 * This comes before `insert-refcounts`, which turns the `Finalize`s of that routine into releases.
 */
import { produce } from "immer";
import { builtin } from "../../../languages/facts/builtin-types.ts";
import { alignUp } from "../../../languages/facts/numbers.ts";
import { isManaged, type Types } from "../../../languages/facts/representation.ts";
import { programSymbols, threadBlock } from "../../../languages/facts/runtime.ts";
import type { ThreadVariable } from "../../../languages/generated/Named.ts";
import {
  Block,
  Cell,
  Finalize,
  GlobalVariable,
  Routine,
  ThreadIdent,
  ThreadLayout,
  ThreadSlot,
  TlsAssigned,
} from "../../../languages/generated/TlsAssigned.ts";
import { refuse } from "../../../languages/kit/diagnostics.ts";
import { int } from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";

function layOut(types: Types, variables: readonly ThreadVariable[], start: number, limit: number): ThreadLayout {
  return produce(ThreadLayout(start, []), (layout) => {
    for (const { name, type, span } of variables) {
      const offset = alignUp(layout.size, types[type].align);
      layout.slots.push(ThreadSlot(name, offset, type, span));
      layout.size = offset + types[type].size;
      if (layout.size > limit) {
        refuse(
          "threadvar-too-large",
          `threadvars may take ${limit - start} bytes in all; keep ${name} on the heap`,
          span,
        );
      }
    }
  });
}

export const assignTlsOffsets = rewritingPass({
  name: "assign-tls-offsets",
  summary: "Gives each threadvar an offset in the thread's block.",
  to: TlsAssigned,
  rules({ types, setting, define }) {
    const offsets = new Map<string, number>();
    const { runtimeStart, programStart, maxProgramBytes } = threadBlock;

    function tellRuntime({ size, slots }: ThreadLayout): void {
      const managed = slots.filter(({ type }) => isManaged(types, type));
      const release = Block(managed.map(({ name, offset, type }) => Finalize(ThreadIdent(name, offset, type))));
      define(Routine(programSymbols.releaseThreadvars, "allowed", [], [], [], release, null));
      define(GlobalVariable(programSymbols.threadBlockSize, builtin.Int64, [Cell(0, int(size))]));
    }

    return {
      ThreadVariables({ variables }) {
        if (setting.isRuntime && variables.some(({ name }) => !name.startsWith("System.")))
          throw new Error("of the runtime's units, only System has room for threadvars");
        const layout = setting.isRuntime
          ? layOut(types, variables, runtimeStart, programStart)
          : layOut(types, variables, programStart, programStart + maxProgramBytes);
        for (const { name, offset } of layout.slots) offsets.set(name, offset);
        if (!setting.isRuntime) tellRuntime(layout);
        return layout;
      },
      ThreadGlobal({ name, type }) {
        const offset = offsets.get(name);
        if (offset === undefined) throw new Error(`the threadvar ${name} is not declared`);
        return ThreadIdent(name, offset, type);
      },
    };
  },
});
