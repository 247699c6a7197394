/** Random programs in the Cfg language. Their edges go anywhere, so they reach shapes that Pascal seldom does. */
import fc from "fast-check";
import { toInteger, toReal } from "../../../languages/facts/numbers.ts";
import * as cfg from "../../../languages/generated/Cfg.ts";
import { cells } from "../../../languages/graph/values.ts";
import { Registers } from "../kit/editing.ts";

const operators = ["add", "add", "sub", "mul", "and", "or", "xor", "shl", "shr", "sar"] as const;
const divisions = ["sdiv", "udiv", "srem", "urem"] as const;
const relations = ["eq", "ne", "lt", "le", "gt", "ge", "ult", "ule", "ugt", "uge"] as const;
const cellTypes = ["i8", "u8", "i16", "u16", "i32", "i32", "i64", "i64"] as const;
const globalBytes = 128;

type Int = "i32" | "i64";

/** Draws numbers below a bound. */
type Dice = (bound: number) => number;

function routine(name: string, callees: string[], dice: Dice) {
  const pick = <T>(items: readonly T[]) => items[dice(items.length)];
  const registers = new Registers();
  const variables = (type: cfg.ValueType) => [0, 1, 2].map((n) => registers.add(type, `${type}_${n}`));
  const pool = { i32: variables("i32"), i64: variables("i64"), f64: variables("f64") };
  let body: cfg.Instruction[] = [];
  const make = (type: cfg.ValueType, instruction: (to: number) => cfg.Instruction) => {
    const to = registers.add(type);
    body.push(instruction(to));
    return to;
  };
  const int = (type: Int, value: bigint | number) =>
    make(type, (to) => cfg.Int(to, type, toInteger(BigInt.asIntN(type === "i32" ? 32 : 64, BigInt(value)))));
  const constant = (type: Int) => {
    const near = (1n << BigInt(pick([1, 3, 7, 8, 15, 16, 31, 32, 33, 52, 63, dice(64)]))) + BigInt(dice(3) - 1);
    return int(type, pick([0, 1, -1, dice(12), dice(1000), near, -near]));
  };
  const binary = (operator: cfg.BinaryOperator, type: cfg.ValueType, left: number, right: number) =>
    make(type, (to) => cfg.Binary(to, operator, type, left, right));
  const convert = (conversion: cfg.Conversion, type: cfg.ValueType, from: number) =>
    make(type, (to) => cfg.Convert(to, conversion, type, from));
  const test = (depth: number) => {
    const type = pick(["i32", "i64"] as const);
    return [pick(relations), type, value(type, depth), value(type, depth)] as const;
  };
  const address = (): [number, number] => {
    const base = make("i64", (to) =>
      dice(2) ? cfg.SlotAddress(to, dice(2)) : cfg.SymbolAddress(to, pick(["a", "b"])),
    );
    if (dice(6) > 0) return [dice(3) ? base : binary("add", "i64", base, int("i64", 8)), pick([0, 0, 8, 4])];
    const index = binary("add", "i64", binary("and", "i64", pick(pool.i64), int("i64", 1)), int("i64", 1));
    return [binary("add", "i64", base, binary("mul", "i64", index, int("i64", 8))), 0];
  };
  const real = () =>
    dice(2)
      ? pick(pool.f64)
      : dice(2)
        ? convert("itof", "f64", value("i64", 1))
        : make("f64", (to) => cfg.Real(to, "f64", toReal(pick([0, -0, 2.5, 4]))));

  function value(type: Int, depth: number): number {
    const operand = (of: Int = type) => value(of, depth - 1);
    switch (depth <= 0 ? dice(3) : dice(12)) {
      case 0:
        return constant(type);
      case 1:
      case 2:
        return pick(pool[type]);
      case 3: {
        const divisor = dice(4)
          ? int(type, pick([1, 2, 3, 7, 8, 10, -4, -7, 641, 2 + dice(2 ** 31 - 2)]))
          : binary("or", type, binary("and", type, operand(), int(type, 255)), int(type, 1));
        return binary(pick(divisions), type, operand(), divisor);
      }
      case 4:
      case 5:
        if (type === "i64") return convert(pick(["sext32", "zext32"]), type, operand("i32"));
        return dice(2)
          ? convert("wrap", type, operand("i64"))
          : convert(pick(["sext8", "zext8", "sext16", "zext16"]), type, operand());
      case 6: {
        const [cell, at] = [pick(cellTypes.filter((each) => cells[each].type === type)), address()];
        return make(type, (to) => cfg.Load(to, cell, ...at));
      }
      case 7: {
        const [condition, whenTrue, whenFalse] = [test(depth - 1), operand(), operand()];
        return make(type, (to) =>
          type === "i32" && dice(2) ? cfg.Compare(to, ...condition) : cfg.Select(to, ...condition, whenTrue, whenFalse),
        );
      }
      case 8: {
        const from = operand();
        return make(type, (to) => cfg.Unary(to, pick(["neg", "not"]), type, from));
      }
      default:
        return binary(pick(operators), type, operand(), operand());
    }
  }

  function statement() {
    const type = pick(["i32", "i64"] as const);
    const choice = dice(10);
    if (choice < 2) {
      const [cell, at] = [pick(cellTypes.filter((each) => cells[each].type === type)), address()];
      body.push(cfg.Store(cell, ...at, value(type, 2)));
    } else if (choice === 2 && callees.length > 0) {
      body.push(cfg.Call(pick(pool.i64), pick(callees), [value("i32", 1), value("i64", 1)]));
    } else if (choice === 3) body.push(cfg.Binary(pick(pool.f64), pick(["add", "sub"]), "f64", real(), real()));
    else body.push(cfg.Copy(pick(pool[type]), value(type, dice(4))));
  }

  // Block 0 clears the slots, block 1 returns, and the others come in pairs: some work, and a test of the fuel.
  const pairs = dice(7);
  const [usesFlag, flag] = [dice(3) === 0, dice(2) ? pool.i32[2] : registers.add("i32", "flag")];
  const fuel = registers.add("i32", "fuel");
  const forward = (from: number) =>
    from + 1 < pairs && dice(5) ? 2 * (from + 2 + dice(Math.min(pairs - from - 1, 2))) : 1;
  const target = (from: number) => (dice(4) ? forward(from) : 3 + 2 * dice(pairs));
  const block = (fill: () => cfg.Ending) => {
    body = [];
    const end = fill();
    return cfg.Block(body, end);
  };
  const blocks = [
    block(() => {
      for (const slot of [0, 1]) {
        for (const offset of [0, 8, 16])
          body.push(
            cfg.Store(
              "i64",
              make("i64", (to) => cfg.SlotAddress(to, slot)),
              offset,
              constant("i64"),
            ),
          );
      }
      body.push(cfg.Copy(fuel, int("i32", 6)));
      return cfg.Jump(pairs > 0 ? 2 : 1);
    }),
    block(() => {
      statement();
      const all = [
        ...pool.i64,
        ...pool.i32.map((each) => convert("sext32", "i64", each)),
        convert("bits", "i64", pool.f64[0]),
      ];
      return cfg.Return(all.filter(() => dice(4)).reduce((sum, each) => binary("xor", "i64", sum, each), pool.i64[0]));
    }),
  ];
  for (let pair = 0; pair < pairs; pair++) {
    blocks.push(
      block(() => {
        // Blocks that only set or test a flag are what jump threading looks for.
        if (usesFlag && dice(3) === 0)
          return cfg.Branch(pick(relations), "i32", flag, int("i32", dice(2)), target(pair), target(pair));
        if (usesFlag) body.push(cfg.Copy(flag, dice(4) ? int("i32", dice(2)) : value("i32", 1)));
        for (let count = usesFlag && dice(4) ? 0 : dice(4); count > 0; count--) statement();
        const choice = dice(8);
        if (choice === 0)
          return cfg.Switch(
            binary("and", "i32", value("i32", 1), int("i32", 3)),
            [0, 1, 2, 3].map(() => target(pair)),
          );
        if (choice === 1) return cfg.Branch("lt", "f64", real(), real(), target(pair), target(pair));
        return choice < 4 ? cfg.Jump(target(pair)) : cfg.Branch(...test(dice(2)), target(pair), target(pair));
      }),
      block(() => {
        body.push(cfg.Binary(fuel, "sub", "i32", fuel, int("i32", 1)));
        return cfg.Branch("gt", "i32", fuel, int("i32", 0), 2 + 2 * pair, 1);
      }),
    );
  }
  const slots = [cfg.Slot("s", 24, 8), cfg.Slot("t", 24, 8)];
  const parameters = [pool.i32[0], pool.i64[0]];
  return cfg.Routine(
    name,
    pick(["requested", "allowed", "forbidden"]),
    parameters,
    "i64",
    registers.types,
    registers.names,
    slots,
    blocks,
  );
}

