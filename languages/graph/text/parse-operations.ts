/** Reads one instruction or ending. */
import { parseRoutineSymbol } from "../../data/symbols.ts";
import * as graph from "../../generated/AnyGraph.ts";
import type { RegisterId } from "../../kit/ids.ts";
import type { Scanner } from "../../kit/text/scanner.ts";
import { cells } from "../values.ts";
import { isVector } from "../vectors.ts";
import {
  acceptPlace,
  type Build,
  type BuildValue,
  keyword,
  parseNameAt,
  parseOperand,
  type Site,
} from "./parse-operands.ts";
import { acceptVectorStore, acceptVectorValue, operatorOf, scalarIn, vectorInfix } from "./parse-vectors.ts";
import { constantOf, type Name, type Operand } from "./routine-scope.ts";
import { binaryOperators, relations, vectorOperators } from "./spelling.ts";
import { wordsOf } from "./words.ts";

const binaryOperator = /[-+*/]|[a-z]+\b/y;
const relation = /<>|[<>]=?(?:u(?![\w$.%]))?|=/y;
const isLiteral = /^(-?Infinity|NaN|-?\d+(\.\d+)?(e[+-]?\d+)?)$/;

function acceptSpelt<Word extends string>(
  scanner: Scanner,
  words: readonly Word[],
  spellings: Readonly<Record<Word, string>>,
  pattern: RegExp,
): Word | undefined {
  const spelt = scanner.acceptOneOf(Object.values<string>(spellings), pattern);
  return words.find((word) => spellings[word] === spelt);
}

type Comparison<Type> = [graph.Relation, Type, RegisterId, RegisterId];

function parseRelation(scanner: Scanner, left: Operand): Build<Comparison<graph.RegisterType>> {
  const found =
    acceptSpelt(scanner, wordsOf("Relation"), relations, relation) ??
    scanner.expected(`a relation (${Object.values(relations).join(" ")})`);
  const right = parseOperand(scanner);
  return ({ scope, use }) => {
    const type = scope.typeOf(left, right);
    return [found, type, use(left, type), use(right, type)];
  };
}

function parseComparison(scanner: Scanner): Build<Comparison<graph.ValueType>> {
  const comparison = parseRelation(scanner, parseOperand(scanner));
  return (site) => {
    const [found, type, left, right] = comparison(site);
    return [found, scalarIn(type, site), left, right];
  };
}

function parseCall(scanner: Scanner): (site: Site, to: RegisterId | null) => graph.Instruction {
  const callee = scanner.accept("[") ? parseOperand(scanner) : parseRoutineSymbol(scanner);
  if (typeof callee !== "string") scanner.expect("]");
  scanner.expect("(");
  const args = scanner.listUntil(")", () => parseOperand(scanner));
  return ({ scope: { surroundings }, use, span }, to) => {
    const types = typeof callee === "string" ? surroundings.parameterTypes(callee) : undefined;
    const passed = (): RegisterId[] => args.map((argument, index) => use(argument, types?.[index]));
    if (typeof callee === "string") return graph.Call(to, callee, passed(), span);
    return graph.CallIndirect(to, use(callee, surroundings.address), passed(), span);
  };
}

function parsePhi(scanner: Scanner): BuildValue {
  scanner.expect("(");
  const choices = scanner.listUntil(")", () => {
    const source = parseNameAt(scanner, "a block");
    scanner.expect(":");
    return { source, value: parseOperand(scanner) };
  });
  return ({ scope, use, span }, to, type) => {
    const sources = choices.map(({ source }) => scope.block(source));
    const values = choices.map(({ value }) => use(value, type));
    return graph.Phi(to, sources, values, span);
  };
}

function parseSelect(scanner: Scanner): BuildValue {
  const comparison = parseComparison(scanner);
  scanner.expect(/then\b/y, "`then`");
  const whenTrue = parseOperand(scanner);
  scanner.expect(/else\b/y, "`else`");
  const whenFalse = parseOperand(scanner);
  return (site, to, type) =>
    graph.Select(to, ...comparison(site), site.use(whenTrue, type), site.use(whenFalse, type), site.span);
}

/** The type of a number that is converted. */
function convertedType(conversion: graph.Conversion, result: graph.RegisterType): graph.ValueType {
  const types: Record<graph.Conversion, graph.ValueType> = {
    ...{ sext8: "i32", zext8: "i32", sext16: "i32", zext16: "i32", sext32: "i32", zext32: "i32" },
    ...{ wrap: "i64", itof: "i64", trunc: "f64", round: "f64" },
    promote: result === "f80" ? "f64" : "f32",
    demote: result === "f64" ? "f80" : "f64",
    bits: result === "i32" ? "f32" : "f64",
    frombits: result === "f32" ? "i32" : "i64",
  };
  return types[conversion];
}

