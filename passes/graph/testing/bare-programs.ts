/** Programs that are written straight as graphs, with addresses of 64 bits, and need no runtime. */
import { toInteger } from "../../../languages/facts/numbers.ts";
import * as g from "../../../languages/generated/PhiFree.ts";
import { dropUnreachable } from "../kit/editing.ts";

export const memoryBytes = 256;

export class Builder {
  types = [];
  blocks = [];
  body = [];
  current = 0;
  lastBlock = 0;
  slots = [];

  register = (type) => this.types.push(type) - 1;
  /** `make` may itself add the instructions that its operands need. */
  define(type, make) {
    const to = this.register(type);
    const instruction = make(to);
    this.body.push(instruction);
    return to;
  }
  int = (type, value) =>
    this.define(type, (to) => g.Int(to, type, toInteger(BigInt.asIntN(type === "i32" ? 32 : 64, BigInt(value)))));
  symbol = (name) => this.define("i64", (to) => g.SymbolAddress(to, name));
  binary = (operator, left, right) =>
    this.define(this.types[left], (to) => g.Binary(to, operator, this.types[left], left, right));
  convert = (conversion, type, value) => this.define(type, (to) => g.Convert(to, conversion, type, value));
  newBlock = () => ++this.lastBlock;
  close(end, next) {
    this.blocks[this.current] = g.Block(this.body, end);
    [this.body, this.current] = [[], next];
  }
  routine(name, parameters, result, inlining = "forbidden") {
    this.close(g.Return(result));
    const names = this.types.map(() => "");
    const blocks = dropUnreachable(this.blocks);
    return g.Routine(name, inlining, parameters, this.types[result] ?? null, this.types, names, this.slots, blocks);
  }
}

export function plain(name, parameterTypes, build) {
  const b = new Builder();
  const parameters = parameterTypes.map(b.register);
  const call = (callee, ...args) => b.body.push(g.Call(null, callee, args));
  const syscall = (number, ...args) =>
    b.define("i64", (to) => g.Call(to, "machine.syscall", [b.int("i64", number), ...args]));
  build({ b, call, syscall }, ...parameters);
  return b.routine(name, parameters, null);
}

/** As much of a runtime as these programs need. The interpreters replace the three services. */
export const support = [
  g.Data("memory", memoryBytes, 16, "", []),
  g.Data("variables", 1024, 8, "", []),
  g.Data("thread", 512, 8, "", [g.Relocation(0, "thread", 0)]),
  g.Data("program.threadBlockSize", 8, 8, "\x00\x02", []),
  plain("System.OsStart", ["i64"], ({ b, syscall }) => syscall(158, b.int("i64", 0x1001), b.symbol("thread"))),
  plain("System.OsWrite", ["i64", "i64", "i64"], ({ syscall }, ...args) => syscall(1, ...args)),
  plain("System.OsExit", ["i64"], ({ syscall }, status) => syscall(60, status)),
  plain("System.RaiseError", ["i32"], ({ b }) => {
    const thread = b.define("i64", (to) => g.ThreadAddress(to));
    b.body.push(g.Store("i64", thread, 8, b.int("i64", 1 << 20)));
  }),
  plain("clear", ["i64"], ({ b }, start) => {
    for (let offset = 0; offset < memoryBytes; offset += 8)
      b.body.push(g.Store("i64", start, offset, b.int("i64", offset)));
  }),
];