/** Calls `f`, and writes its result and both globals. */
function start(seed: number) {
  const types: cfg.ValueType[] = ["i64", "i32", "i64", "i64", "i64", "i32", "i64", "i64", "i64", "i64", "i32"];
  const body = [
    cfg.Int(1, "i32", seed | 0),
    cfg.Int(2, "i64", seed * 1048583),
    cfg.Call(3, "f", [1, 2]),
    cfg.SymbolAddress(4, "a"),
    cfg.Store("i64", 4, 24, 3),
    cfg.Int(5, "i32", 1),
    cfg.Int(6, "i64", 32),
    cfg.Call(7, "System.OsWrite", [5, 4, 6]),
    cfg.SymbolAddress(8, "b"),
    cfg.Call(9, "System.OsWrite", [5, 8, 6]),
    cfg.Int(10, "i32", 0),
    cfg.Call(null, "System.OsExit", [10]),
  ];
  return cfg.Routine(
    "System.Start",
    "forbidden",
    [0],
    null,
    types,
    types.map(() => ""),
    [],
    [cfg.Block(body, cfg.Unreachable())],
  );
}

export function randomGraph(seed: number): cfg.Program {
  const rolls = fc.sample(fc.noBias(fc.infiniteStream(fc.nat())), { seed, numRuns: 1 })[0];
  const dice: Dice = (bound) => rolls.next().value % bound;
  const data = ["a", "b"].map((name) => cfg.Data(name, globalBytes, 8, "\x81\x02\xf3\x04\x95".repeat(6), []));
  const threadBlock = cfg.Data("program.threadBlockSize", 8, 8, "\x10", []);
  const routines = [routine("h", [], dice), routine("g", ["h"], dice), routine("f", ["g", "h"], dice)];
  return cfg.Program("random", [...data, threadBlock, ...routines, start(seed)]);
}
