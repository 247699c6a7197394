/** Reads a routine: its heading, its slots, its blocks, and the lines that `show --text` adds. */
import { parseExtent } from "../../data/parse.ts";
import { parseRoutineSymbol } from "../../data/symbols.ts";
import * as graph from "../../generated/AnyGraph.ts";
import { refuse } from "../../kit/diagnostics.ts";
import type { Scanner } from "../../kit/text/scanner.ts";
import type { SpanReader } from "../../kit/text/spans.ts";
import { parseRegisterType, parseType } from "./numbers.ts";
import { type Build, parseNameAt } from "./parse-operands.ts";
import { acceptEffect, acceptEnding, parseValue } from "./parse-operations.ts";
import { type Declarations, type Name, RoutineScope, type Surroundings } from "./routine-scope.ts";
import { bareName, directives, parseName, parseTrueName, spellName } from "./spelling.ts";
import { wordsOf } from "./words.ts";

const name = String.raw`(?:${bareName.source}|"(?:[^"\\\r\n]|\\.){0,4096}")[ \t]*`;
const assignment = new RegExp(String.raw`${name}(?::[ \t]*\w+[ \t]*)?:=`, "y");
const label = new RegExp(String.raw`${name}:(?!=|[ \t]*\w+[ \t]*:=)`, "y");
const definitionStart = /(?:routine|data)[ \t]+[^\s:]/y;

interface Pending<Node> {
  readonly build: Build<Node>;
  readonly span: number;
}

interface BlockText {
  readonly label: Name;
  readonly span: number;
  readonly body: Pending<graph.Instruction>[];
  readonly end: Pending<graph.Ending>;
}

export class RoutineParser {
  readonly name: string;
  readonly parameterTypes: graph.RegisterType[] = [];
  private readonly scanner: Scanner;
  private readonly spans: SpanReader;
  private readonly declared: Declarations = { registers: new Map(), table: [], slots: new Map(), blocks: new Map() };
  private readonly timesSet = new Map<string, number>();
  private readonly parameters: readonly Name[];
  private readonly result: graph.ValueType | null;
  private readonly inlining: graph.Inlining;
  private readonly span: number;
  private readonly slots: graph.Slot[] = [];
  private readonly blocks: BlockText[] = [];

  constructor(scanner: Scanner, spans: SpanReader) {
    this.scanner = scanner;
    this.spans = spans;
    const written = scanner.span;
    scanner.expect("routine");
    this.name = parseRoutineSymbol(scanner);
    scanner.expect("(");
    this.parameters = scanner.listUntil(")", () => this.parameter());
    this.result = scanner.accept(":") ? parseType(scanner) : null;
    const directive = scanner.acceptOneOf(Object.values(directives));
    this.inlining = wordsOf("Inlining").find((word) => directives[word] === directive) ?? "allowed";
    this.span = this.endLine(written, 0);

    while (scanner.sees(/slot[ \t]+[^\s:]/y)) this.slot();
    do this.blocks.push(this.block());
    while (scanner.sees(label));
    this.constants();
    while (scanner.accept(/registers\b/y)) this.registers();
  }

  /** Called when the whole file has been read, since a constant argument takes its type from the callee. */
  build(surroundings: Surroundings): graph.Routine {
    const texts = this.blocksInOrder();
    const scope = new RoutineScope(this.declared, surroundings);
    const isSetOnce = (register: number): boolean =>
      this.timesSet.get(this.declared.table[register]?.distinct ?? `%${register}`) === 1;
    const built = <Node>({ build, span }: Pending<Node>): Node =>
      build({ scope, span, routineResult: this.result, use: (operand, type) => scope.operand(operand, type, span) });

    const blocks = texts.map(({ body, end, span }, block) => {
      const instructions = body.map((pending) => {
        const node = built(pending);
        const isConstant = node.kind === "Int" || node.kind === "SymbolAddress";
        if (block === 0 && isConstant && scope.registerNames[node.to] === "" && isSetOnce(node.to)) scope.offer(node);
        return node;
      });
      return graph.Block(instructions, built(end), span);
    });
    blocks[0] = { ...blocks[0], body: [...scope.addedConstants, ...blocks[0].body] };

    const parameters = this.parameters.map((parameter) => scope.register(parameter));
    // Numbers that the text skips are registers that nothing uses.
    const types = Array.from(scope.registerTypes, (type) => type ?? "i32");
    const names = Array.from(scope.registerNames, (name) => name ?? "");
    return graph.Routine(
      this.name,
      this.inlining,
      parameters,
      this.result,
      types,
      names,
      this.slots,
      blocks,
      this.span,
    );
  }

  private entry(): BlockText {
    return this.blocks.find(({ label }) => label.name === "b0") ?? this.blocks[0];
  }

