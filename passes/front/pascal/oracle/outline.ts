/**
 * Follows the declarations of a module whose tokens are still being read. Each call goes on from the last whole
 * declaration, with the parser's own rules, and steps over statements.
 *
 * Malformed text is passed over: `parse` will say what is wrong with it, before it reaches any later condition.
 */

import {
  type Declaration,
  Identifier,
  type Switches,
  TypeSection,
  Variables,
} from "../../../../languages/generated/Syntax.ts";
import type { Token } from "../../../../languages/generated/Tokens.ts";
import { Refusal } from "../../../../languages/kit/diagnostics.ts";
import { ownerWith, parameterNames } from "../../../../languages/pascal/generics.ts";
import { skim, type Use } from "../lex/uses.ts";
import { Cursor } from "../parse/cursor.ts";
import { constant, label, typeDefinition } from "../parse/declarations.ts";
import { dottedName } from "../parse/modules.ts";
import { property } from "../parse/properties.ts";
import { atRoutine, hasBody, routineHeading } from "../parse/routines.ts";
import { variables } from "../parse/variables.ts";

export type Entry =
  | { readonly kind: "heading"; readonly name: string; readonly isUnit: boolean }
  | { readonly kind: "uses"; readonly uses: readonly Use[] }
  | { readonly kind: "implementation" }
  | { readonly kind: "declaration"; readonly node: Declaration }
  /** A routine, label or the like, of which a condition can ask only whether it is declared. */
  | { readonly kind: "name"; readonly name: string }
  /** A routine's scope. A method's also has the members of its type, and a generic routine is its own last owner. */
  | { readonly kind: "enter"; readonly owners: readonly string[]; readonly implicit: readonly Entry[] }
  | { readonly kind: "leave" };

const named = ({ name }: { readonly name: string }): Entry => ({ kind: "name", name });

const declared = (node: Declaration): Entry => ({ kind: "declaration", node });

/** A condition can only measure a variable, so its initial value and its place do not matter. */
function measurable(node: Declaration): Entry {
  if (node.kind === "Variables") return declared({ ...node, initial: null });
  const isVariable =
    node.kind === "TypedConstant" || node.kind === "AbsoluteVariable" || node.kind === "ExternalVariable";
  return declared(isVariable ? Variables([Identifier(node.name, node.span)], node.type, null, node.span) : node);
}

/** How to read one item of each section. */
const itemRules: Readonly<Record<string, ((input: Cursor) => Entry) | undefined>> = {
  const: (input) => measurable(constant(input)),
  resourcestring: (input) => measurable(constant(input)),
  type: (input) => declared(TypeSection([typeDefinition(input)], input.span)),
  var: (input) => measurable(variables(input)),
  threadvar: (input) => measurable(variables(input)),
  property: (input) => named(property(input)),
};

const opensBlock = new Set(["begin", "case", "try", "asm", "initialization", "finalization"]);

export const symbolOf = (token: Token): string =>
  token.kind === "Word" && (token.category === "symbol" || token.category === "keyword") ? token.text : "";

export class Outline {
  private readonly tokens: readonly Token[];
  private readonly switches: readonly Switches[];
  /** The first token that is not yet accounted for. */
  private position = 0;
  /** What an unfinished item cannot end without, so that a long one is not parsed again for each condition in it. */
  private awaited: { readonly symbol: string; readonly from: number } | null = null;
  private section = "";
  private inInterface = false;
  /** How many `end`s the statements that are being stepped over still need. */
  private openBlocks = 0;
  private entries: Entry[] = [];
  /** For each open routine, where its entries start, or null if they have been handed out. */
  private openRoutines: (number | null)[] = [];

  /** Both lists go on growing. */
  constructor(tokens: readonly Token[], switches: readonly Switches[]) {
    this.tokens = tokens;
    this.switches = switches;
  }

  /** What has been declared since the last call. A routine that has also ended since then leaves only its name. */
  catchUp(): Entry[] {
    while (this.position < this.tokens.length) {
      if (this.openBlocks > 0) this.skipStatementToken();
      else if (!this.readItem()) break;
    }
    this.openRoutines.fill(null);
    return this.entries.splice(0);
  }

  /** False while only a heading has been read. */
  get hasBegun(): boolean {
    return this.tokens.some(
      (token) => token.kind === "Word" && token.category === "keyword" && !["program", "unit"].includes(token.text),
    );
  }

  /** The start of a type definition whose end is yet to be read. */
  get unfinishedType(): readonly Token[] {
    return this.section === "type" ? this.tokens.slice(this.position) : [];
  }