function acceptPrefixed(scanner: Scanner): BuildValue | undefined {
  const operator = scanner.acceptOneOf(wordsOf("UnaryOperator"), keyword);
  if (operator) {
    const value = parseOperand(scanner);
    return (site, to, type) => {
      const [from, { span }] = [site.use(value, type), site];
      if (!isVector(type)) return graph.Unary(to, operator, type, from, span);
      return graph.VectorUnary(to, operatorOf(wordsOf("VectorUnaryOperator"), operator, type, site), type, from, span);
    };
  }
  const conversion = scanner.acceptOneOf(wordsOf("Conversion"), keyword);
  if (conversion) {
    const value = parseOperand(scanner);
    return (site, to, type) =>
      graph.Convert(to, conversion, scalarIn(type, site), site.use(value, convertedType(conversion, type)), site.span);
  }
  switch (scanner.acceptOneOf(["call", "phi", "if", "slot", "thread", "copy", "real"], keyword)) {
    case "call":
      return parseCall(scanner);
    case "phi":
      return parsePhi(scanner);
    case "if":
      return parseSelect(scanner);
    case "slot": {
      const slot = parseNameAt(scanner, "a slot");
      return ({ scope, span }, to) => graph.SlotAddress(to, scope.slot(slot), span);
    }
    case "thread":
      scanner.expect(/block\b/y, "`block`");
      return ({ span }, to) => graph.ThreadAddress(to, span);
    case "copy": {
      const from = parseOperand(scanner);
      return ({ use, span }, to, type) => graph.Copy(to, use(from, type), span);
    }
    case "real": {
      const written = scanner.span;
      const digits = scanner.acceptString() ?? scanner.expected("digits in double quotes");
      if (!isLiteral.test(digits)) scanner.fail("these are not the digits of a real", written);
      return (site, to, type) => graph.Real(to, scalarIn(type, site), digits, site.span);
    }
    case undefined:
      return undefined;
  }
}

/** What follows `:=`. */
export function parseValue(scanner: Scanner): BuildValue {
  const cell = acceptPlace(scanner, wordsOf("CellType"));
  if (cell) return (site, to) => graph.Load(to, ...cell(site), site.span);
  const prefixed = acceptPrefixed(scanner) ?? acceptVectorValue(scanner);
  if (prefixed) return prefixed;
  const left = parseOperand(scanner);
  if (scanner.sees(relation)) {
    const comparison = parseRelation(scanner, left);
    return (site, to) => {
      const [found, type, ...operands] = comparison(site);
      if (isVector(type)) return graph.VectorCompare(to, found, type, ...operands, site.span);
      return graph.Compare(to, found, type, ...operands, site.span);
    };
  }
  const operator =
    acceptSpelt(scanner, wordsOf("BinaryOperator"), binaryOperators, binaryOperator) ??
    acceptSpelt(scanner, wordsOf("VectorOperator"), vectorOperators, binaryOperator);
  if (operator) {
    const right = parseOperand(scanner);
    return (site, to, type) => {
      if (isVector(type)) return vectorInfix(site, to, type, [left, operator, right]);
      const known = operatorOf(wordsOf("BinaryOperator"), operator, type, site);
      return graph.Binary(to, known, type, site.use(left, type), site.use(right, type), site.span);
    };
  }
  if (scanner.sees(/[^!\r\n]/y)) scanner.expected("an operator, or the end of the line");
  return ({ use, span }, to, type) =>
    left.kind === "name" ? graph.Copy(to, use(left, type), span) : constantOf(left, to, type, span);
}

/** A store, or a call that gives nothing. */
export function acceptEffect(scanner: Scanner): Build<graph.Instruction> | undefined {
  if (scanner.accept(/call\b/y)) {
    const call = parseCall(scanner);
    return (site) => call(site, null);
  }
  const target = acceptPlace(scanner, wordsOf("CellType"));
  if (!target) return acceptVectorStore(scanner);
  scanner.expect(":=");
  const value = parseOperand(scanner);
  return (site) => {
    const [cell, address, offset] = target(site);
    return graph.Store(cell, address, offset, site.use(value, cells[cell].type), site.span);
  };
}

export function acceptEnding(scanner: Scanner): Build<graph.Ending> | undefined {
  const target = (after: RegExp, what: string): Name => {
    scanner.expect(after, what);
    return parseNameAt(scanner, "a block");
  };
  switch (scanner.acceptOneOf(["goto", "if", "switch", "return", "unreachable"])) {
    case "goto": {
      const block = parseNameAt(scanner, "a block");
      return ({ scope, span }) => graph.Jump(scope.block(block), span);
    }
    case "if": {
      const comparison = parseComparison(scanner);
      const [whenTrue, whenFalse] = [target(/goto\b/y, "`goto`"), target(/else\b/y, "`else`")];
      return (site) =>
        graph.Branch(...comparison(site), site.scope.block(whenTrue), site.scope.block(whenFalse), site.span);
    }
    case "switch": {
      const [index, targets] = [parseOperand(scanner), [target(/goto\b/y, "`goto`")]];
      while (scanner.accept(",")) targets.push(parseNameAt(scanner, "a block"));
      return ({ scope, use, span }) => {
        const blocks = targets.map((block) => scope.block(block));
        return graph.Switch(use(index, "i32"), blocks, span);
      };
    }
    case "return": {
      const value = scanner.sees(/[^!\r\n]/y) ? parseOperand(scanner) : null;
      return ({ use, routineResult, span }) => graph.Return(value && use(value, routineResult ?? undefined), span);
    }
    case "unreachable":
      return ({ span }) => graph.Unreachable(span);
    case undefined:
      return undefined;
  }
}
