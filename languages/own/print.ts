/**
 * Prints a program that has a plug-in's own forms. Most such forms read well as calls, so each is replaced by one and
 * the family's printer does the rest. If some form cannot be, the program is shown as an outline of its nodes.
 */
import * as graph from "../generated/AnyGraph.ts";
import * as tree from "../generated/AnyTree.ts";
import { escapeForDot } from "../graph/print/index.ts";
import { formsOf, type Grammar } from "../kit/define.ts";
import { fieldsOf, type ParsedField } from "../kit/fields.ts";
import { indented, type Listing, line, type Phrase, phrase } from "../kit/listing.ts";
import type { Node, Traversal } from "../kit/node.ts";
import type { Only, Printer } from "../printers.ts";
import { isNode } from "./traversal.ts";

/** What a field holds, as a list. The schema has vouched for the type. */
const itemsOf = <Item>(node: Node, { name }: ParsedField): Item[] => [Reflect.get(node, name) ?? []].flat();

/** A form's name, with the fields that are not shown as its parts. */
function heading(node: Node, fields: readonly string[]): string {
  const details = fields.map((name) => `${name}: ${JSON.stringify(Reflect.get(node, name))}`);
  return `${node.kind}${details.length > 0 ? `{${details.join(", ")}}` : ""}`;
}

/** A stand-in calls a symbol that any printer leaves as it is, and the text then gets the form's heading in its place. */
class Callees {
  private readonly headings: string[] = [];

  add(node: Node, fields: readonly ParsedField[]): string {
    const names = fields.map(({ name }) => name);
    return `own__form__${this.headings.push(heading(node, names)) - 1}`;
  }

  restore(text: string, escaped: (heading: string) => string = String): string {
    return text.replace(/(?:call )?own__form__(\d+)/g, (whole, index) => escaped(this.headings[index] ?? whole));
  }

  restoreIn(text: Phrase): Phrase {
    return typeof text === "string"
      ? this.restore(text)
      : phrase(text.span, ...text.parts.map((part) => this.restoreIn(part)));
  }
}

function asInstruction(node: Node, fields: readonly ParsedField[], callees: Callees): Node {
  const result = fields.find(({ of, many }) => of === "result" && !many);
  const operands = fields.filter(({ of }) => of === "operand");
  const others = fields.filter((field) => field !== result && !operands.includes(field));
  const [to = null] = result ? itemsOf<number>(node, result) : [];
  return graph.Call(
    to,
    callees.add(node, others),
    operands.flatMap((field) => itemsOf<number>(node, field)),
    node.span,
  );
}

function asExpression(node: Node, fields: readonly ParsedField[], callees: Callees): tree.Expr {
  const args = fields.flatMap((field): tree.Argument[] => {
    if (field.of === "Expr") return itemsOf<tree.Expr>(node, field).map((value) => tree.ByValue(value, value.span));
    return field.of === "Place" ? itemsOf<tree.Place>(node, field).map((place) => tree.ByRef(place, place.span)) : [];
  });
  const others = fields.filter(({ name, holds }) => holds !== "node" && name !== "type");
  return tree.Call(tree.Direct(callees.add(node, others), node.span), args, 0, node.span);
}

type StandIn = (node: Node, fields: readonly ParsedField[], callees: Callees) => Node;

const standIns: Readonly<Record<string, StandIn | undefined>> = {
  "Graph Instruction": asInstruction,
  "Tree Expr": asExpression,
  "Tree Stmt": (node, fields, callees) => tree.Evaluate(asExpression(node, fields, callees), node.span),
};

const fitsCall = ({ holds, of }: ParsedField): boolean => holds !== "node" || of === "Expr" || of === "Place";

function outline(node: Node, label: string, only: Only): Listing {
  const fields = Object.entries(node).filter(([name]) => name !== "kind" && name !== "span");
  const holdsNodes = ([, value]: [string, unknown]): boolean => [value].flat().some(isNode);
  const details = fields.filter((field) => !holdsNodes(field)).map(([name]) => name);
  const children = fields.filter(holdsNodes).flatMap(([name, value]) =>
    [value]
      .flat()
      .filter((child) => name !== "definitions" || only((child.routine ?? child).name))
      .flatMap((child) => outline(child, `${name}: `, only)),
  );
  return [line(phrase(node.span, label + heading(node, details))), ...indented(children)];
}

export function withOwnForms({ print, dot }: Printer, grammar: Grammar, { map }: Traversal): Printer {
  const inherited = formsOf(grammar.parent ?? grammar);
  const callees = new Callees();
  const rules = new Map<string, (node: Node) => Node>();
  for (const [kind, { sort, form }] of formsOf(grammar)) {
    if (inherited.has(kind)) continue;
    const [standIn, fields] = [standIns[`${grammar.family} ${sort}`], fieldsOf(form)];
    if (!standIn || !fields.every(fitsCall))
      return { print: (program, only) => outline(program, "", only ?? (() => true)) };
    rules.set(kind, (node) => standIn(node, fields, callees));
  }
  function replaced(original: Node): Node {
    const node = map[original.kind](original, replaced);
    return rules.get(node.kind)?.(node) ?? node;
  }
  return {
    print: (program, only) =>
      print(replaced(program), only).map(({ text, indent }) => line(callees.restoreIn(text), indent)),
    dot: dot && ((program, only) => callees.restore(dot(replaced(program), only), escapeForDot)),
  };
}
