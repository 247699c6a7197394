/**
 * Routines and data with nothing lost. The code reads as in a listing. After each routine come the constants that stand
 * inline in it, and its registers in the order of their numbers.
 */
import { printData } from "../../data/print.ts";
import type * as graph from "../../generated/AnyGraph.ts";
import type { RegisterId } from "../../kit/ids.ts";
import { type Line, line, plainText, render } from "../../kit/listing.ts";
import { filled } from "../../kit/text/layout.ts";
import { stringLiteral } from "../../kit/text/scanner.ts";
import type { SpanWriter } from "../../kit/text/spans.ts";
import { forEachOperand, resultOf } from "../operands.ts";
import { type InlineConstant, RoutinePrinter, type User } from "../print/routine-printer.ts";
import { keyOf } from "./routine-scope.ts";
import { distinguished, nameBehind, spellName } from "./spelling.ts";

const tableWidth = 100;

export function printDefinitions(definitions: readonly graph.Definition[], annotation: SpanWriter): string {
  /** The first line shows a node, and the others show its children. */
  const annotated = (lines: readonly Line[], span: number, outer: number): Line[] =>
    lines.map(({ indent, text }, index) => {
      const note = typeof text === "string" ? "" : annotation(text.span, index === 0 ? outer : span);
      return line(plainText(text) + note, indent);
    });

  const printed = definitions.map((definition) => {
    if (definition.kind === "Data") return render(annotated(printData(definition), definition.span, 0));
    const { span, blocks } = definition;
    const printer = new ExactPrinter(definition);
    return render([
      ...annotated(printer.heading(), span, 0),
      ...blocks.flatMap((block, number) => annotated(printer.block(number), block.span, span)),
      ...printer.constantLines().map(([text, own]) => line(text + annotation(own, span))),
      ...printer.registerLines().map((text) => line(text)),
    ]);
  });
  return printed.join("\n");
}

/** Of the constants that a listing shows inline, those to which the parser will give the same register. */
function recoverable(routine: graph.Routine, candidates: readonly InlineConstant[]): InlineConstant[] {
  const [offered, used, kept] = [new Set<string>(), new Set<RegisterId>(), new Set<graph.Instruction>()];
  for (const node of routine.blocks[0].body) {
    forEachOperand(node, (register) => used.add(register));
    if ((node.kind !== "Int" && node.kind !== "SymbolAddress") || routine.registerNames[node.to] !== "") continue;
    if (!offered.has(keyOf(node)) && !used.has(node.to)) kept.add(node);
    offered.add(keyOf(node));
  }
  return candidates.filter((constant) => kept.has(constant));
}

const trueName = (distinct: string, name: string, number: number): string =>
  nameBehind(distinct, number) === name ? "" : ` = ${stringLiteral(name)}`;

class ExactPrinter extends RoutinePrinter {
  constructor(routine: graph.Routine) {
    super(routine, (candidates) => recoverable(routine, candidates));
  }

  override heading(): Line[] {
    const [heading, ...lines] = super.heading();
    const { slots } = this.routine;
    const distinct = distinguished(slots.map(({ name }) => name));
    const slotLines = lines.map(({ indent, text }, slot) => {
      const { name, span } = slots[slot];
      return line({ span, parts: [text, trueName(distinct[slot], name, slot)] }, indent);
    });
    return [heading, ...slotLines];
  }

  /** Each with its index in the entry block, and its span. */
  constantLines(): [text: string, span: number][] {
    return this.routine.blocks[0].body.flatMap((node, index) =>
      this.inlined.has(resultOf(node))
        ? [[`constant ${index} ${this.declared(resultOf(node))} := ${this.operation(node)}`, node.span]]
        : [],
    );
  }

  /** A register that the code declares needs no type here, and nor does an i32. */
  registerLines(): string[] {
    const { blocks, parameters, registerNames, registerTypes } = this.routine;
    const declared = new Set([...parameters, ...blocks.flatMap(({ body }) => body.map(resultOf))]);
    const entries = this.distinctNames.map((distinct, register) => {
      const type = declared.has(register) || registerTypes[register] === "i32" ? "" : `: ${registerTypes[register]}`;
      return spellName(distinct) + type + trueName(distinct, registerNames[register], register);
    });
    return filled(entries, tableWidth).map((text) => `registers ${text}`);
  }

  /** Says more where a listing would leave the parser to guess. */
  protected override operand(register: RegisterId, user: User): string {
    const [constant, text] = [this.inlined.get(register), super.operand(register, user)];
    if (constant && user === "copy") return `copy ${text}`;
    return constant?.kind === "Int" && constant.type === "i64" && user === "untyped" ? `${text}:i64` : text;
  }
}
