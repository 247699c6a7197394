import type { Routine } from "./routine.ts";
import { indented, type Lines } from "./text.ts";
import type { Type } from "./type.ts";

export interface Variable {
  /** A name, or inside a loop or `with` any designator. */
  readonly name: string;
  readonly type: Type;
  /** A `reference` stands for storage that something else owns. */
  readonly storage: "own" | "thread" | "reference" | "constant";
}

/** The declarations of the program or of one routine. They grow as its statements need them. */
export class Frame {
  readonly parent: Frame | undefined;
  /** All that statements may use, each of which has a value before the first statement. */
  readonly variables: Variable[] = [];
  /** Only finished routines are here, so calls form no cycle by accident. */
  readonly routines: Routine[] = [];
  readonly labels: string[] = [];
  readonly prologue: string[] = [];
  readonly routineLines: string[] = [];
  private readonly declarations: string[] = [];
  private section = "";

  constructor(parent?: Frame) {
    this.parent = parent;
  }

  /** This frame and those around it. */
  get chain(): Frame[] {
    return [this, ...(this.parent?.chain ?? [])];
  }

  /** Declaring the very same thing again does nothing. */
  declare(section: "type" | "const" | "var" | "threadvar", declaration: string): void {
    if (this.declarations.some((line) => line.endsWith(` ${declaration};`))) return;
    this.declarations.push(`${section === this.section ? " " : section} ${declaration};`);
    this.section = section;
  }

  lines(body: Lines, last: string): Lines {
    return [
      ...(this.labels.length > 0 ? [`label ${this.labels.join(", ")};`] : []),
      ...this.declarations,
      ...(this.parent ? indented(this.routineLines) : this.routineLines),
      "begin",
      ...indented([...this.prologue, ...body]),
      last,
    ];
  }
}
