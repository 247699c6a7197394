/** A stretch of the route, through which a build takes the program's definitions one at a time. */
import { flatten } from "../../../languages/kit/flat.ts";
import type { Node, Traversal } from "../../../languages/kit/node.ts";
import type { Compilation } from "../compilation.ts";
import type { Stream } from "../run-passes.ts";
import { Notes, type Trace } from "./notes.ts";

/** What has become of one of the program's definitions. */
export interface Product {
  /** It and those that passes added for it, flattened. */
  readonly definitions: string;
  readonly trace: Trace;
}

export class Segment {
  /** Its traces are empty unless the segment `isTraced`. */
  readonly notes = new Notes();
  private readonly stream: Stream;
  private readonly traversal: Traversal;
  private readonly finished: Node[] = [];

  /** It starts where `stage` stands, and ends once `end` steps are done. */
  constructor(stage: Compilation, end: number, isTraced: boolean) {
    this.traversal = stage.plan.steps[end].pass.from.traversal;
    this.stream = stage.streamTo(
      end,
      (definition) => this.finished.push(definition),
      (table) => (isTraced ? this.notes.summaries(`${stage.done + table.step}.${table.number}`) : new Map()),
    );
    // What the passes note as they start belongs to no definition.
    this.notes.takeTrace();
  }

  /** The program's tables at its end. */
  get tables(): Node {
    return this.stream.tables;
  }

  compile(definitions: readonly Node[]): Product {
    for (const definition of definitions) this.stream.send(definition);
    return this.takeProduct();
  }

  /** What the passes added of their own accord. It comes after all else. */
  close(): Product {
    this.stream.close();
    return this.takeProduct();
  }

  private takeProduct(): Product {
    return { definitions: flatten(this.finished.splice(0), this.traversal), trace: this.notes.takeTrace() };
  }
}
