class IllTyped extends Error {}

function reject(message) {
  throw new IllTyped(message);
}

/** Whether a value of one type may stand where another is wanted. */
const fits = (found, wanted) =>
  found === wanted || (found === "integer" && wanted === "real") || (found === "char" && wanted === "string");

/** Each operator's meanings, as [the type of its operands, the type of its result]. The first that fits is taken. */
const [onIntegers, onReals, onBooleans] = ["integer", "real", "boolean"].map((type) => [type, type]);
const numeric = [onIntegers, onReals];
const logical = [onIntegers, onBooleans];
const comparing = ["real", "string", "boolean"].map((type) => [type, "boolean"]);

const unary = { "+": numeric, "-": numeric, not: logical };
const binary = {
  ...{ "+": [...numeric, ["string", "string"]], "-": numeric, "*": numeric, "/": [onReals] },
  ...{ div: [onIntegers], mod: [onIntegers], shl: [onIntegers], shr: [onIntegers] },
  ...{ and: logical, or: logical, xor: logical },
  ...{ "=": comparing, "<>": comparing, "<": comparing, "<=": comparing, ">": comparing, ">=": comparing },
};

function resultOf(operator, meanings, operands, variables) {
  const types = operands.map((operand) => typeOf(operand, variables));
  const meaning = meanings.find(([wanted]) => types.every((type) => fits(type, wanted)));
  return meaning ? meaning[1] : reject(`${operator} does not apply to ${types.join(" and ")}`);
}

/** "integer", "real", "boolean", "char" or "string". `variables` maps a name, in lower case, to one of those. */
function typeOf(expr, variables) {
  switch (expr.kind) {
    case "Name":
      return variables.get(expr.name.toLowerCase());
    case "IntegerValue":
      return "integer";
    case "RealValue":
      return "real";
    case "ByteText":
      return expr.bytes.length === 1 ? "char" : "string";
    case "Parenthesized":
      return typeOf(expr.value, variables);
    case "Unary":
      return resultOf(expr.operator, unary[expr.operator], [expr.operand], variables);
    case "Binary":
      return resultOf(expr.operator, binary[expr.operator], [expr.left, expr.right], variables);
  }
}

function checkAssignment(target, value, variables) {
  const [wanted, found] = [typeOf(target, variables), typeOf(value, variables)];
  if (!fits(found, wanted)) reject(`cannot assign ${found} to ${wanted}`);
}

function checkCondition(condition, variables) {
  const found = typeOf(condition, variables);
  if (found !== "boolean") reject(`a condition must be boolean, not ${found}`);
}

// The rest is ready-made. It finds the main program's variables, and the statements that use only what `typeOf` knows.

const typeNames = new Map(Object.entries({ longint: "integer", double: "real", boolean: "boolean", char: "char" }));

function variablesOf(declarations) {
  const variables = new Map();
  for (const { names, type } of declarations.filter(({ kind }) => kind === "Variables")) {
    const known = type.kind === "StringType" ? "string" : typeNames.get(type.name?.toLowerCase());
    if (known) for (const { name } of names) variables.set(name.toLowerCase(), known);
  }
  return variables;
}

function isCovered(expr, variables) {
  if (expr.kind === "Name") return variables.has(expr.name.toLowerCase());
  if (["IntegerValue", "RealValue", "ByteText"].includes(expr.kind)) return true;
  if (["in", "is", "as", "><", "**"].includes(expr.operator)) return false;
  const parts = { Parenthesized: [expr.value], Unary: [expr.operand], Binary: [expr.left, expr.right] }[expr.kind];
  return parts?.every((part) => isCovered(part, variables)) ?? false;
}

function checkStatement(stmt, variables) {
  const { kind, target, value, condition, body, whenTrue, whenFalse } = stmt;
  // Inside these, a name may mean a field or an exception.
  if (kind === "With" || kind === "TryExcept") return;
  if (kind === "Assign" && isCovered(target, variables) && isCovered(value, variables))
    checkAssignment(target, value, variables);
  if (condition && isCovered(condition, variables)) checkCondition(condition, variables);
  for (const inner of [body, whenTrue, whenFalse].flat()) if (inner) checkStatement(inner, variables);
}

function check(program) {
  const { implementationDeclarations, initialization } = program.modules.at(-1);
  const variables = variablesOf(implementationDeclarations);
  try {
    for (const stmt of initialization) checkStatement(stmt, variables);
  } catch (error) {
    if (error instanceof IllTyped) return error.message;
    throw error;
  }
}

export default {
  name: "my-checker",
  after: "decode-literals",
  run: (program) => program,
  invariants: [{ name: "types-agree", check }],
};
