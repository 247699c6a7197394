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

/** What a frame has declared since it was last cut. */
export interface Declared {
  readonly labels: Lines;
  readonly declarations: Lines;
  readonly routineLines: Lines;
  readonly prologue: Lines;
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
  private readonly known = new Set<string>();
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
    if (this.known.has(declaration)) return;
    this.known.add(declaration);
    this.declarations.push(`${section === this.section ? " " : section} ${declaration};`);
    this.section = section;
  }

  /** Gives up the text so far. What it declares stays in sight. */
  cut(): Declared {
    this.section = "";
    const all = [this.labels, this.declarations, this.routineLines, this.prologue];
    const [labels, declarations, routineLines, prologue] = all.map((lines) => lines.splice(0));
    return { labels: labels.length > 0 ? [`label ${labels.join(", ")};`] : [], declarations, routineLines, prologue };
  }

  lines(body: Lines, last: string): Lines {
    const { labels, declarations, routineLines, prologue } = this.cut();
    const routines = this.parent ? indented(routineLines) : routineLines;
    return [...labels, ...declarations, ...routines, "begin", ...indented([...prologue, ...body]), last];
  }
}
