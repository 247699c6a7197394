/** Builds a routine's `Flow`. Only the forms that choose, jump, read or write are named; any other just runs its operands. */
import type { Types } from "../../../languages/facts/representation.ts";
import * as tree from "../../../languages/generated/Typed.ts";
import { walkersFor } from "../../../languages/kit/node.ts";
import { type KindsThatDeclare, mayItself } from "../../../languages/tree/effects.ts";
import { isPlace } from "../../../languages/tree/sorts.ts";
import * as control from "./control.ts";
import { type Block, type Comparison, type Flow, someCall } from "./flow.ts";
import { type Part, Parts, type VariableKey } from "./parts.ts";
import { BlockWriter, newBlock } from "./writer.ts";

const { forEachChild } = walkersFor<tree.Node>(tree.Typed.traversal);

/** Besides calls, these raise the exceptions that programs expect. Nil pointers and lack of memory are left aside. */
const checks = new Set(["Divide", "Overflowing", "RealFunction", "Narrow", "Bounded"]);

export function flowOf(routine: tree.Routine, types: Types): Flow {
  const out = new FlowBuilder(routine, types);
  const exit = newBlock();
  out.begin(newBlock());
  out.within({ exit }, routine.body);
  out.fallInto(exit);
  const { blocks, statements, parts, addressed, comparisons, hasLanding } = out;
  return {
    routine,
    blocks,
    statements,
    result: routine.result && parts.of(routine.result),
    addressed,
    comparisons,
    hasLanding,
  };
}

type Forms = { [Form in tree.Node as Form["kind"]]: Form };
type Rules = { readonly [Kind in keyof Forms]?: (out: FlowBuilder, node: Forms[Kind]) => void };

/** tsc asks for a rule for each new form that jumps or has a body. */
type Controlling = (KindsThatDeclare<"jump"> & keyof Forms) | Extract<tree.Stmt, { body: unknown }>["kind"];

const nothing = (): void => {};

const rules: Rules & Required<Pick<Rules, Controlling>> = {
  // These are so common that they take a short cut.
  Int: nothing,
  Local: nothing,
  Global: nothing,
  Convert: (out, { value }) => out.visit(value),
  Binary: (out, node) => forEachChild(node, out.find),

  OpenHigh: nothing,
  Load: (out, { place, span }) => out.read(place, span),
  ThroughMethod: (out, { method, span }) => out.read(method, span),
  ThroughClosure: (out, { closure, span }) => out.read(closure, span),
  LoadBits(out, { bits, span }) {
    forEachChild(bits, out.find);
    out.addRead(out.parts.within(bits.kind === "BitField" ? bits.record : bits.array), span);
  },
  AddressOf: (out, { place }) => out.addressed.add(out.handOver(place)),
  Assign(out, { value, target }) {
    out.visit(value);
    out.write(target, value);
  },
  Include(out, { element, target }) {
    out.visit(element);
    out.addRead(out.parts.of(target), target.span);
    out.write(target, tree.Load(target, target.type));
  },
  Read(out, { file, targets }) {
    out.handOver(file);
    out.mayRaise();
    for (const target of targets) out.write(target);
  },
  With(out, { local, place, body }) {
    out.visit(place);
    out.parts.aliases.set(local, out.parts.of(place));
    out.statement(body);
  },

  Block(out, { body }) {
    for (const [at, each] of body.entries()) out.statement(each, at > 0 ? body[at - 1] : null);
  },
  Attempt: (out, { body }) => out.statement(body),
  If: (out, { condition, whenTrue, whenFalse }) => control.choice(out, condition, whenTrue, whenFalse),
  AndThen: (out, node) => control.choice(out, node, null, null),
  OrElse: (out, node) => control.choice(out, node, null, null),
  Case: control.selection,
  While: control.whileLoop,
  Repeat: control.repeatLoop,
  For: control.countingLoop,
  ForIn(out, node) {
    out.visit(node.collection);
    control.loopOverItems(out, node, out.mayBeEmpty(node.collection));
  },
  Enumerate(out, node) {
    out.visit(node.start);
    out.visit(node.moveNext);
    control.loopOverItems(out, node, true);
  },
  TryExcept: control.tryExcept,
  TryFinally: control.tryFinally,

  Break: (out) => out.jumpTo(out.targets.break),
  Continue: (out) => out.jumpTo(out.targets.continue),
  Exit: (out) => out.jumpTo(out.targets.exit),
  Fail: (out) => out.jumpTo(out.targets.exit),
  Goto: (out, { label }) => out.jumpTo(out.labels[label]),
  Label: (out, { label }) => out.fallInto(out.labels[label]),
  OuterGoto: (out) => out.jumpTo(out.targets.raise),
  Raise(out, { exception }) {
    if (exception) out.visit(exception);
    out.jumpTo(out.targets.raise);
  },
  Landing(out, { labels, body }) {
    out.hasLanding = true;
    for (const label of labels) out.linkTo(out.labels[label]);
    out.fallInto(newBlock());
    out.statement(body);
  },
};

