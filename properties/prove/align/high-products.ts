/**
 * Where a machine lacks the upper half of a 128-bit product, it is made by long multiplication with 32-bit digits. The
 * solver can seldom show the two equal. So `before` is given the long form too, which `high-products.test.ts` checks.
 */
import * as graph from "../../../languages/generated/AnyGraph.ts";
import type { RegisterId } from "../../../languages/kit/ids.ts";

const isHighProduct = (node: graph.Instruction): node is graph.Binary =>
  node.kind === "Binary" && (node.operator === "smulhi" || node.operator === "umulhi");

export const hasHighProduct = ({ blocks }: graph.Routine): boolean =>
  blocks.some(({ body }) => body.some(isHighProduct));

export function withLongMultiplication(routine: graph.Routine): graph.Routine {
  const registerTypes = [...routine.registerTypes];

  function longForm({ to, operator, left, right, span }: graph.Binary): graph.Instruction[] {
    const code: graph.Instruction[] = [];
    const define = (instruction: (result: RegisterId) => graph.Instruction): RegisterId => {
      code.push(instruction(registerTypes.length));
      return registerTypes.push("i64") - 1;
    };
    const operate = (operation: graph.BinaryOperator, a: RegisterId, b: RegisterId): RegisterId =>
      define((result) => graph.Binary(result, operation, "i64", a, b, span));
    const [mask, bits] = [2 ** 32 - 1, 32].map((value) => define((result) => graph.Int(result, "i64", value, span)));
    const digitsOf = (value: RegisterId): RegisterId[] => [
      operate("and", value, mask),
      operate(operator === "smulhi" ? "sar" : "shr", value, bits),
    ];
    const multiplyAdd = (a: RegisterId, b: RegisterId, carry: RegisterId): RegisterId =>
      operate("add", operate("mul", a, b), carry);

    // No column overflows: it is a product of two digits, plus one digit.
    const [[a0, a1], [b0, b1]] = [left, right].map(digitsOf);
    const [column, firstCarry] = digitsOf(multiplyAdd(a1, b0, operate("shr", operate("mul", a0, b0), bits)));
    const [, secondCarry] = digitsOf(multiplyAdd(a0, b1, column));
    const top = multiplyAdd(a1, b1, firstCarry);
    return [...code, graph.Binary(to, "add", "i64", top, secondCarry, span)];
  }

  const blocks = routine.blocks.map((block) => ({
    ...block,
    body: block.body.flatMap((node) => (isHighProduct(node) ? longForm(node) : [node])),
  }));
  const registerNames = registerTypes.map((_, register) => routine.registerNames[register] ?? "");
  return { ...routine, blocks, registerTypes, registerNames };
}
