import * as x86 from "../../../../languages/generated/WithFrames.ts";
import type { BlockId, Quantity } from "../../../../languages/kit/ids.ts";
import { r11, rbp, rsp } from "../../../../languages/x86/registers.ts";
import type { Frame } from "./frame.ts";

const pageSize = 4096;

const moveStack = (operator: "add" | "sub", bytes: Quantity): x86.Instruction[] =>
  bytes === 0 ? [] : [x86.Binary(operator, "i64", rsp, x86.Immediate(bytes))];

/** Blocks, numbered from `first`, that build the frame and go to `target`. */
export function prologue({ saved, size, isForDebugger }: Frame, first: BlockId, target: BlockId): x86.Block[] {
  const pushes: x86.Instruction[] = saved.map((register) => x86.Push(register));
  // gdb's `step` goes past a prologue only if it starts `push rbp; mov rbp, rsp`. Nothing reads that value.
  if (isForDebugger) pushes.splice(1, 0, x86.Move("i64", rbp, rsp));
  if (size < pageSize) return [x86.Block(0, [...pushes, ...moveStack("sub", size)], x86.Jump(target))];
  // A large frame is touched page by page, so that it cannot step over the guard page. No range is ever given r11.
  const lastPage = x86.Memory(rsp, null, 1, null, (size % pageSize) - size);
  const touch = x86.Compare("test", "i64", x86.Memory(rsp, null, 1, null, 0), rsp);
  const step = [...moveStack("sub", pageSize), touch, x86.Compare("cmp", "i64", rsp, r11)];
  return [
    x86.Block(0, [...pushes, x86.Lea("i64", r11, lastPage)], x86.Jump(first + 1)),
    x86.Block(1, step, x86.Branch("ne", first + 1, first + 2)),
    x86.Block(0, moveStack("sub", size % pageSize), x86.Jump(target)),
  ];
}

export const epilogue = ({ saved, size }: Frame): x86.Instruction[] => [
  ...moveStack("add", size),
  ...saved.toReversed().map((register) => x86.Pop(register)),
];
