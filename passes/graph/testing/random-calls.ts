/** Random routines with the shapes that calls leave: recursion, tests for exceptions, and errors of reals. */
import * as g from "../../../languages/generated/PhiFree.ts";
import { Builder } from "./bare-programs.ts";

/** Calls itself, mostly as the last thing it does. */
export function recursiveRoutine(name, below) {
  const b = new Builder();
  const [depth, ...values] = ["i32", "i64", "i64"].map(b.register);
  const value = () => (below(2) ? values[below(2)] : b.binary("add", values[below(2)], b.int("i64", below(9))));
  const [again, done] = [b.newBlock(), b.newBlock()];
  b.close(g.Branch("gt", "i32", depth, b.int("i32", below(90)), done, again), again);
  const deeper = b.binary("add", depth, b.int("i32", 1));
  const result = b.define("i64", (to) => g.Call(to, name, [deeper, value(), value()]));
  b.close(g.Return(below(4) ? result : b.binary("xor", result, value())), done);
  return b.routine(name, [depth, ...values], b.binary("sub", ...values), below(2) ? "allowed" : "forbidden");
}

/** Blocks that raise, test for an exception, take it, test the argument or only pass on, and go forward to each other in any way. */
export function raisingRoutine(name, below) {
  const b = new Builder();
  const blocks = Array.from({ length: 3 + below(8) }, b.newBlock);
  const [choice, trail, exit] = [b.register("i64"), b.int("i64", 0), b.newBlock()];
  const thread = () => b.define("i64", (to) => g.ThreadAddress(to));
  const [nil, mark] = [
    b.int("i64", 0),
    (at) => b.body.push(g.Binary(trail, "add", "i64", trail, b.int("i64", 3 ** at))),
  ];
  const pending = () => b.define("i64", (to) => g.Load(to, "i64", thread(), 8));
  const take = () => b.body.push(g.Store("i64", thread(), 8, nil));
  b.close(g.Jump(blocks[0]), blocks[0]);
  for (const at of blocks.keys()) {
    const target = () => blocks[at + 1 + below(3)] ?? exit;
    const kind = below(6);
    if (kind < 3) mark(at);
    if (kind < 2) take();
    if (kind === 0) b.body.push(g.Call(null, "System.RaiseError", [b.int("i32", 216)]));
    const tested = kind > 3 ? pending() : choice;
    const end = kind > 1 ? g.Branch("ne", "i64", tested, nil, target(), target()) : g.Jump(target());
    b.close(kind === 3 && below(2) ? g.Jump(target()) : end, blocks[at + 1] ?? exit);
  }
  const result = b.binary("add", trail, pending());
  take();
  return b.routine(name, [choice], result);
}

/** Loads reals, may overwrite them, and hands them to the runtime if a test fails. */
export function signallingRoutine(name, below) {
  const b = new Builder();
  const place = () => [b.symbol("memory"), 8 * below(2)];
  const store = (at = place()) =>
    b.body.push(
      g.Store(
        "f64",
        ...at,
        b.define("f64", (to) => g.Real(to, "f64", below(99))),
      ),
    );
  for (const offset of [0, 8]) store([b.symbol("memory"), offset]);
  const [left, right] = [0, 1].map(() => {
    const loaded = b.define("f64", (to) => g.Load(to, "f64", ...place()));
    if (below(3) === 0) store();
    return loaded;
  });
  const [result, cold, exit] = [b.binary("mul", left, right), b.newBlock(), b.newBlock()];
  b.close(g.Branch("lt", "f64", left, right, exit, cold), cold);
  b.body.push(g.Call(result, "System.SignalDouble", [b.int("i32", 0), left, right]));
  b.close(g.Jump(exit), exit);
  return b.routine(name, [], result);
}

/** It stands for the runtime's, and only shows what it was given. */
export function signalDouble() {
  const b = new Builder();
  const parameters = ["i32", "f64", "f64"].map(b.register);
  return b.routine(
    "System.SignalDouble",
    parameters,
    b.binary(
      "fdiv",
      parameters[1],
      b.binary(
        "add",
        parameters[2],
        b.define("f64", (to) => g.Real(to, "f64", 1)),
      ),
    ),
  );
}
