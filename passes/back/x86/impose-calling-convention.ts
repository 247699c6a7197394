/**
 * r = invoke F(a, b)  =>  mov rdi, a; mov rsi, b; call F; mov r, rax
 *
 * This comes just before `allocate-registers`, so that the allocator need know nothing of where arguments go. The moves
 * cost little: it takes each as a hint, and drops it when both sides get the same register.
 */
import * as x86 from "../../../languages/generated/Conventional.ts";
import * as selected from "../../../languages/generated/Selected.ts";
import { origin } from "../../../languages/kit/node.ts";
import { integerArguments, isReal, rax, realArguments, rsp, xmm } from "../../../languages/x86/registers.ts";
import { streamingPass } from "../../driver/pass.ts";

export const imposeCallingConvention = streamingPass({
  name: "impose-calling-convention",
  summary: "Moves parameters, arguments and results to and from where System V puts them.",
  from: selected.Selected,
  to: x86.Conventional,
  start: ({ name, span }) => ({
    tables: x86.Program(name, [], span),
    map(definition) {
      if (definition.kind === "Data") return [definition];
      const blocks = definition.blocks.map(imposeOnBlock);
      return [x86.Routine(definition.name, definition.slots, blocks, definition.span)];
    },
  }),
});

/** Hands out the places of arguments in order: registers while they last, then eight bytes each on the stack. */
class ArgumentPlaces {
  readonly registers: x86.Physical[] = [];
  stackBytes = 0;
  private integers = 0;
  private reals = 0;

  next(type: x86.MachineType, stack: x86.Base): x86.Place {
    const register = isReal(type) ? realArguments.at(this.reals++) : integerArguments.at(this.integers++);
    if (register === undefined) {
      this.stackBytes += 8;
      return x86.Memory(stack, null, 1, null, this.stackBytes - 8);
    }
    this.registers.push(register);
    return register;
  }
}

const typeOf = (register: x86.Register): x86.MachineType => (register.kind === "Virtual" ? register.type : "i64");

const resultRegister = (type: x86.MachineType): x86.Physical => (isReal(type) ? xmm[0] : rax);

/** No flags are live around a call, so zero may be made the short way. */
const move = (type: x86.MachineType, to: x86.Place, from: x86.Operand): x86.Instruction =>
  from.kind === "Immediate" && from.value === 0 && to.kind !== "Memory" ? x86.Clear(to) : x86.Move(type, to, from);

function imposeOnBlock({ depth, body, end, span }: selected.Block): x86.Block {
  const code: x86.Instruction[] = [];
  for (const instruction of body) {
    if (instruction.kind === "Receive") receive(instruction, code);
    else if (instruction.kind === "Invoke") invoke(instruction, code);
    else code.push(instruction);
  }
  return x86.Block(depth, code, end.kind === "Return" ? returning(end, code) : end, span);
}

function receive({ parameters, span }: selected.Receive, code: x86.Instruction[]): void {
  origin.span = span;
  const places = new ArgumentPlaces();
  for (const parameter of parameters) {
    code.push(move(typeOf(parameter), parameter, places.next(typeOf(parameter), x86.ArgumentBase())));
  }
}

function invoke({ to, target, args, types, span }: selected.Invoke, code: x86.Instruction[]): void {
  origin.span = span;
  const places = new ArgumentPlaces();
  for (let index = 0; index < args.length; index++) {
    code.push(move(types[index], places.next(types[index], rsp), args[index]));
  }
  const result = to && resultRegister(typeOf(to));
  code.push(x86.Call(target, places.registers, places.stackBytes, result));
  if (to && result) code.push(move(typeOf(to), to, result));
}

function returning({ type, value, span }: selected.Return, code: x86.Instruction[]): x86.Ret {
  origin.span = span;
  if (value === null) return x86.Ret(null);
  code.push(move(type, resultRegister(type), value));
  return x86.Ret(resultRegister(type));
}
