/** Every vector instruction that the type rules allow: at edge values, and mixed into random graphs. */
import * as g from "../../../languages/generated/PhiFree.ts";
import { hasVectorOperator } from "../../../languages/graph/check/vector-types.ts";
import { wordsOf } from "../../../languages/graph/text/words.ts";
import { hasRealLanes, isVector, vectors } from "../../../languages/graph/vectors.ts";
import { realBytes } from "../../../languages/reals/literals.ts";
import { plain, support } from "./bare-programs.ts";

const types = wordsOf("VectorType");

/** Each is the type that it gives, those that it takes, and what makes it from its result and its operands. */
function operationsOn(type) {
  const { scalar, mask, wider, laneCount, laneBytes } = vectors[type];
  const isReal = hasRealLanes(type);
  const relations = wordsOf("Relation").slice(0, type === "i64x2" ? 0 : isReal ? 6 : 10);
  const widenings =
    wider === null ? [] : isReal ? ["promote"] : ["sext", "zext", ...(type === "i32x4" ? ["itof"] : [])];
  const known = (words) => wordsOf(words).filter((operator) => hasVectorOperator(operator, type));
  return [
    [type, [scalar], (to, value) => g.Splat(to, type, value)],
    ...(isReal ? [] : [1, -77]).map((step) => [type, [], (to) => g.Steps(to, type, step)]),
    ...Array.from({ length: laneCount }, (_, lane) => [scalar, [type], (to, a) => g.ExtractLane(to, type, a, lane)]),
    ...known("VectorOperator").map((op) => [type, [type, type], (to, a, b) => g.VectorBinary(to, op, type, a, b)]),
    ...(isReal ? wordsOf("VectorUnaryOperator") : []).map((op) => [
      type,
      [type],
      (to, a) => g.VectorUnary(to, op, type, a),
    ]),
    ...known("VectorShiftOperator").flatMap((op) =>
      [0, 1, 3, 8 * laneBytes - 1].map((count) => [type, [type], (to, a) => g.VectorShift(to, op, type, a, count)]),
    ),
    ...relations.map((relation) => [mask, [type, type], (to, a, b) => g.VectorCompare(to, relation, type, a, b)]),
    [type, [mask, type, type], (to, ...operands) => g.VectorSelect(to, type, ...operands)],
    ["i32", [type], g.SignBits],
    ...widenings.flatMap((widening) => {
      const result = widening === "itof" ? "f64x2" : wider;
      return wordsOf("Half").map((half) => [result, [type], (to, a) => g.Widen(to, widening, half, result, a)]);
    }),
    ...(wider === null ? [] : [[type, [wider, wider], (to, a, b) => g.Narrow(to, type, a, b)]]),
    ...(type === "i32x4" ? [["f32x4", [type], g.ToSingles]] : []),
    // Any other bits could make a NaN.
    [isReal ? mask : "i16x8", [type], (to, a) => g.Reinterpret(to, isReal ? mask : "i16x8", a)],
  ];
}

export const vectorOperations = types.flatMap(operationsOn);

const apply = (b, [result, , make], operands) => b.define(result, (to) => make(to, ...operands));
const binary = (b, operator, left, right, type = b.types[left]) =>
  b.define(type, (to) => g.VectorBinary(to, operator, type, left, right));
const compare = (b, relation, left, right, type = b.types[left]) =>
  b.define(vectors[type].mask, (to) => g.VectorCompare(to, relation, type, left, right));
const select = (b, mask, whenTrue, whenFalse, type = b.types[whenTrue]) =>
  b.define(type, (to) => g.VectorSelect(to, type, mask, whenTrue, whenFalse));

function splat(b, type, value) {
  const { scalar } = vectors[type];
  const lane = hasRealLanes(type) ? b.define(scalar, (to) => g.Real(to, scalar, value)) : b.int(scalar, value);
  return b.define(type, (to) => g.Splat(to, type, lane));
}

/** The bits of a NaN are not defined, so none is kept. */
function withoutNaN(b, value) {
  const type = b.types[value];
  if (!isVector(type) || !hasRealLanes(type)) return value;
  return select(b, compare(b, "eq", value, value), value, splat(b, type, 7));
}

