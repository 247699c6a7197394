/** What the readers of instructions share. Names may be declared further down, so each gives a function that builds its node. */
import { parseOffset, parseSymbol } from "../../data/symbols.ts";
import type * as graph from "../../generated/AnyGraph.ts";
import type { RegisterId } from "../../kit/ids.ts";
import type { Scanner } from "../../kit/text/scanner.ts";
import { acceptNumeral } from "./numbers.ts";
import type { Name, Operand, RoutineScope } from "./routine-scope.ts";
import { binaryOperators, parseName, vectorOperators } from "./spelling.ts";

/** Where a node is built. */
export interface Site {
  readonly scope: RoutineScope;
  readonly span: number;
  readonly routineResult: graph.ValueType | null;
  use(operand: Operand, wanted?: graph.RegisterType): RegisterId;
}

export type Build<Node> = (site: Site) => Node;

export type BuildValue<Type = graph.RegisterType> = (site: Site, to: RegisterId, type: Type) => graph.Instruction;

const infixWords = [...Object.values(binaryOperators), ...Object.values(vectorOperators)].filter((word) =>
  /\w/.test(word),
);

/** No word is reserved: `bits` is a register if nothing follows it, or if an operator and an operand do. */
const infix = String.raw`(?:[-+*/]|${infixWords.join("|")})[ \t]+[-\w$%@"]|[<>=+*]`;
export const keyword = new RegExp(String.raw`\w+(?![\w$.%])(?![ \t]*(?:$|[!;#]|//|${infix}))`, "my");

export function parseNameAt(scanner: Scanner, what: string): Name {
  const { span } = scanner;
  return { kind: "name", name: parseName(scanner, what), span };
}

export function parseOperand(scanner: Scanner): Operand {
  const { span } = scanner;
  if (scanner.accept("@")) return { kind: "symbol", name: parseSymbol(scanner), span };
  return acceptNumeral(scanner) ?? parseNameAt(scanner, "a register, a number or an @symbol");
}

/** One of the types, then an address and an offset in brackets. */
export function acceptPlace<Type extends string>(
  scanner: Scanner,
  types: readonly Type[],
): Build<[Type, RegisterId, number]> | undefined {
  const type = scanner.acceptOneOf(types, /\w+(?=[ \t]*\[)/y);
  if (type === undefined) return undefined;
  scanner.expect("[");
  const [address, offset] = [parseOperand(scanner), parseOffset(scanner)];
  scanner.expect("]");
  return ({ scope, use }) => [type, use(address, scope.surroundings.address), offset];
}
