import type * as graph from "../../../../languages/generated/AnyGraph.ts";
import { remake } from "../../../../languages/graph/operands.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import { extensions } from "../../analysis/intervals.ts";
import type { SteadyState } from "../../analysis/rounds/steady-state.ts";
import type { Emitter } from "../../kit/emitter.ts";

/** Computes, at the end of one round of a loop, what its invariants and induction variables will be in the next. */
export class Forecast {
  /** The conversions of induction variables that it has met, which it takes not to wrap. */
  readonly conversions: graph.Convert[] = [];
  private readonly state: SteadyState;
  private readonly out: Emitter;
  private readonly values = new Map<RegisterId, RegisterId>();
  private readonly pin: (load: graph.Load) => void;

  /** `pin` makes sure that a load cannot fault, before it is done. */
  constructor(state: SteadyState, out: Emitter, pin: (load: graph.Load) => void) {
    this.pin = pin;
    this.state = state;
    this.out = out;
  }

  /** Of a register that has a step, or that is carried from round to round. */
  of(register: RegisterId): RegisterId {
    const canonical = this.state.evolution.canonical(register);
    const known = this.state.loop.sets(canonical) ? this.values.get(canonical) : canonical;
    if (known !== undefined) return known;
    const value = this.compute(canonical);
    this.values.set(canonical, value);
    // A counter of 8 or 16 bits keeps its step only until its conversion wraps.
    const carried = this.state.evolution.carried.get(canonical);
    if (carried?.increment?.narrowing) this.of(carried.next);
    return value;
  }

  private compute(register: RegisterId): RegisterId {
    const { analysis, evolution } = this.state;
    const node = analysis.definitions[register];
    const carried = evolution.carried.get(register);
    if (node?.kind === "Phi" && carried) {
      // A register of its own, since a copy of the loop will set the other again.
      const value = this.out.editor.like(register);
      this.out.copy(value, carried.next);
      return value;
    }
    if (!node || node.kind === "Phi") throw new Error(`register ${register} cannot be foreseen`);
    if (node.kind === "Load") this.pin(node);
    const value = this.out.editor.like(register);
    const made = remake(node, (operand) => this.of(operand), value);
    this.out.add(made);
    if (node.kind === "Convert" && this.mayWrap(node)) this.conversions.push(node);
    return value;
  }

  mayWrap({ conversion, value }: graph.Convert): boolean {
    return conversion !== "wrap" && conversion in extensions && !this.state.evolution.isInvariant(value);
  }
}
