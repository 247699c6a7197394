/** Films an interpreter's memory: whenever a step of the program's own changes a string, a dynamic array or a threadvar. */
import { header } from "../../../../languages/facts/blocks.ts";
import { positionOf, type SourceFile } from "../../../../languages/kit/sources.ts";
import type { Observed } from "../../../../languages/machine/machine.ts";
import type { Compilation } from "../../../../passes/driver/compilation.ts";
import { decodeUtf8 } from "../../bytes.ts";
import { isOwn } from "../lines.ts";
import { type Contents, contentsOf, type Header, headerAt } from "./blocks.ts";
import { findHolders } from "./holders.ts";
import { addressText, valueText } from "./values.ts";
import { Variables } from "./variables.ts";

export interface Block extends Header, Contents {
  readonly address: string;
  readonly holders: readonly string[];
  readonly omittedHolders: number;
}

export interface ThreadBlock {
  readonly id: number;
  readonly address: string;
  readonly values: readonly string[];
}

/** What is in memory at one time. */
export interface State {
  readonly blocks: readonly Block[];
  readonly omittedBlocks: number;
  /** False if there were too many variables and elements to look at them all. */
  readonly hasAllHolders: boolean;
  readonly threads: readonly ThreadBlock[];
}

export interface Place {
  readonly span: number;
  readonly path: string;
  readonly line: number;
  readonly text: string;
}

export interface Moment extends State {
  readonly operations: number;
  /** Of the step that led to it; null before the first, or where the stage has lost its spans. */
  readonly place: Place | null;
}

export interface Recording {
  /** Their offsets are null until a pass has given them some. */
  readonly threadvars: readonly { readonly name: string; readonly offset: number | null }[];
  readonly omittedThreadvars: number;
  readonly hasUnnamedLocals: boolean;
  readonly moments: readonly Moment[];
  /** False if the run went on after the recording was full. */
  readonly isWhole: boolean;
}

/** `work` counts the steps, and the variables and blocks that are looked at before each. */
const most = { moments: 400, work: 500_000, blocks: 40, holders: 8, threadvars: 24 } as const;
const workOfStep = 10;

export class MemoryRecorder {
  private readonly variables: Variables;
  private readonly sources: readonly SourceFile[];
  private readonly moments: Moment[] = [];
  /** The step that is under way. */
  private latest: { readonly machine: Observed; readonly span: number } | undefined;
  private lastSeen = "";
  private work = 0;
  private isWhole = true;

  /** `stages` lead up to the one that runs. */
  constructor(stages: readonly Compilation[]) {
    this.variables = new Variables(stages);
    this.sources = stages[0].plan.setting.sources;
  }

  step(machine: Observed, span: number): void {
    if (!this.isWhole) return;
    this.look(machine, this.latest?.span ?? 0);
    this.latest = { machine, span: span || (this.latest?.span ?? 0) };
  }

  /** Once the run is over. */
  recording(): Recording {
    if (this.latest && this.isWhole) this.look(this.latest.machine, this.latest.span);
    const { threadvars: all, hasUnnamedLocals } = this.variables;
    const threadvars = all
      .slice(0, most.threadvars)
      .map((each) => ({ name: each.name, offset: each.kind === "ThreadSlot" ? each.offset : null }));
    const { moments, isWhole } = this;
    return { threadvars, omittedThreadvars: all.length - threadvars.length, hasUnnamedLocals, moments, isWhole };
  }

  private look(machine: Observed, span: number): void {
    const state = this.stateOf(machine);
    const seen = JSON.stringify(state);
    const isNew = seen !== this.lastSeen;
    this.isWhole = this.work <= most.work && !(isNew && this.moments.length === most.moments);
    if (!isNew || !this.isWhole) return;
    this.lastSeen = seen;
    const operations = machine.experiment.fuel - machine.monitor.fuel;
    this.moments.push({ ...state, operations, place: this.placeOf(span) });
  }

  private stateOf(machine: Observed): State {
    const { memory, heap } = machine;
    const live = new Set(heap.managedBlocks().map(({ base }) => base + header.size));
    const { holders, work, isWhole } = findHolders(memory, this.variables.all(machine), live);
    // If not all can be shown, those that variables hold come first.
    const handles = [...new Set([...holders.keys(), ...live])];
    const headers = handles.slice(0, most.blocks).flatMap((handle) => headerAt(memory, handle) ?? []);
    const blocks = headers.map((block): Block => {
      const all = holders.get(block.handle) ?? [];
      const names = all.slice(0, most.holders).map(({ name }) => name);
      const named = { address: addressText(block.handle), holders: names, omittedHolders: all.length - names.length };
      return { ...block, ...contentsOf(memory, block, all[0]), ...named };
    });
    this.work += workOfStep + work + live.size;
    const omittedBlocks = handles.length - blocks.length;
    return { blocks, omittedBlocks, hasAllHolders: isWhole, threads: this.threadsOf(machine) };
  }

  private threadsOf({ threads, memory }: Observed): ThreadBlock[] {
    const { variables } = this;
    const running = threads.filter(({ ended }) => !ended);
    return running.map((thread) => {
      const cells = variables.threadvars.slice(0, most.threadvars).map((each) => variables.cellOf(thread, each));
      const values = cells.map((cell) => (cell ? valueText(memory, cell) : "unused"));
      return { id: thread.id, address: addressText(thread.block), values };
    });
  }

  private placeOf(span: number): Place | null {
    const position = positionOf(this.sources, span);
    if (!position || !isOwn(position.file)) return null;
    return { span, path: position.file.path, line: position.line, text: decodeUtf8(position.lineText).trim() };
  }
}
