// i := x / 2  =>  "cannot assign real to integer"

class IllTyped extends Error {}

function reject(message) {
  throw new IllTyped(message);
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
      // TODO: not every literal in quotes is a string. Its text is `expr.bytes`.
      return "string";
    case "Parenthesized":
      return typeOf(expr.value, variables);
    case "Unary":
      // TODO: `expr.operator` is "+", "-" or "not", and none of them takes every type.
      return typeOf(expr.operand, variables);
    case "Binary":
      return typeOfBinary(expr.operator, typeOf(expr.left, variables), typeOf(expr.right, variables));
  }
}

function typeOfBinary(operator, left, right) {
  // TODO: this is one rule for all the operators, and it is right for none.
  return left === right ? left : reject(`${operator} does not apply to ${left} and ${right}`);
}

function checkAssignment(target, value, variables) {
  const [wanted, found] = [typeOf(target, variables), typeOf(value, variables)];
  // TODO: some values may be assigned to a variable of another type.
  if (found !== wanted) reject(`cannot assign ${found} to ${wanted}`);
}

function checkCondition(condition, variables) {
  // TODO: not every type will do.
  typeOf(condition, variables);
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
