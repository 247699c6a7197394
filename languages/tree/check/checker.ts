/** The walk over a program, and the vocabulary in which the type rules are written. */

import { isInRange } from "../../data/check/numbers.ts";
import { builtin } from "../../facts/builtin-types.ts";
import type * as tree from "../../generated/AnyTree.ts";
import { forEachChild } from "../../generated/AnyTree.ts";
import type { TypeId } from "../../kit/ids.ts";
import type { Context, Setting } from "../../kit/invariant.ts";
import { Precedents } from "../../kit/precedents.ts";
import { reject } from "../../kit/rejection.ts";
import type { Tree } from "./never.ts";
import { type Expectation, fits, type Representation, Representations } from "./representation.ts";
import type { RoutineScope } from "./routine-scope.ts";
import { isAlike, Symbols } from "./symbols.ts";

/** The entries of the table of types have rules of their own. */
type Form = Exclude<tree.Node, tree.Type | tree.EnumMember | tree.RecordField | tree.Program>;
type OfKind<Kind> = Extract<Form, { kind: Kind }>;

/** A plain rule runs once the node's children are checked. A `topDown` rule checks them itself, in a scope that it sets up. */
type Rule<N> = ((node: N, checker: Checker) => void) | { topDown(node: N, checker: Checker): void };

export type Rules = { readonly [Kind in Form["kind"]]: Rule<OfKind<Kind>> };

/** The rules of one topic. */
export type SomeRules = Partial<Rules>;

/** For a form that asks nothing of its children, or whose parent's rule says what it must be. */
export const nothingToCheck = (): void => {};

export type TypedNode = Extract<Form, { type: TypeId }>;

const precedents = new Precedents(isAlike);

export class Checker {
  readonly types: Representations;
  readonly symbols: Symbols;
  readonly setting: Setting;
  /** False once `AddressOf` has been lowered. */
  readonly takesAddresses: boolean;
  readonly wordSize: number;
  /** Null outside any routine. */
  innermost: RoutineScope | null = null;
  private readonly rules: ReadonlyMap<string, Rule<never>>;
  private node: tree.Node;

  constructor(rules: Checker["rules"], program: tree.Program, forms: ReadonlySet<string>, context: Context<Tree>) {
    const countsReferences = forms.has("Assign");
    this.rules = rules;
    this.node = program;
    this.takesAddresses = forms.has("AddressOf");
    this.setting = context.setting;
    this.wordSize = program.types[builtin.Pointer].size;
    this.types = Representations.of(program.types, countsReferences);
    this.symbols = new Symbols(program, this.types, countsReferences, context);
  }

  /** Unless it has passed at an earlier stage, with the same types and with symbols that meant the same. */
  checkDefinition(definition: tree.Definition): void {
    const { symbols, setting } = this;
    const premises = [this.types, this.takesAddresses, setting.options.target, setting.isRuntime];
    const check = (lookUp: Symbols["lookUp"]): void => {
      symbols.lookUp = lookUp;
      this.check(definition);
    };
    precedents.check(definition, premises, check, symbols.find);
  }

  readonly check = (node: tree.Node): void => {
    // `Rules` pairs each kind with a rule for its nodes, which a lookup by name cannot show to tsc.
    const rule = this.rules.get(node.kind) as Rule<tree.Node>;
    const outer = this.node;
    this.node = node;
    if (typeof rule === "function") {
      forEachChild(node, this.check);
      rule(node, this);
    } else rule.topDown(node, this);
    this.node = outer;
  };

  get scope(): RoutineScope {
    return this.innermost ?? this.reject("is outside any routine");
  }

  /** Rejects the node whose rule is running. The message goes on from the name of its form. */
  reject(message: string): never {
    return reject(this.node, `${this.node.kind} ${message}`);
  }

  mismatch(role: string, found: Representation, expected: string): never {
    return reject(this.node, `the ${role} of ${this.node.kind} is ${nameOf(found)}, but ${expected} is expected`);
  }

  of({ type }: { readonly type: TypeId }): Representation {
    return this.types.at(type);
  }

  expect(role: string, part: TypedNode, expectation: Expectation): void {
    if (!expectation.accepts(this.of(part))) this.mismatch(role, this.of(part), expectation.description);
  }

  expectKind<Kind extends tree.Type["kind"]>(
    role: string,
    part: TypedNode,
    ...kinds: Kind[]
  ): Extract<tree.Type, { kind: Kind }> {
    const { type } = this.of(part);
    return hasKind(type, kinds) ? type : this.mismatch(role, this.of(part), `a type of the form ${kinds.join(" or ")}`);
  }

  expectAlike(role: string, part: TypedNode, wanted: Representation): void {
    if (this.of(part).key !== wanted.key) this.mismatch(role, this.of(part), nameOf(wanted));
  }

  expectFit(role: string, value: TypedNode, wanted: Representation): void {
    if (!this.fits(value, wanted)) this.mismatch(role, this.of(value), nameOf(wanted));
  }

  /** A literal of up to 32 bits also fits any such type that can hold its value. */
  fits(value: TypedNode, wanted: Representation): boolean {
    const [found, { scalar }] = [this.of(value), wanted];
    if (fits(found, wanted)) return true;
    const areNarrow = scalar?.real === false && scalar.bits <= 32 && found.type.size <= 4;
    return value.kind === "Int" && areNarrow && isInRange(value.value, scalar.bits, scalar.signed);
  }
}

const hasKind = <Kind extends tree.Type["kind"]>(
  type: tree.Type,
  kinds: readonly Kind[],
): type is Extract<tree.Type, { kind: Kind }> => kinds.some((kind) => kind === type.kind);

export const nameOf = ({ type }: Representation): string => type.name || type.kind;