/** Statements for a random routine. They keep vectors live across its calls and loops, and mix them with its scalars. */
export function randomVectors(b, { below, pick, crowded, value, variable, address }) {
  const constant = (type) => splat(b, type, pick(0, 0, -1, below(200) - 100));
  const load = (type) => b.define(type, (to) => g.VectorLoad(to, type, address(), below(64)));
  const variables = [...types, ...Array.from({ length: below(crowded ? 24 : 2) }, () => pick(...types))].map(constant);
  const vectorVariable = (type) => pick(...variables.filter((register) => b.types[register] === type));
  const computed = (type, depth) => {
    const operation = pick(...vectorOperations.filter(([result]) => result === type));
    const operands = operation[1].map((each) => (isVector(each) ? vector(each, depth - 1) : value(each, 1)));
    return withoutNaN(b, apply(b, operation, operands));
  };
  const vector = (type, depth) =>
    depth > 0
      ? computed(type, depth)
      : pick(vectorVariable, constant, hasRealLanes(type) ? vectorVariable : load)(type);
  const store = (type = pick(...types)) => b.body.push(g.VectorStore(type, address(), below(64), vector(type, 2)));
  const assign = (type = pick(...types)) => b.body.push(g.Copy(vectorVariable(type), vector(type, 2)));
  const extract = (type = pick("i32", "i64")) => b.body.push(g.Copy(variable(type), computed(type, 2)));
  // The scalars' reals must stay finite, so a lane of reals is taken only from a constant's product.
  const extractReal = (type = pick("f32x4", "f64x2"), { scalar, laneCount } = vectors[type]) => {
    const product = binary(b, "mul", constant(type), splat(b, type, 0.25));
    b.body.push(
      g.Copy(
        variable(scalar),
        b.define(scalar, (to) => g.ExtractLane(to, type, product, below(laneCount))),
      ),
    );
  };
  return {
    statements: [store, assign, assign, assign, extract, extractReal],
    finish() {
      const mixed = variables
        .map((each) => b.define("i16x8", (to) => g.Reinterpret(to, "i16x8", each)))
        .reduce((sum, each) => binary(b, "add", binary(b, "mul", sum, splat(b, "i16x8", 31)), each));
      b.body.push(g.VectorStore("i16x8", b.symbol("variables"), 1000, mixed));
    },
  };
}

/** Eight vectors in a row. They are loaded from any lane on, so most loads are not aligned. */
function edgeValues(type) {
  const { laneBytes, laneCount } = vectors[type];
  const top = 1n << BigInt(8 * laneBytes - 1);
  const reals = [1.5, "NaN", -2.25, 0, "-0", "Infinity", 2 ** 24 + 2, 1.5, 3 * 2 ** -149, "-Infinity"];
  const integers = [
    top,
    top - 1n,
    -1n,
    0n,
    1n,
    0x1234_5678_9abc_def1n,
    -1n,
    top + 1n,
    0x7654_3281n,
    2n ** 24n + 1n,
    0n,
  ];
  const bytesOf = (lane) =>
    hasRealLanes(type)
      ? realBytes(lane === 6 && laneBytes === 8 ? 0.1 : reals[lane % reals.length], laneBytes)
      : String.fromCharCode(
          ...new Uint8Array(new BigInt64Array([integers[lane % integers.length]]).buffer, 0, laneBytes),
        );
  return Array.from({ length: 8 * laneCount }, (_, lane) => bytesOf(lane)).join("");
}

/** Writes 16 bytes for each instruction and each choice of operands: edge values, or constants. */
export function everyVectorInstruction() {
  const choices = [
    [0, 1, 2],
    [4, 0, 5],
    [2, 6, 3],
    [7, 7, 8],
    [5, "0", 1],
    [1, "-1", "0"],
    ["5", 3, "0"],
    [3, "-1", 2],
  ];
  const check = (operation, { b, call }) => {
    const operand = (type, choice) => {
      const lanes = types.find((each) => each === type || each.startsWith(type));
      const place = [b.symbol(lanes), Number(choice) * vectors[lanes].laneBytes];
      if (typeof choice === "string" && isVector(type)) return splat(b, type, Number(choice));
      return b.define(type, (to) => (isVector(type) ? g.VectorLoad : g.Load)(to, type, ...place));
    };
    for (const [row, choice] of choices.entries()) {
      const operands = operation[1].map((type, index) => operand(type, choice[index]));
      const result = withoutNaN(b, apply(b, operation, operands));
      const type = b.types[result];
      b.body.push((isVector(type) ? g.VectorStore : g.Store)(type, b.symbol("memory"), 16 * row, result));
    }
    call("System.OsWrite", b.int("i64", 1), b.symbol("memory"), b.int("i64", 16 * choices.length));
  };
  // A select takes in the comparison that makes its mask.
  const chosen = vectorOperations
    .filter(([, , make]) => make(0, 0, 0).kind === "VectorCompare")
    .map(([mask, [type], make]) => (b) => [
      type,
      [type, type, type],
      (to, x, y, z) => g.VectorSelect(to, type, apply(b, [mask, null, make], [x, y]), z, x),
    ]);
  // So does a narrowing another.
  const narrowedTwice = (b) => {
    const words = (low, high) => b.define("i16x8", (to) => g.Narrow(to, "i16x8", low, high));
    return ["i8x16", ["i32x4", "i32x4", "i32x4"], (to, x, y, z) => g.Narrow(to, "i8x16", words(x, y), words(z, x))];
  };
  const routines = [...vectorOperations.map((operation) => () => operation), ...chosen, narrowedTwice].map(
    (operationFor, index) => plain(`check${index}`, [], (tools) => check(operationFor(tools.b), tools)),
  );
  const start = plain("System.Start", ["i64"], ({ b, call }) => {
    for (const { name } of routines) call(name);
    call("System.OsExit", b.int("i64", 0));
  });
  const data = types.map((type) => g.Data(type, 128, 16, edgeValues(type), []));
  return g.Program("vectors", [...support, ...data, ...routines, start]);
}
