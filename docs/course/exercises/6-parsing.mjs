// a + b * c  =>  Binary("+", a, Binary("*", b, c))
import { Binary, Parenthesized, Unary } from "nanopas/languages/Syntax";

/** The operators that stand between two operands, from the loosest to the tightest. */
const levels = [
  ["=", "<>", "<", "<=", ">", ">=", "in", "is"],
  ["+", "-", "or", "xor"],
  ["*", "/", "div", "mod", "and", "shl", "shr", "as", "><"],
  ["**"],
];

/** -1 for any other token. */
const levelOf = (text) => levels.findIndex((operators) => operators.includes(text));

/** Gives the tree of one expression. A token is `{text, span}`, an "operand" also has its `tree`, and the last is "end". */
function parse(tokens) {
  let position = 0;
  const peek = () => tokens[position].text;
  const next = () => tokens[position++];

  function expression() {
    // TODO: this works from left to right, like a pocket calculator, whatever the operators' levels.
    let left = factor();
    while (levelOf(peek()) >= 0) {
      const { text, span } = next();
      left = Binary(text, left, factor(), span);
    }
    return left;
  }

  function factor() {
    const { text, span, tree } = next();
    if (text === "operand") return tree;
    // TODO: "not", "+" or "-" here takes all that follows it.
    if (text !== "(") return Unary(text, expression(), span);
    const inside = expression();
    next();
    return Parenthesized(inside, span);
  }

  return expression();
}

// The rest is ready-made. It takes each expression apart into tokens, and puts your tree in its place.

function tokensOf(node) {
  const token = (text) => ({ text, span: node.span });
  if (node.kind === "Binary") return [...tokensOf(node.left), token(node.operator), ...tokensOf(node.right)];
  if (node.kind === "Unary") return [token(node.operator), ...tokensOf(node.operand)];
  if (node.kind === "Parenthesized") return [token("("), ...tokensOf(node.value), token(")")];
  return [{ ...token("operand"), tree: reparsed(node) }];
}

function reparsed(part) {
  if (Array.isArray(part)) return part.map(reparsed);
  if (!part?.kind) return part;
  if (part.kind === "Binary" || part.kind === "Unary")
    return parse([...tokensOf(part), { text: "end", span: part.span }]);
  return Object.fromEntries(Object.entries(part).map(([field, value]) => [field, reparsed(value)]));
}

export default { name: "my-parser", after: "parse", run: reparsed };
