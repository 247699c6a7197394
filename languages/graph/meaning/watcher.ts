import type * as graph from "../../generated/AnyGraph.ts";
import type { BlockId, RegisterId } from "../../kit/ids.ts";
import type { Frame } from "./values.ts";

/** One call of a routine, as it runs. */
export interface Activation {
  readonly routine: graph.Routine;
  readonly frame: Frame;
  /** A register's position in the frame. */
  at(register: RegisterId): number;
}

/** Follows a run. It changes nothing, but may end the run by throwing. Each call of it costs one operation. */
export interface Watcher {
  /** The block's phis have their values. They are not announced as instructions. */
  enter(block: BlockId, activation: Activation): void;
  before(node: graph.Instruction | graph.Ending): void;
  /** For a call, that is once it has returned. */
  after(instruction: graph.Instruction): void;
}
