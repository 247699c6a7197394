/** Selects instructions by maximal munch: a tile covers the top of a tree, and asks for the subtrees that it leaves. */
import type * as graph from "../../languages/generated/PhiFree.ts";
import * as x86 from "../../languages/generated/Selected.ts";
import { forEachOperand, resultOf } from "../../languages/graph/operands.ts";
import type { RegisterId } from "../../languages/kit/ids.ts";
import { origin } from "../../languages/kit/node.ts";
import { retarget } from "../../languages/x86/control.ts";
import { arrange, placesIn } from "../../passes/back/x86/arrange.ts";
import { RealPool } from "../../passes/back/x86/select-instructions/real-pool.ts";
import type { Selector } from "../../passes/back/x86/select-instructions/selector.ts";
import { flowOf } from "../../passes/graph/analysis/flow.ts";
import { expand, expandEnding, plainSelector } from "./expansion.ts";
import { Forest, type Root, type Step, type Tree } from "./trees.ts";

export interface TileContext {
  /** Has a subtree computed ahead of the tile, and gives the register that holds it. The tile must not change that. */
  register(tree: Tree): x86.Virtual;
  /** A new register. */
  temporary(type: x86.MachineType): x86.Virtual;
}

/**
 * Gives the code for a tree, or nothing to have its root done in the plain way. The code leaves the value in `to`, which
 * no subtree reads. A store and a branch have no `to`, and a branch's code ends with an ending.
 */
export type Tiles = (
  tree: Root,
  to: x86.Virtual | undefined,
  context: TileContext,
) => readonly (x86.Instruction | x86.Ending)[] | undefined;

export function selectWith({ name, definitions, span }: graph.Program, tiles: Tiles): x86.Program {
  const reals = new RealPool(new Map());
  const selected = definitions.flatMap((definition): x86.Definition[] => {
    if (definition.kind === "Data") return [definition];
    const routine = new Tiler(definition, reals, tiles).select();
    return [...reals.takeAdded(), routine];
  });
  return x86.Program(name, selected, span);
}

const endings: ReadonlySet<string> = new Set(["Jump", "Branch", "JumpTable", "Return", "Trap"]);
const isEnding = (node: x86.Instruction | x86.Ending): node is x86.Ending => endings.has(node.kind);

class Tiler {
  private readonly routine: graph.Routine;
  private readonly tiles: Tiles;
  private readonly forest: Forest;
  private readonly s: Selector;
  /** The subtrees of the current tree whose code is out. A tile may ask for one twice, or ask and then give up. */
  private readonly computed = new Set<RegisterId>();

  constructor(routine: graph.Routine, reals: RealPool, tiles: Tiles) {
    this.routine = routine;
    this.tiles = tiles;
    this.forest = new Forest(routine);
    this.s = plainSelector(routine, reals);
  }

  select(): x86.Routine {
    const { s, routine } = this;
    const { order, depth } = arrange(flowOf(routine.blocks));
    const places = placesIn(order, routine.blocks.length);
    const parameters = routine.parameters.map((parameter) => s.virtual(parameter));
    const blocks = order.map((number) => {
      const { body, end, span } = routine.blocks[number];
      s.code = number === 0 ? [x86.Receive(parameters, routine.span)] : [];
      for (const node of body) if (!this.forest.inner.has(resultOf(node))) this.coverRoot(node);
      const ending = retarget(this.coverEnding(end), (target) => places[target]);
      return x86.Block(depth[number], s.code, ending, span);
    });
    return x86.Routine(routine.name, s.x87.slots, blocks, routine.span);
  }

  private coverRoot(node: graph.Instruction): void {
    const { s } = this;
    const result = resultOf(node);
    this.computed.clear();
    // A register with several definitions may be among its own operands.
    if (this.forest.isReassigned(result) && node.kind !== "Copy" && s.types[result] !== "f80") {
      const spare = s.temporary(s.typeOf(result));
      this.cover(node, () => spare);
      s.emit(x86.Move(spare.type, s.virtual(result), spare));
    } else this.cover(node, () => s.virtual(result));
  }

  private cover(node: graph.Instruction, result: () => x86.Virtual): void {
    origin.span = node.span;
    const tree = this.forest.rootOf(node);
    const code = tree && this.tile(tree, tree.kind === "Store" ? undefined : result());
    if (code) this.emit(code);
    else {
      this.computeOperands(node);
      expand(this.s, node, result);
    }
  }

  private coverEnding(end: graph.Ending): x86.Ending {
    this.computed.clear();
    origin.span = end.span;
    const tree = this.forest.rootOf(end);
    const code = tree && this.tile(tree, undefined);
    if (!code) {
      this.computeOperands(end);
      return expandEnding(this.s, end);
    }
    const last = code.at(-1);
    if (!last || !isEnding(last)) throw new Error("the tile for a Branch must give a list that ends with an ending");
    this.emit(code.slice(0, -1));
    return last;
  }

  /** Plug-ins are often plain JavaScript, so what the types say is checked here. */
  private tile(root: Root, to: x86.Virtual | undefined): ReturnType<Tiles> {
    const code = this.tiles(root, to, {
      register: (tree) => {
        if (tree === root || typeof tree?.to !== "number")
          throw new Error("`register` takes a subtree, such as `tree.left`");
        this.compute(tree.to);
        return this.s.virtual(tree.to);
      },
      temporary: (type) => this.s.temporary(type),
    });
    if (code && !Array.isArray(code)) throw new Error("a tile must give a list of instructions, or nothing");
    return code;
  }

  private emit(code: readonly (x86.Instruction | x86.Ending)[]): void {
    for (const node of code) {
      if (isEnding(node)) throw new Error(`a tile gave a ${node.kind} in the middle of a block`);
      this.s.emit(node);
    }
  }

  private computeOperands(node: Step): void {
    forEachOperand(node, (operand) => this.compute(operand));
  }

  private compute(register: RegisterId): void {
    const node = this.forest.inner.get(register);
    if (!node || this.computed.has(register)) return;
    this.computed.add(register);
    const { span } = origin;
    this.cover(node, () => this.s.virtual(register));
    origin.span = span;
  }
}
