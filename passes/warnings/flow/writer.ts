/** Lays blocks down one after another, as a code generator does. */
import type * as tree from "../../../languages/generated/Typed.ts";
import type { Assumption, Block, Statement, Step } from "./flow.ts";

export const newBlock = (steps: Step[] = []): Block => ({ index: -1, steps, successors: [] });

/** The ways to leave a statement early. */
export const jumps = ["break", "continue", "exit", "raise"] as const;

/** Where each leads. Null is out of the routine, without returning. */
export type Targets = Readonly<Record<(typeof jumps)[number], Block | null>>;

export abstract class BlockWriter {
  readonly blocks: Block[] = [];
  readonly statements: Statement[] = [];
  current = newBlock();
  targets: Targets = { break: null, continue: null, exit: null, raise: null };

  /** Adds the steps of a node. Of a place, those are only the steps that find it. */
  abstract visit(node: tree.Node): void;

  abstract write(place: tree.Place, value?: tree.Expr): void;

  add(step: Step): void {
    this.current.steps.push(step);
  }

  statement(node: tree.Stmt | null, previous: tree.Stmt | null = null): void {
    if (!node) return;
    const step: Statement = { kind: "statement", node, previous };
    this.statements.push(step);
    this.add(step);
    this.visit(node);
  }

  within(targets: Partial<Targets>, body: tree.Stmt): void {
    const outer = this.targets;
    this.targets = { ...outer, ...targets };
    this.statement(body);
    this.targets = outer;
  }

  /** Goes on in a block, with no edge to it. */
  begin(block: Block): Block {
    block.index = this.blocks.push(block) - 1;
    this.current = block;
    return block;
  }

  linkTo(block: Block | null): void {
    if (block) this.current.successors.push(block);
  }

  fallInto(block: Block): Block {
    this.linkTo(block);
    return this.begin(block);
  }

  jumpTo(block: Block | null): void {
    this.linkTo(block);
    this.begin(newBlock());
  }

  /** Starts a branch from the end of an earlier block. */
  branchFrom(fork: Block, assumption?: Assumption): void {
    fork.successors.push(this.begin(newBlock(assumption ? [assumption] : [])));
  }
}