  private skipStatementToken(): void {
    const symbol = symbolOf(this.tokens[this.position++]);
    if (opensBlock.has(symbol)) this.openBlocks++;
    else if (symbol === "end" && --this.openBlocks === 0) this.closeRoutine();
  }

  /** False if the tokens end before the item does. */
  private readItem(): boolean {
    if (this.awaited) {
      const { symbol, from } = this.awaited;
      const hasCome = this.tokens.slice(from).some((token) => symbolOf(token) === symbol);
      this.awaited = hasCome ? null : { symbol, from: this.tokens.length };
      if (!hasCome) return false;
    }
    let input: Cursor | undefined;
    try {
      input = new Cursor(this.tokens, this.switches, this.position);
      this.item(input);
      this.position = input.index;
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      let end = input?.index ?? this.position;
      while (end < this.tokens.length && symbolOf(this.tokens[end]) !== ";") end++;
      const isUnfinished = end >= this.tokens.length;
      if (isUnfinished) this.awaited = this.symbolAwaited();
      else this.position = end + 1;
      return !isUnfinished;
    }
  }

  private symbolAwaited(): Outline["awaited"] {
    const symbols = this.tokens.slice(this.position).map(symbolOf);
    // A routine's heading may end without a semicolon.
    if (symbols[0] !== "" || /^(procedure|function|constructor|destructor|operator)$/.test(symbols[1])) return null;
    const first = symbols[/^(bit)?packed$/.test(symbols[2]) ? 3 : 2];
    const hasMembers = /^(record|class|object|interface)$/.test(first) || (first === "type" && symbols.includes("for"));
    const isAmongMembers = hasMembers && symbols.lastIndexOf(";") > symbols.lastIndexOf("end");
    return { symbol: isAmongMembers ? "end" : ";", from: this.tokens.length };
  }

  /** It may be called again for the same tokens, if it has refused them. */
  private item(input: Cursor): void {
    const { symbol } = input;
    const rule = itemRules[this.section];
    if (rule && input.atName() && !input.atClass() && !atRoutine(input)) {
      this.entries.push(rule(input));
      return;
    }
    if (atRoutine(input)) this.routine(input);
    else if (symbol === "program" || symbol === "unit") this.heading(input);
    else if (symbol === "uses") this.uses(input);
    else if (input.accept("label")) {
      const labels = input.list(label);
      input.expect(";");
      this.entries.push(...labels.map(named));
    } else {
      if (opensBlock.has(symbol)) this.openBlocks = 1;
      if (symbol === "interface" || symbol === "implementation") this.inInterface = symbol === "interface";
      if (symbol === "implementation") this.entries.push({ kind: "implementation" });
      input.next();
    }
    if (symbol !== ";") this.section = symbol;
  }

  private heading(input: Cursor): void {
    const isUnit = input.next().text === "unit";
    const { name } = dottedName(input);
    while (!input.at(";") && input.token.category !== "end") input.next();
    input.expect(";");
    this.entries.push({ kind: "heading", name, isUnit });
  }

  private uses(input: Cursor): void {
    while (!input.at(";") && input.token.category !== "end") input.next();
    input.expect(";");
    this.entries.push({ kind: "uses", uses: skim(this.tokens.slice(this.position, input.index)).uses });
  }

  private routine(input: Cursor): void {
    const level = this.inInterface ? "interface" : "module";
    const hasResult = input.switches.modeSwitches.includes("result");
    const { heading: routine, generics } = routineHeading(input, level);
    const { owners, signature, span } = routine;
    if (owners.length === 0 && generics.length === 0) this.entries.push(named(routine));
    // More directives may follow, so the heading is read again with the next token. As in fpc, only its name counts yet.
    if (input.index >= this.tokens.length) input.expected("a directive or a body");
    if (!hasBody(routine, level)) return;

    const implicit: Entry[] = [];
    if (hasResult && signature.result)
      implicit.push(declared(Variables([Identifier("Result", span)], signature.result, null, span)));
    this.openRoutines.push(this.entries.length);
    this.entries.push({
      kind: "enter",
      owners: generics.length > 0 ? [...owners, ownerWith(routine.name, parameterNames(generics))] : owners,
      implicit,
    });
    for (const { names, type } of signature.parameters) {
      const hasSize = type !== null && type.kind !== "OpenArrayType" && type.kind !== "ConstArrayType";
      this.entries.push(...(hasSize ? [declared(Variables(names, type, null, span))] : names.map(named)));
    }
  }

  private closeRoutine(): void {
    const start = this.openRoutines.pop();
    if (start === null) this.entries.push({ kind: "leave" });
    else if (start !== undefined) this.entries.length = start;
  }
}
