import * as graph from "../../../languages/generated/AnyGraph.ts";
import { widthOf } from "../../../languages/graph/values.ts";
import type { RegisterId } from "../../../languages/kit/ids.ts";
import { exponentOf, foldBinary, foldConversion } from "../analysis/arithmetic.ts";
import type { Editor } from "./editor.ts";

/** Makes straight-line code for an editor. Integer arithmetic that it has already made is not made again. */
export class Emitter {
  readonly editor: Editor<graph.Copy>;
  readonly span: number;
  private pending: graph.Instruction[] = [];
  private readonly made = new Map<string, RegisterId>();

  constructor(editor: Editor<graph.Copy>, span: number) {
    this.editor = editor;
    this.span = span;
  }

  /** The instructions since the last call. */
  take(): graph.Instruction[] {
    const taken = this.pending;
    this.pending = [];
    return taken;
  }

  add(instruction: graph.Instruction): void {
    this.pending.push(instruction);
  }

  /** Adds an instruction that sets a new register, and gives that. */
  define(type: graph.RegisterType, make: (to: RegisterId, span: number) => graph.Instruction): RegisterId {
    const to = this.editor.fresh(type);
    this.add(make(to, this.span));
    return to;
  }

  /** The same, unless this key has been given before. */
  once(key: string, type: graph.RegisterType, make: (to: RegisterId, span: number) => graph.Instruction): RegisterId {
    const register = this.made.get(key) ?? this.define(type, make);
    this.made.set(key, register);
    return register;
  }

  copy(to: RegisterId, from: RegisterId): void {
    this.add(graph.Copy(to, from, this.span));
  }

  integerTypeOf(register: RegisterId): "i32" | "i64" {
    return this.editor.typeOf(register) === "i32" ? "i32" : "i64";
  }

  /** A constant of the same type as a register. */
  constantFor(register: RegisterId, value: number): RegisterId {
    return this.editor.integer(this.integerTypeOf(register), value);
  }

  binary(operator: graph.BinaryOperator, left: RegisterId, right: RegisterId): RegisterId {
    const type = this.integerTypeOf(left);
    const [a, b] = [this.editor.constantIn(left), this.editor.constantIn(right)];
    const folded = a === undefined || b === undefined ? undefined : foldBinary(operator, type, a, b);
    if (folded !== undefined) return this.editor.integer(type, folded);
    return this.once(`${operator} ${left} ${right}`, type, (to, span) =>
      graph.Binary(to, operator, type, left, right, span),
    );
  }

  plus(left: RegisterId, constant: number): RegisterId {
    return constant === 0 ? left : this.binary("add", left, this.constantFor(left, constant));
  }

  times(left: RegisterId, constant: number): RegisterId {
    if (constant === 1) return left;
    const exponent = exponentOf(constant);
    return this.binary(exponent > 0 ? "shl" : "mul", left, this.constantFor(left, exponent > 0 ? exponent : constant));
  }

  /** An integer in the other width, if need be. */
  resized(value: RegisterId, type: "i32" | "i64", extension: "sext32" | "zext32" = "sext32"): RegisterId {
    if (this.editor.typeOf(value) === type) return value;
    return this.converted(type === "i32" ? "wrap" : extension, type, value);
  }

  /** The low bits of an integer, with their sign or without, as a `type`. */
  extended(value: RegisterId, bits: number, isSigned: boolean, type: "i32" | "i64"): RegisterId {
    if (bits >= widthOf(type)) return this.resized(value, type);
    const low = this.resized(value, "i32");
    if (bits === 32) return this.resized(low, type, isSigned ? "sext32" : "zext32");
    return this.resized(this.converted(`${isSigned ? "s" : "z"}ext${bits === 8 ? 8 : 16}`, "i32", low), type);
  }

  private converted(conversion: graph.Conversion, type: "i32" | "i64", value: RegisterId): RegisterId {
    const constant = this.editor.constantIn(value);
    const folded = constant === undefined ? undefined : foldConversion(conversion, type, constant);
    if (folded !== undefined) return this.editor.integer(type, folded);
    return this.once(`${conversion} ${value}`, type, (to, span) => graph.Convert(to, conversion, type, value, span));
  }
}
