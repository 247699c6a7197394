/**
 * Random programs that are both Cfg and PhiFree, in shapes that Pascal seldom gives: every operation on every type, and
 * edges that go anywhere. Each writes out all its memory and variables.
 */
import * as g from "../../../languages/generated/PhiFree.ts";
import { Builder, memoryBytes, plain, support } from "./bare-programs.ts";
import { raisingRoutine, recursiveRoutine, signalDouble, signallingRoutine } from "./random-calls.ts";
import { randomVectors } from "./vector-programs.ts";

const types = ["i32", "i64", "i64", "f32", "f64"];

function randomRoutine(name, below, callees, { crowded, vectors }) {
  const b = new Builder();
  const pick = (...choices) => choices[below(choices.length)];
  const isReal = (type) => type[0] === "f";
  const constant = (type) => {
    if (isReal(type)) return b.define(type, (to) => g.Real(to, type, (below(41) - 20) / 4));
    const edge = (1n << BigInt(pick(7, 8, 15, 16, 31, 32, 52, 63, below(64)))) + BigInt(below(3) - 1);
    return b.int(
      type,
      pick(0, 1, 2, 3, 8, -1, edge, -edge, below(300) - 100, below(2 ** 32), BigInt(below(2 ** 32)) ** 2n),
    );
  };
  const parameters = Array.from({ length: below(crowded ? pick(4, 24) : 3) }, () => b.register(pick(...types)));
  const variables = [
    ...parameters,
    ...[...types, ...Array.from({ length: below(crowded ? pick(4, 70) : 3) }, () => pick(...types))].map(constant),
  ];
  let values = [];
  const variable = (type) => pick(...variables.filter((register) => b.types[register] === type));

  const slot = (name, size) => {
    const number = b.slots.push(g.Slot(name, size, 16)) - 1;
    return () => b.define("i64", (to) => g.SlotAddress(to, number));
  };
  // A routine with a large slot is never inlined.
  const scratch = crowded || below(2) ? slot("local", pick(memoryBytes, memoryBytes, 20000))() : b.symbol("variables");
  const bases = [b.symbol("memory"), scratch];
  bases.push(
    b.binary(
      "add",
      b.define("i64", (to) => g.ThreadAddress(to)),
      b.int("i64", 64),
    ),
  );
  b.body.push(g.Call(null, "clear", [bases[1]]));
  // These live long and are seldom used, so that an address often has both its base and its index spilled.
  bases.push(...bases.map((base) => b.binary("or", base, b.int("i64", 0))));
  const small = (integer) => b.binary("and", integer, b.int("i64", 15));
  const indices = [small(variable("i64")), small(variable("i64"))];
  const address = () => {
    const index = b.binary("shl", below(2) ? pick(...indices) : small(value("i64", 1)), b.int("i64", below(4)));
    const base = pick(...bases);
    return pick(
      () => base,
      () => b.binary("add", base, index),
      () => b.binary("add", index, b.binary("add", base, b.int("i64", 8))),
    )();
  };
  // This slot's address goes nowhere else, so its fields can become registers.
  const fields = slot("fields", 16);
  for (const offset of [0, 8]) b.body.push(g.Store("i64", fields(), offset, constant("i64")));
  /** An address and an offset. Half are the same few, so that accesses repeat and overlap. */
  const place = (type) =>
    pick(
      () => [address(), below(64)],
      () => [address(), below(64)],
      () => [pick(bases[0], bases[1], b.symbol("memory")), pick(0, 0, 4, 8)],
      () => (type === "i64" || below(8) === 0 ? [fields(), pick(0, 8)] : [bases[0], 0]),
    )();
  const cellFor = (type) => (type === "i32" ? pick("i32", "i32", "i8", "u8", "i16", "u16") : type);
  const comparison = (type, depth) => {
    const relation = pick("eq", "ne", "lt", "le", "gt", "ge", ...(isReal(type) ? [] : ["ult", "ule", "ugt", "uge"]));
    return [relation, type, value(type, depth), value(type, depth)];
  };
  /** Keeps reals finite, since the bits of a NaN are not defined. */
  const tamed = (real) => {
    const type = b.types[real];
    const size = b.binary(
      "add",
      b.define(type, (to) => g.Unary(to, "fabs", type, real)),
      b.define(type, (to) => g.Real(to, type, 0.5)),
    );
    return b.binary(
      "fdiv",
      real,
      b.define(type, (to) => g.Unary(to, "sqrt", type, b.binary("mul", size, size))),
    );
  };
  const real = (type, depth) =>
    pick(
      () => tamed(b.binary(pick("add", "sub", "mul"), value(type, depth), value(type, depth))),
      () => b.define(type, (to) => g.Unary(to, "neg", type, value(type, depth))),
      () => tamed(b.convert("itof", type, b.convert("sext32", "i64", value("i32", depth)))),
      () =>
        type === "f64"
          ? b.convert("promote", type, value("f32", depth))
          : b.convert("demote", type, value("f64", depth)),
    )();
  const integer = (type, depth) =>
    pick(
      () =>
        b.binary(
          pick("add", "add", "sub", "mul", "and", "or", "xor", "shl", "shr", "sar"),
          value(type, depth),
          value(type, depth),
        ),
      () =>
        b.binary(
          pick("add", "sub", "mul", ...(type === "i64" ? ["smulhi", "umulhi"] : [])),
          value(type, depth),
          value(type, depth),
        ),
      () =>
        b.binary(
          pick("sdiv", "udiv", "srem", "urem"),
          value(type, depth),
          below(2)
            ? b.int(type, pick(1, 2, 3, 7, 8, 10, -4, -7, 641, 2 + below(2 ** 31 - 2)))
            : b.binary("add", b.binary("and", value(type, depth), b.int(type, 999)), b.int(type, 1)),
        ),
      () => b.define(type, (to) => g.Unary(to, pick("neg", "not"), type, value(type, depth))),
      () => b.define(type, (to) => g.Load(to, cellFor(type), ...place(type))),
      () =>
        b.define(type, (to) =>
          g.Select(to, ...comparison(pick("i32", "i64"), depth), value(type, depth), value(type, depth)),
        ),
      () =>
        type === "i32"
          ? b.convert(pick("sext8", "zext8", "sext16", "zext16"), type, value(type, depth))
          : b.convert(pick("trunc", "round"), type, value("f64", depth)),
      () =>
        type === "i32"
          ? b.convert("wrap", type, value("i64", depth))
          : b.convert(pick("sext32", "zext32"), type, value("i32", depth)),
      () => b.convert("bits", type, value(type === "i32" ? "f32" : "f64", depth)),
      () =>
        type === "i32" ? b.define(type, (to) => g.Compare(to, ...comparison(pick(...types), depth))) : variable(type),
    )();
  function value(type, depth) {
    const earlier = values.filter((register) => b.types[register] === type);
    if (depth <= 0 || below(4) === 0)
      return pick(variable, variable, constant, () => pick(...earlier) ?? variable(type))(type);
    const result = (isReal(type) ? real : integer)(type, depth - 1);
    values.push(result);
    return result;
  }

  const vector = vectors ? randomVectors(b, { below, pick, crowded, value, variable, address }) : null;
  const assign = (type = pick(...types)) => b.body.push(g.Copy(variable(type), value(type, 3)));
  const store = (type = pick(...types)) => b.body.push(g.Store(cellFor(type), ...place(type), value(type, 2)));
  const update = (type = pick("i32", "i64"), at = place(type)) => {
    const old = b.define(type, (to) => g.Load(to, type, ...at));
    b.body.push(g.Store(type, ...at, b.binary(pick("add", "sub", "and", "or", "xor"), old, value(type, 1))));
  };
  const call = (callee = pick(...callees)) => {
    if (!callee) return;
    const args = callee.parameters.map((parameter) => value(callee.registerTypes[parameter], 1));
    const target = b.binary("or", b.symbol(callee.name), b.int("i64", 0));
    const result = b.define(callee.result, (to) =>
      pick(g.Call(to, callee.name, args), g.CallIndirect(to, target, args)),
    );
    b.body.push(g.Copy(variable(callee.result), result));
  };
  const choose = (depth, ways = 2 + below(3)) => {
    const [join, ...arms] = Array.from({ length: ways + 1 }, b.newBlock);
    const index = b.binary("urem", value("i32", 1), b.int("i32", ways));
    b.close(ways === 2 ? g.Branch(...comparison(pick(...types), 2), ...arms) : g.Switch(index, arms), arms[0]);
    arms.forEach((_, arm) => {
      statements(depth, below(3));
      b.close(g.Jump(join), arms[arm + 1] ?? join);
    });
  };
  const repeat = (depth) => {
    const [counter, head, body, exit] = [b.int("i32", 0), b.newBlock(), b.newBlock(), b.newBlock()];
    b.close(g.Jump(head), head);
    b.close(g.Branch("lt", "i32", counter, b.int("i32", 2), body, exit), body);
    statements(depth, 1 + below(4));
    b.body.push(g.Copy(counter, b.binary("add", counter, b.int("i32", 1))));
    b.close(g.Jump(head), exit);
  };
  /** Blocks that go to each other in any way, even into the middle of a loop. Going back costs fuel, so it ends. */
  const tangle = (count = 1 + below(6)) => {
    const [blocks, gates] = [0, 1].map(() => Array.from({ length: count }, b.newBlock));
    const [exit, fuel, flag, dominating] = [b.newBlock(), b.int("i32", 4), b.int("i32", 0), [...values]];
    b.close(g.Jump(blocks[0]), blocks[0]);
    for (let at = 0; at < count; at++) {
      const target = () => (below(4) ? (blocks[at + 1 + below(2)] ?? exit) : pick(...gates));
      // Blocks that only set a flag, or only test it, are what jump threading looks for.
      const testsFlag = below(4) === 0;
      if (!testsFlag) b.body.push(g.Copy(flag, below(4) ? b.int("i32", below(2)) : value("i32", 1)));
      if (!testsFlag) statements(0, below(3));
      const ending = pick(
        () => g.Jump(target()),
        () => g.Branch(...comparison(pick(...types), 1), target(), target()),
        () => g.Switch(b.binary("and", value("i32", 1), b.int("i32", 3)), [0, 1, 2, 3].map(target)),
      );
      b.close(
        testsFlag ? g.Branch(pick("eq", "ne", "gt"), "i32", flag, b.int("i32", 0), target(), target()) : ending(),
        gates[at],
      );
      values = [...dominating];
      b.body.push(g.Binary(fuel, "sub", "i32", fuel, b.int("i32", 1)));
      b.close(g.Branch("gt", "i32", fuel, b.int("i32", 0), blocks[at], exit), blocks[at + 1] ?? exit);
    }
  };
  function statements(depth, count) {
    const dominating = [...values];
    for (let n = 0; n < count; n++)
      pick(
        assign,
        assign,
        assign,
        store,
        update,
        call,
        ...(vector?.statements ?? []),
        ...(depth > 0 ? [() => choose(depth - 1), () => repeat(depth - 1), tangle] : []),
      )();
    values = dominating;
  }
  statements(crowded ? 2 : 1, 2 + below(crowded ? 12 : 6));

  vector?.finish();
  for (const [index, register] of variables.entries())
    b.body.push(g.Store(b.types[register], b.symbol("variables"), 8 * index, register));
  return b.routine(name, parameters, value(pick(...types), 2), pick("requested", "allowed", "forbidden"));
}

