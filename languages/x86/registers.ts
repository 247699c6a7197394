/** The physical registers, and the roles that System V gives them. A set of registers is a bit mask. */
import { type MachineType, Physical, type Slot } from "../generated/AnyX86.ts";

/** One nameless node for each register, by number. */
export const physical: readonly Physical[] = Array.from({ length: 32 }, (_, number) => Physical(number, "", 0));

export const [rax, rcx, rdx, rbx, rsp, rbp, rsi, rdi, r8, r9, r10, r11, r12, r13, r14, r15] = physical;
export const xmm: readonly Physical[] = physical.slice(16);

export const bit = (register: number): number => 1 << register;
export const setOf = (registers: readonly Physical[]): number =>
  registers.reduce((set, { number }) => set | bit(number), 0);
export const membersOf = (set: number): Physical[] => physical.filter(({ number }) => set & bit(number));

export const integerArguments: readonly Physical[] = [rdi, rsi, rdx, rcx, r8, r9];
export const realArguments: readonly Physical[] = xmm.slice(0, 8);
export const calleeSaved: number = setOf([rbx, rbp, r12, r13, r14, r15]);
export const callerSaved: number = ~(calleeSaved | bit(rsp.number));

export const isReal = (type: MachineType): boolean => type === "f64" || type === "f32";
/** Whether a value of the type lives in an xmm register. */
export const isSse = (type: MachineType): boolean => isReal(type) || type === "v128";
export const isXmm = (register: number): boolean => register >= 16;

export const sizeOf: Readonly<Record<MachineType, number>> = {
  i8: 1,
  i16: 2,
  i32: 4,
  i64: 8,
  f32: 4,
  f64: 8,
  v128: 16,
};

const spillExtents = { Spill: { size: 8, align: 8 }, VectorSpill: { size: 16, align: 16 } };

export const isSpill = ({ kind }: Slot): boolean => kind !== "Slot";

export const extentOf = (slot: Slot): { readonly size: number; readonly align: number } =>
  slot.kind === "Slot" ? slot : spillExtents[slot.kind];
