/** Reads the vector instructions. Those that are written as scalar ones are told apart by their types. */
import * as graph from "../../generated/AnyGraph.ts";
import { refuse } from "../../kit/diagnostics.ts";
import type { RegisterId } from "../../kit/ids.ts";
import type { Scanner } from "../../kit/text/scanner.ts";
import { isVector, vectors } from "../vectors.ts";
import { integerOf } from "./numbers.ts";
import { acceptPlace, type Build, type BuildValue, keyword, parseOperand, type Site } from "./parse-operands.ts";
import type { Operand } from "./routine-scope.ts";
import { wordsOf } from "./words.ts";

const vectorIn = (type: graph.RegisterType, { span }: Site): graph.VectorType =>
  isVector(type) ? type : refuse("type-mismatch", `a vector is needed here, not an ${type}`, span);

export const scalarIn = (type: graph.RegisterType, { span }: Site): graph.ValueType =>
  isVector(type) ? refuse("type-mismatch", `a scalar is needed here, not an ${type}`, span) : type;

const giving =
  (build: BuildValue<graph.VectorType>): BuildValue =>
  (site, to, type) =>
    build(site, to, vectorIn(type, site));

const oneOf = <Word extends string>(scanner: Scanner, words: readonly Word[]): Word =>
  scanner.acceptOneOf(words) ?? scanner.expected(`one of ${words.join(", ")}`);

function parseOperands(scanner: Scanner, count: number): Operand[] {
  const operands = Array.from({ length: count }, (_, index) => {
    scanner.expect(index === 0 ? "(" : ",");
    return parseOperand(scanner);
  });
  scanner.expect(")");
  return operands;
}

const keywords = ["splat", "steps", "lane", "select", "signbits", "widen", "narrow", "singles", "reinterpret"] as const;

/** What follows `:=`, if only vectors are written so. */
export function acceptVectorValue(scanner: Scanner): BuildValue | undefined {
  const place = acceptPlace(scanner, wordsOf("VectorType"));
  if (place) return (site, to) => graph.VectorLoad(to, ...place(site), site.span);
  switch (scanner.acceptOneOf(keywords, keyword)) {
    case "splat": {
      const value = parseOperand(scanner);
      return giving(({ use, span }, to, type) => graph.Splat(to, type, use(value, vectors[type].scalar), span));
    }
    case "steps": {
      const step = scanner.expectInteger("a step", /-?\d+\b/y);
      return giving(({ span }, to, type) => graph.Steps(to, type, step, span));
    }
    case "lane": {
      const lane = scanner.expectInteger("a lane's number");
      scanner.expect(/of\b/y, "`of`");
      const value = parseOperand(scanner);
      return (site, to) =>
        graph.ExtractLane(to, vectorIn(site.scope.typeOf(value), site), site.use(value), lane, site.span);
    }
    case "select": {
      const [mask, whenTrue, whenFalse] = parseOperands(scanner, 3);
      return giving(({ use, span }, to, type) =>
        graph.VectorSelect(to, type, use(mask), use(whenTrue, type), use(whenFalse, type), span),
      );
    }
    case "signbits": {
      const value = parseOperand(scanner);
      return ({ use, span }, to) => graph.SignBits(to, use(value), span);
    }
    case "widen": {
      const [widening, half] = [oneOf(scanner, wordsOf("Widening")), oneOf(scanner, wordsOf("Half"))];
      const value = parseOperand(scanner);
      return giving(({ use, span }, to, type) => graph.Widen(to, widening, half, type, use(value), span));
    }
    case "narrow": {
      const [low, high] = parseOperands(scanner, 2);
      return giving(({ use, span }, to, type) => graph.Narrow(to, type, use(low), use(high), span));
    }
    case "singles": {
      const value = parseOperand(scanner);
      return ({ use, span }, to) => graph.ToSingles(to, use(value), span);
    }
    case "reinterpret": {
      const value = parseOperand(scanner);
      return giving(({ use, span }, to, type) => graph.Reinterpret(to, type, use(value), span));
    }
    case undefined:
      return undefined;
  }
}

export function acceptVectorStore(scanner: Scanner): Build<graph.Instruction> | undefined {
  const place = acceptPlace(scanner, wordsOf("VectorType"));
  if (!place) return undefined;
  scanner.expect(":=");
  const value = parseOperand(scanner);
  return (site) => {
    const [type, address, offset] = place(site);
    return graph.VectorStore(type, address, offset, site.use(value, type), site.span);
  };
}

/** The operator, if it is one of those that the type has words for. */
export const operatorOf = <Word extends string>(
  words: readonly Word[],
  operator: string,
  type: graph.RegisterType,
  { span }: Site,
): Word => words.find((word) => word === operator) ?? refuse("type-mismatch", `an ${type} has no ${operator}`, span);

export function vectorInfix(
  site: Site,
  to: RegisterId,
  type: graph.VectorType,
  [left, operator, right]: readonly [Operand, string, Operand],
): graph.Instruction {
  const { use, span } = site;
  const shift = wordsOf("VectorShiftOperator").find((word) => word === operator);
  if (shift === undefined) {
    const known = operatorOf(wordsOf("VectorOperator"), operator, type, site);
    return graph.VectorBinary(to, known, type, use(left, type), use(right, type), span);
  }
  if (right.kind !== "numeral") refuse("type-mismatch", "a vector is shifted only by a number", right.span);
  return graph.VectorShift(to, shift, type, use(left, type), Number(integerOf(right, "i32")), span);
}
