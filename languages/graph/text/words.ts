/** The grammar's closed sets of words, as lists. */
import type * as graph from "../../generated/AnyGraph.ts";
import { formsOf } from "../../kit/define.ts";
import { choicesIn } from "../../kit/emit-forms.ts";
import { Ssa } from "../grammar.ts";

interface Choices {
  ValueType: graph.ValueType;
  CellType: graph.CellType;
  BinaryOperator: graph.BinaryOperator;
  UnaryOperator: graph.UnaryOperator;
  Conversion: graph.Conversion;
  Relation: graph.Relation;
  RegisterType: graph.RegisterType;
  VectorType: graph.VectorType;
  VectorOperator: graph.VectorOperator;
  VectorUnaryOperator: graph.VectorUnaryOperator;
  VectorShiftOperator: graph.VectorShiftOperator;
  Widening: graph.Widening;
  Half: graph.Half;
  Inlining: graph.Inlining;
}

const choices = choicesIn([...formsOf(Ssa).values()].map(({ form }) => form));

// The types were generated from these very lists.
export const wordsOf = <Name extends keyof Choices>(name: Name): readonly Choices[Name][] =>
  choices.get(name) as readonly Choices[Name][];
