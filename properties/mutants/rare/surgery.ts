/** What the faults in graph routines have in common: looking up definitions, and adding registers and constants. */
import { type Integer, toInteger } from "../../../languages/facts/numbers.ts";
import * as graph from "../../../languages/generated/AnyGraph.ts";
import { traversal } from "../../../languages/generated/GraphForms.ts";
import { mapOperands, resultOf } from "../../../languages/graph/operands.ts";
import { widthOf } from "../../../languages/graph/values.ts";
import type { RegisterId } from "../../../languages/kit/ids.ts";
import { type Edits, edit } from "../edit.ts";
import type { Given } from "../mutant.ts";

export class Surgery {
  readonly routine: graph.Routine;
  readonly types: graph.RegisterType[];
  /** What the pass was given. Registers from its count on are the pass's own. */
  private readonly source: graph.Node;
  private readonly definitions = new Map<RegisterId, graph.Instruction | undefined>();
  private readonly constants: graph.Instruction[] = [];
  private readonly replacements = new Map<RegisterId, RegisterId>();

  constructor(routine: graph.Routine, source: graph.Node) {
    this.routine = routine;
    this.source = source;
    this.types = [...routine.registerTypes];
    for (const node of routine.blocks.flatMap(({ body }) => body))
      this.definitions.set(resultOf(node), this.definitions.has(resultOf(node)) ? undefined : node);
  }

  /** None for a parameter, or for a register that is set twice. */
  definitionOf(register: RegisterId): graph.Instruction | undefined {
    return this.definitions.get(register);
  }

  integerIn(register: RegisterId): bigint | undefined {
    const definition = this.definitionOf(register);
    return definition?.kind === "Int" ? BigInt(definition.value) : undefined;
  }

  realIn(register: RegisterId): number | string | undefined {
    const definition = this.definitionOf(register);
    return definition?.kind === "Real" ? definition.value : undefined;
  }

  /** For a phi that starts at a constant and goes up by a constant in each round, those two. */
  counterIn(register: RegisterId): { readonly start: bigint; readonly step: bigint } | undefined {
    const phi = this.definitionOf(register);
    if (phi?.kind !== "Phi" || phi.values.length !== 2) return undefined;
    const stepTo = (value: RegisterId): bigint | undefined => {
      const next = this.definitionOf(value);
      return next?.kind === "Binary" && next.operator === "add" && next.left === register
        ? this.integerIn(next.right)
        : undefined;
    };
    const [first, second] = phi.values;
    const [start, step] = [this.integerIn(first) ?? this.integerIn(second), stepTo(first) ?? stepTo(second)];
    return start !== undefined && step !== undefined && step > 0n ? { start, step } : undefined;
  }

  isNew(register: RegisterId): boolean {
    return this.source.kind === "Routine" && register >= this.source.registerTypes.length;
  }

  fresh(type: graph.ValueType): RegisterId {
    return this.types.push(type) - 1;
  }

  int(type: graph.ValueType, value: Integer | bigint): RegisterId {
    const to = this.fresh(type);
    this.constants.push(graph.Int(to, type, toInteger(BigInt.asIntN(widthOf(type), BigInt(value)))));
    return to;
  }

  /** Sends every use of an instruction's result to another register. Gives what takes the instruction's place. */
  replace({ to }: { readonly to: RegisterId }, by: RegisterId): [] {
    this.replacements.set(to, by);
    return [];
  }

  finish(routine: graph.Routine): graph.Routine {
    const rename = (register: RegisterId): RegisterId => {
      const replacement = this.replacements.get(register);
      return replacement === undefined ? register : rename(replacement);
    };
    const blocks = routine.blocks.map(({ body, end, span }, block) => {
      const renamed = body.map((node) => mapOperands(node, rename));
      return graph.Block(block === 0 ? [...this.constants, ...renamed] : renamed, mapOperands(end, rename), span);
    });
    const registerNames = this.types.map((_, register) => routine.registerNames[register] ?? "");
    return { ...routine, blocks, registerTypes: this.types, registerNames };
  }
}

/** The `input` or `output` of a fault that edits each routine in this way. */
export const operating = (edits: Edits<graph.Node, Surgery>): Edits<graph.Node, Given<graph.Node>> => ({
  Routine(routine, { source }) {
    const surgery = new Surgery(routine, source);
    return surgery.finish(edit(traversal, routine, edits, surgery));
  },
});
