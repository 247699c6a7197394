/** Small random routines as text, dense in edge values, conversions, overlapping cells, branches and short loops. */
import fc from "fast-check";

export const edges = [0n, 1n, 2n, 3n, 7n, 10n, 255n, 256n, 65535n]
  .concat([7n, 15n, 31n, 32n, 63n].flatMap((bits) => [(1n << bits) - 1n, 1n << bits]))
  .flatMap((value) => [value, -value]);

const integers = ["i32", "i64"];
const operators = "+ + - - * sdiv udiv srem urem and and or xor shl shr sar".split(" ");
const relations = "= <> < <= > >= <u <=u >u >=u".split(" ");
const reals = ["0.0", "-0.0", "1.0", "2.0", "0.1", "-3.5", "1024.0"];
const cellTypes = { i8: "i32", u8: "i32", i16: "i32", u16: "i32", i32: "i32", i64: "i64", f32: "f32", f64: "f64" };
const conversions = [
  ...["sext8", "zext8", "sext16", "zext16", "neg", "not"].map((name) => [name, "i32", "i32"]),
  ...["sext32", "zext32", "sext32", "zext32"].map((name) => [name, "i32", "i64"]),
  ...[1, 2, 3].map(() => ["wrap", "i64", "i32"]),
  ...["neg", "not"].map((name) => [name, "i64", "i64"]),
  ...["f32", "f64", "f80"].flatMap((type) => [
    ["itof", "i64", type],
    ...["neg", "fabs"].map((name) => [name, type, type]),
  ]),
  ...[
    ["promote", "f32", "f64"],
    ["promote", "f64", "f80"],
    ["demote", "f80", "f64"],
    ["demote", "f64", "f32"],
  ],
  ...[
    ["bits", "f64", "i64"],
    ["bits", "f32", "i32"],
    ["trunc", "f64", "i64"],
    ["round", "f80", "i64"],
    ["sqrt", "f64", "f64"],
  ],
];

/** `F(a: i32, b: i64, p: i64, q: i64): i64`, over the globals g and h. Its result sums up all that it has computed. */
function routineFrom(dice: Iterator<number>): string {
  const pick = (items) => items[dice.next().value % items.length];
  let [count, block] = [0, "start"];
  let known = { i32: ["a"], i64: ["b"], f32: [], f64: [], f80: [] };
  const lines = ["start:", "frame: i64 := slot s", "i64[frame] := b", "i64[frame + 8] := 0"];
  const define = (type, text) => {
    lines.push(`v${++count}: ${type} := ${text}`);
    known[type].push(`v${count}`);
    return `v${count}`;
  };
  const register = (type) => (known[type].length > 0 ? pick(known[type].slice(-4)) : define(type, pick(reals)));
  const operand = (type) =>
    type[0] === "i" && pick([true, false]) ? BigInt.asIntN(type === "i32" ? 32 : 64, pick(edges)) : register(type);
  const condition = (type = pick([...integers, ...integers, "f64", "f80"])) =>
    `${register(type)} ${pick(relations.slice(0, type[0] === "f" ? 6 : 10))} ${operand(type)}`;
  const address = () => {
    const base = pick(["p", "p", "q", "@g", "@h", "frame"]);
    if (pick([0, 1, 2, 3]) > 0) return `${base} + ${pick([0, 0, 0, 1, 2, 4, 8])}`;
    lines.push(`i${++count}: i64 := ${register("i64")} and 7`, `at${count}: i64 := ${base} + i${count}`);
    return `at${count}`;
  };
  const begin = (label) => {
    lines.push(`${label}:`);
    block = label;
  };
  const scoped = (depth, type) => {
    const outside = structuredClone(known);
    statements(depth + 1, pick([1, 2, 4]));
    const value = register(type);
    known = outside;
    return value;
  };

  const simple = [
    ...[1, 2, 3, 4].map(
      () =>
        (type = pick(integers)) =>
          define(type, `${register(type)} ${pick(operators)} ${operand(type)}`),
    ),
    ...[1, 2, 3].map(
      () =>
        ([name, from, to] = pick(conversions)) =>
          define(to, `${name} ${register(from)}`),
    ),
    () => define("i64", `${register("i64")} ${pick(["smulhi", "umulhi"])} ${operand("i64")}`),
    (type = pick(["f32", "f64", "f80"])) => define(type, `${register(type)} ${pick("+-*/")} ${register(type)}`),
    () => define("i32", condition()),
    (type = pick(integers)) =>
      define(type, `if ${condition(pick(integers))} then ${operand(type)} else ${operand(type)}`),
    ...[1, 2].map(
      () =>
        (cell = pick(Object.keys(cellTypes))) =>
          define(cellTypes[cell], `${cell}[${address()}]`),
    ),
    ...[1, 2].map(
      () =>
        (cell = pick(Object.keys(cellTypes))) =>
          lines.push(`${cell}[${address()}] := ${register(cellTypes[cell])}`),
    ),
  ];
  const branch = (depth, type = pick(integers), n = ++count) => {
    lines.push(`if ${condition()} goto yes${n} else no${n}`);
    const inputs = [`yes${n}`, `no${n}`].map((label) => {
      begin(label);
      const value = scoped(depth, type);
      lines.push(`goto join${n}`);
      return `${block}: ${value}`;
    });
    begin(`join${n}`);
    define(type, `phi(${inputs.join(", ")})`);
  };
  const loop = (depth, type = pick(integers), n = ++count) => {
    const [from, first] = [block, operand(type)];
    lines.push(`rounds${n}: i32 := ${register("i32")} and 3`, `goto loop${n}`);
    begin(`loop${n}`);
    lines.push(`k${n}: i32 := phi(${from}: 0, end${n}: next${n})`);
    define(type, `phi(${from}: ${first}, end${n}: carried${n})`);
    known.i32.push(`k${n}`);
    lines.push(`carried${n}: ${type} := ${scoped(depth, type)} + 0`, `goto end${n}`);
    begin(`end${n}`);
    lines.push(`next${n}: i32 := k${n} + 1`, `if k${n} < rounds${n} goto loop${n} else done${n}`);
    begin(`done${n}`);
  };
  function statements(depth, many) {
    for (let made = 0; made < many; made++) {
      if (depth < 2 && pick([0, 1, 2, 3, 4, 5]) === 0) pick([branch, loop])(depth);
      else pick(simple)();
    }
  }

  statements(0, pick([3, 6, 12]));
  const parts = [...known.i64, ...known.i32.map((each) => define("i64", `zext32 ${each}`))];
  for (const place of ["@g", "@g + 8", "@h", "frame", "q"]) parts.push(define("i64", `i64[${place}]`));
  const result = parts.reduce((sum, part) => define("i64", `${define("i64", `${sum} * 31`)} xor ${part}`));
  const heading = [
    "data g: 16 bytes, align 8",
    "data h: 16 bytes, align 8",
    "routine F(a: i32, b: i64, p: i64, q: i64): i64",
  ];
  return [...heading, "slot s: 16 bytes, align 8", ...lines, `return ${result}`].join("\n");
}

export const denseRoutines = fc.noShrink(fc.noBias(fc.infiniteStream(fc.noBias(fc.nat())).map(routineFrom)));
