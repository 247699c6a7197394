/** What blocks, loops and branches mean: the edges of a control-flow graph. */
import * as graph from "../../generated/AnyGraph.ts";
import { origin } from "../../kit/node.ts";

type Comparison = Pick<graph.Branch, "relation" | "type" | "left" | "right">;

interface OpenBlock {
  readonly body: graph.Instruction[];
  end: graph.Ending;
  readonly span: number;
}

export class Flattener {
  private readonly open: OpenBlock[] = [];
  private readonly targets = new Map<number, number>();
  private current = this.newBlock();

  add(instruction: graph.Instruction): void {
    this.open[this.current].body.push(instruction);
  }

  /** Adds an instruction that runs once, before all others. */
  addAtEntry(instruction: graph.Instruction): void {
    this.open[0].body.unshift(instruction);
  }

  /** What follows is unreachable. */
  end(ending: graph.Ending, next: number = this.newBlock()): void {
    this.open[this.current].end = ending;
    this.current = next;
  }

  labelled({ kind, label }: { readonly kind: "Block" | "Loop"; readonly label: number }, addBody: () => void): void {
    const target = this.newBlock();
    const shadowed = this.targets.get(label);
    this.targets.set(label, target);
    if (kind === "Loop") this.end(graph.Jump(target), target);
    addBody();
    if (kind === "Block") this.end(graph.Jump(target), target);
    if (shadowed === undefined) this.targets.delete(label);
    else this.targets.set(label, shadowed);
  }

  choose({ relation, type, left, right }: Comparison, addTrue: () => void, addFalse: () => void): void {
    const [whenTrue, whenFalse, join] = [this.newBlock(), this.newBlock(), this.newBlock()];
    this.end(graph.Branch(relation, type, left, right, whenTrue, whenFalse), whenTrue);
    addTrue();
    this.end(graph.Jump(join), whenFalse);
    addFalse();
    this.end(graph.Jump(join), join);
  }

  branch(label: number): void {
    this.end(graph.Jump(this.targetOf(label)));
  }

  branchIf({ relation, type, left, right }: Comparison, label: number): void {
    const next = this.newBlock();
    this.end(graph.Branch(relation, type, left, right, this.targetOf(label), next), next);
  }

  branchBy(index: number, labels: readonly number[]): void {
    const targets = labels.map((label) => this.targetOf(label));
    this.end(graph.Switch(index, targets));
  }

  blocks(): graph.Block[] {
    return this.open.map(({ body, end, span }) => graph.Block(body, end, span));
  }

  private targetOf(label: number): number {
    const target = this.targets.get(label);
    if (target === undefined) throw new Error(`a branch to the label ${label} is not inside it`);
    return target;
  }

  private newBlock(): number {
    return this.open.push({ body: [], end: graph.Unreachable(), span: origin.span }) - 1;
  }
}