class FlowBuilder extends BlockWriter {
  readonly parts: Parts;
  readonly addressed = new Set<VariableKey | undefined>();
  readonly comparisons: Comparison[] = [];
  hasLanding = false;
  private readonly types: Types;
  readonly labels: readonly Block[];

  constructor({ labels }: tree.Routine, types: Types) {
    super();
    this.types = types;
    this.parts = new Parts(types);
    this.labels = labels.map(() => newBlock());
  }

  visit<Kind extends keyof Forms>(node: Forms[Kind] & { kind: Kind }): void {
    const rule: Rules[Kind] = rules[node.kind];
    if (rule) rule(this, node);
    else this.operation(node);
  }

  write(place: tree.Place, value: tree.Expr | null = null): void {
    this.visit(place);
    this.add({ kind: "write", place, part: this.parts.of(place), value });
  }

  read(place: tree.Place, span: number): void {
    this.visit(place);
    this.addRead(this.parts.of(place), span);
  }

  addRead(part: Part | null, span: number): void {
    if (part) this.add({ kind: "read", part, span });
  }

  /** Whoever is handed the place of one field or element may fill the whole variable, as FillChar can. */
  handOver(place: tree.Place): VariableKey | undefined {
    this.visit(place);
    const part = this.parts.of(place);
    this.add({ kind: "write", place, part: part && this.parts.whole(part.root), value: null });
    return part?.variable;
  }

  readonly find = (node: tree.Node): void => this.visit(node);

  private readonly operand = (node: tree.Node): unknown => (isPlace(node) ? this.handOver(node) : this.visit(node));

  private operation(node: tree.Node): void {
    if ("relation" in node && node.kind !== "VariantCompare") this.comparisons.push(node);
    if ("args" in node) {
      // The callee cannot set a variable until all the values are computed.
      forEachChild(node, (child) => child.kind === "ByValue" && this.visit(child));
      forEachChild(node, (child) => child.kind !== "ByValue" && this.visit(child));
    } else forEachChild(node, isPlace(node) ? this.find : this.operand);
    if (this.targets.raise && (mayItself(node, "call") || checks.has(node.kind))) this.mayRaise();
    if (node.kind === "Call" && (node.callee.kind === "Direct" || node.callee.kind === "Nested"))
      this.add({ kind: "call", symbol: node.callee.name, span: node.span });
    else if ("args" in node || "indices" in node) this.add(someCall);
  }

  mayRaise(): void {
    this.linkTo(this.targets.raise);
    this.fallInto(newBlock());
  }

  mayBeEmpty(collection: tree.Expr): boolean {
    if (collection.kind === "SetValue") return collection.members.length === 0;
    return "text" in collection ? collection.text === "" : this.types[collection.type].kind !== "ArrayType";
  }
}