/**
 * A `crowded` program presses on a back end, with dozens of values live at once and calls with many arguments.
 * One with `vectors` is only PhiFree, though `convert-to-ssa` takes it.
 */
export function randomGraph(seed, { crowded = false, vectors = false } = {}) {
  let state = BigInt(seed);
  const below = (limit) => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 32n) % limit;
  };
  const routines = [];
  for (const name of ["leaf", "middle", "top"])
    routines.push(randomRoutine(name, below, [...routines], { crowded, vectors }));
  routines.push(recursiveRoutine("recursive", below), raisingRoutine("raising", below));
  routines.push(signallingRoutine("signalling", below));
  const start = plain("System.Start", ["i64"], ({ b, call }, startup) => {
    call("System.OsStart", startup);
    for (const { name, parameters, registerTypes, result } of routines) {
      const args = parameters.map((parameter, n) =>
        b.define(registerTypes[parameter], (to) =>
          (registerTypes[parameter][0] === "f" ? g.Real : g.Int)(to, registerTypes[parameter], n),
        ),
      );
      b.body.push(
        g.Store(
          result,
          b.symbol("memory"),
          0,
          b.define(result, (to) => g.Call(to, name, args)),
        ),
      );
      call("System.OsWrite", b.int("i64", 1), b.symbol("memory"), b.int("i64", memoryBytes));
      call("System.OsWrite", b.int("i64", 1), b.symbol("variables"), b.int("i64", 1024));
    }
    call("System.OsExit", b.int("i64", 0));
  });
  return g.Program("random", [...support, signalDouble(), ...routines, start]);
}
