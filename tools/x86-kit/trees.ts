/** Three-address code as trees: a result that is read once, further down its own block, becomes part of its reader. */
import type * as graph from "../../languages/generated/PhiFree.ts";
import { forEachOperand, resultOf, useCountsOf } from "../../languages/graph/operands.ts";
import { isInteger } from "../../languages/graph/values.ts";
import { none, type RegisterId } from "../../languages/kit/ids.ts";
import { hasEffect } from "../../passes/back/x86/select-instructions/usage.ts";

/** A value that is in a register already. */
interface Leaf {
  readonly kind: "Register";
  readonly to: RegisterId;
}

type Constant = graph.Int | graph.SymbolAddress | graph.SlotAddress;
type Operation = graph.Binary | graph.Unary | graph.Convert | graph.Load;

type Computation =
  | Constant
  | (Omit<graph.Binary, "left" | "right"> & { readonly left: Tree; readonly right: Tree })
  | (Omit<graph.Unary, "value"> & { readonly value: Tree })
  | (Omit<graph.Convert, "value"> & { readonly value: Tree })
  | (Omit<graph.Load, "address"> & { readonly address: Tree });

/** An integer: the graph's instruction, with trees for its operands. */
export type Tree = Leaf | Computation;

/** What a tile may cover. */
export type Root =
  | Computation
  | (Omit<graph.Store, "address" | "value"> & { readonly address: Tree; readonly value: Tree })
  | (Omit<graph.Branch, "left" | "right"> & { readonly left: Tree; readonly right: Tree });

export type Step = graph.Instruction | graph.Ending;

/** Small enough that a symbol's address or a slot's offset can still be added within 32 bits. */
const largestOffset = 2 ** 29;

const isConstant = (node: Step): node is Constant =>
  node.kind === "Int" || node.kind === "SymbolAddress" || node.kind === "SlotAddress";

const isOperation = (node: Step): node is Operation =>
  node.kind === "Binary" || node.kind === "Unary" || node.kind === "Convert" || node.kind === "Load";

export class Forest {
  /** The instructions that are computed where they are read, by their results. Every reader of a constant makes its own. */
  readonly inner = new Map<RegisterId, Constant | Operation>();
  private readonly trees = new Map<RegisterId, Tree>();
  private readonly types: readonly graph.RegisterType[];
  private readonly definitionCounts: number[];

  constructor({ blocks, parameters, registerTypes }: graph.Routine) {
    this.types = registerTypes;
    this.definitionCounts = registerTypes.map(() => 0);
    const results = blocks.flatMap(({ body }) => body.map(resultOf)).filter((result) => result !== none);
    for (const register of [...parameters, ...results]) this.definitionCounts[register]++;
    const useCounts = useCountsOf(blocks, registerTypes.length);
    for (const block of blocks) this.cut(block, useCounts);
  }

  isReassigned(register: RegisterId): boolean {
    return this.definitionCounts[register] > 1;
  }

  treeOf(register: RegisterId): Tree {
    const node = this.inner.get(register);
    const tree = this.trees.get(register) ?? (node ? this.computation(node) : { kind: "Register", to: register });
    this.trees.set(register, tree);
    return tree;
  }

  /** Nothing for a form that no tile covers. */
  rootOf(node: Step): Root | undefined {
    if (!this.suitsTiles(node)) return undefined;
    if (node.kind === "Store") return { ...node, address: this.treeOf(node.address), value: this.treeOf(node.value) };
    if (node.kind === "Branch") return { ...node, left: this.treeOf(node.left), right: this.treeOf(node.right) };
    return isConstant(node) || isOperation(node) ? this.computation(node) : undefined;
  }

  private computation(node: Constant | Operation): Computation {
    if (isConstant(node)) return node;
    if (node.kind === "Binary") return { ...node, left: this.treeOf(node.left), right: this.treeOf(node.right) };
    if (node.kind === "Load") return { ...node, address: this.treeOf(node.address) };
    return { ...node, value: this.treeOf(node.value) };
  }

  private suitsTiles(node: Step): boolean {
    const result = resultOf(node);
    let isOnIntegers = result === none || isInteger(this.types[result]);
    forEachOperand(node, (operand) => {
      isOnIntegers &&= isInteger(this.types[operand]);
    });
    return isOnIntegers && !("offset" in node && Math.abs(node.offset) > largestOffset);
  }

  /** An instruction can wait for its reader only while no memory and no register changes, and nothing else may fault. */
  private cut({ body, end }: graph.Block, useCounts: readonly number[]): void {
    const waiting = new Map<RegisterId, Operation>();
    const take = (operand: RegisterId): void => {
      const node = waiting.get(operand);
      if (node) this.inner.set(operand, node);
    };
    for (const node of body) {
      forEachOperand(node, take);
      if (hasEffect(node) || this.isReassigned(resultOf(node))) waiting.clear();
      else if (isConstant(node)) this.inner.set(node.to, node);
      else if (isOperation(node) && this.suitsTiles(node) && useCounts[node.to] === 1) waiting.set(node.to, node);
    }
    forEachOperand(end, take);
  }
}