  /** Blocks keep their numbers as far as those have no gaps. */
  private blocksInOrder(): BlockText[] {
    const entry = this.entry();
    const others = this.blocks.filter((block) => block !== entry);
    const numberOf = ({ label }: BlockText): number => Number(label.name.slice(1));
    if (others.every(({ label }) => /^b\d+$/.test(label.name))) others.sort((a, b) => numberOf(a) - numberOf(b));
    const ordered = [entry, ...others];
    for (const [number, { label }] of ordered.entries()) {
      if (this.declared.blocks.has(label.name)) declaredTwice("block", label);
      this.declared.blocks.set(label.name, number);
    }
    return ordered;
  }

  private parameter(): Name {
    const parameter = parseNameAt(this.scanner, "a parameter");
    if (this.declared.registers.has(parameter.name)) declaredTwice("parameter", parameter);
    this.scanner.expect(":", "`:` and a type");
    this.parameterTypes.push(this.declare(parameter));
    this.timesSet.set(parameter.name, 1);
    return parameter;
  }

  private declare({ name, span }: Name): graph.RegisterType {
    const [type, earlier] = [parseRegisterType(this.scanner), this.declared.registers.get(name)];
    if (earlier !== undefined && earlier !== type)
      refuse("type-mismatch", `${spellName(name)} is already an ${earlier}`, span);
    this.declared.registers.set(name, type);
    return type;
  }

  private slot(): void {
    const { scanner, slots } = this;
    const written = scanner.span;
    scanner.expect("slot");
    const slot = parseNameAt(scanner, "a slot's name");
    if (this.declared.slots.has(slot.name)) declaredTwice("slot", slot);
    this.declared.slots.set(slot.name, slots.length);
    scanner.expect(":");
    const { size, align } = parseExtent(scanner);
    const name = parseTrueName(scanner, slot.name, slots.length);
    slots.push(graph.Slot(name, size, align, this.endLine(written, this.span)));
  }

  private block(): BlockText {
    const { scanner } = this;
    if (!scanner.sees(label)) scanner.expected("a block's label, such as `b0:`");
    const name = parseNameAt(scanner, "a label");
    scanner.expect(":");
    const span = this.spans(scanner, name.span, this.span);
    scanner.skipLineBreaks();
    const body: Pending<graph.Instruction>[] = [];
    for (;;) {
      const written = scanner.span;
      if (scanner.isAtEnd || scanner.sees(label) || scanner.sees(definitionStart))
        scanner.fail(`${spellName(name.name)} must end with goto, if, switch, return or unreachable`, name.span);
      const build = scanner.sees(assignment) ? this.assignment() : acceptEffect(scanner);
      if (build) {
        body.push({ build, span: this.endLine(written, span) });
        continue;
      }
      const end = acceptEnding(scanner) ?? scanner.expected("an instruction, such as `x: i32 := a + b`");
      return { label: name, span, body, end: { build: end, span: this.endLine(written, span) } };
    }
  }

  private assignment(): Build<graph.Instruction> {
    const target = parseNameAt(this.scanner, "a register");
    if (this.scanner.accept(/:(?!=)/y)) this.declare(target);
    this.timesSet.set(target.name, (this.timesSet.get(target.name) ?? 0) + 1);
    this.scanner.expect(":=");
    const value = parseValue(this.scanner);
    return (site) => {
      const to = site.scope.register(target);
      return value(site, to, site.scope.registerTypes[to]);
    };
  }

  /** Puts the constants that stand inline back in the entry block, each at its index. */
  private constants(): void {
    const { scanner } = this;
    const entry = this.entry();
    const lines = entry.body.splice(0);
    let next = 0;
    const takeLinesUpTo = (index: number): void => {
      while (entry.body.length < index && next < lines.length) entry.body.push(lines[next++]);
    };
    for (let written = scanner.span; scanner.accept(/constant\b/y); written = scanner.span) {
      takeLinesUpTo(scanner.expectInteger("its index in the entry block"));
      entry.body.push({ build: this.assignment(), span: this.endLine(written, this.span) });
    }
    takeLinesUpTo(Infinity);
  }

  private registers(): void {
    const { scanner } = this;
    const { table } = this.declared;
    do {
      const distinct = parseName(scanner, "a register");
      const type = scanner.accept(":") ? parseRegisterType(scanner) : "i32";
      table.push({ distinct, type, name: parseTrueName(scanner, distinct, table.length) });
    } while (scanner.accept(","));
    scanner.endLine();
  }

  /** Gives the span of what the line holds. */
  private endLine(written: number, outer: number): number {
    const span = this.spans(this.scanner, written, outer);
    this.scanner.endLine();
    return span;
  }
}

const declaredTwice = (what: string, { name, span }: Name): never =>
  refuse("duplicate-name", `there is already a ${what} ${spellName(name)}`, span);
