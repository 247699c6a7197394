/** The entry point and the routines of `runtime/system/machine.inc`, which no Pascal can express. */
import { entrySymbol } from "../../../../languages/facts/runtime.ts";
import { Code, Frame, Reference } from "../../../../languages/generated/Encoded.ts";

export const entryPoint = "_start";

/** Where a signal's handler returns to. */
export const signalReturn = "machine.returnFromSignal";

/** A backtrace ends at these, since nothing has called the code from this offset on, on its stack. */
export const outermost: ReadonlyMap<string, number> = new Map([
  [entryPoint, 0],
  ["machine.clone", 18],
]);

function routine(name: string, hex: readonly string[], references: readonly Reference[] = []): [string, Code] {
  const bytes = String.fromCharCode(...hex.flatMap((line) => line.split(" ").map((byte) => Number.parseInt(byte, 16))));
  const frame = outermost.has(name) ? null : Frame([0], [0], [], 0);
  return [name, Code(name, 16, 0, bytes, references, [], [], [], frame, 0)];
}

/** The arguments are rdi, rsi and rdx. */
function atomics(bits: 32 | 64): [string, Code][] {
  const rex = bits === 64 ? "48 " : "";
  return [
    routine(`machine.atomicAdd${bits}`, [
      `${rex}89 f0`, // mov eax, esi
      `f0 ${rex}0f c1 07`, // lock xadd [rdi], eax
      "c3", // ret
    ]),
    routine(`machine.atomicSwap${bits}`, [
      `${rex}89 f0`, // mov eax, esi
      `${rex}87 07`, // xchg [rdi], eax
      "c3", // ret
    ]),
    routine(`machine.atomicCompareSwap${bits}`, [
      `${rex}89 d0`, // mov eax, edx
      `f0 ${rex}0f b1 37`, // lock cmpxchg [rdi], esi
      "c3", // ret
    ]),
  ];
}

export const machineRoutines: ReadonlyMap<string, Code> = new Map([
  routine(
    entryPoint,
    [
      "31 ed", // xor ebp, ebp
      "48 89 e7", // mov rdi, rsp
      "e8 00 00 00 00", // call System.Start
      "0f 0b", // ud2
    ],
    [Reference(6, entrySymbol, true, 0)],
  ),
  ...atomics(32),
  ...atomics(64),
  routine("machine.bulkCopy", [
    "48 89 d1", // mov rcx, rdx
    "f3 a4", // rep movsb
    "c3", // ret
  ]),
  routine("machine.bulkFill", [
    "89 f0", // mov eax, esi
    "48 89 d1", // mov rcx, rdx
    "f3 aa", // rep stosb
    "c3", // ret
  ]),
  routine("machine.returnSlot", [
    "48 89 e0", // mov rax, rsp
    "c3", // ret
  ]),
  routine("machine.syscall", [
    "48 89 f8", // mov rax, rdi
    "48 89 f7", // mov rdi, rsi
    "48 89 d6", // mov rsi, rdx
    "48 89 ca", // mov rdx, rcx
    "4d 89 c2", // mov r10, r8
    "4d 89 c8", // mov r8, r9
    "4c 8b 4c 24 08", // mov r9, [rsp + 8]
    "0f 05", // syscall
    "c3", // ret
  ]),
  routine(signalReturn, [
    "b8 0f 00 00 00", // mov eax, 15
    "0f 05", // syscall
  ]),
  routine("machine.clone", [
    "49 89 c9", // mov r9, rcx       the entry and, in r8, its argument: the child inherits both
    "49 89 d2", // mov r10, rdx
    "b8 38 00 00 00", // mov eax, 56
    "0f 05", // syscall
    "85 c0", // test eax, eax
    "74 01", // jz child
    "c3", // ret
    "31 ed", // child: xor ebp, ebp
    "4c 89 c7", // mov rdi, r8
    "41 ff d1", // call r9
    "0f 0b", // ud2
  ]),
]);
