/** Films an interpreter's memory: the live string blocks and each thread's block, whenever they change. */

import { header, metaShift, shiftOfTag, tags } from "../../../languages/facts/blocks.ts";
import type * as tree from "../../../languages/generated/AnyTree.ts";
import type { Node } from "../../../languages/kit/node.ts";
import type { Observed } from "../../../languages/machine/machine.ts";
import { toLiteral } from "../../../languages/reals/literals.ts";
import type { Compilation } from "../../../passes/driver/compilation.ts";

export interface StringBlock {
  readonly handle: number;
  readonly tag: number;
  readonly count: number;
  readonly byteLength: number;
  /** The first few. */
  readonly elements: readonly number[];
}

export interface ThreadBlock {
  readonly id: number;
  readonly address: number;
  readonly values: readonly string[];
}

export interface Moment {
  readonly operations: number;
  readonly strings: readonly StringBlock[];
  readonly omittedStrings: number;
  readonly threads: readonly ThreadBlock[];
}

export interface Recording {
  /** Null while threadvars have no offsets. */
  readonly threadvars: readonly { readonly name: string; readonly offset: number }[] | null;
  readonly moments: readonly Moment[];
  /** False if the run went on after the recording was full. */
  readonly isWhole: boolean;
}

interface Threadvar {
  readonly name: string;
  readonly offset: number;
  readonly type: tree.Type;
}

const most = { moments: 400, looks: 50_000, strings: 40, elements: 48, threadvars: 24, bytes: 16 } as const;

const hasLayout = (program: Node & { threads?: Node }): program is tree.Program & { threads: tree.ThreadLayout } =>
  program.threads?.kind === "ThreadLayout";

/** Later languages have forgotten the names, so they are taken from the stage that gave the offsets. */
function threadvarsOf(stages: readonly Compilation[]): Threadvar[] | null {
  const program = stages.map((stage) => stage.program).findLast(hasLayout);
  const slots = program?.threads.slots.slice(0, most.threadvars);
  return program && slots ? slots.map(({ name, offset, type }) => ({ name, offset, type: program.types[type] })) : null;
}

function unsigned(view: DataView, at: number, size: number): bigint {
  let value = 0n;
  for (let index = size - 1; index >= 0; index--) value = (value << 8n) | BigInt(view.getUint8(at + index));
  return value;
}

function valueText({ memory }: Observed, address: number, type: tree.Type): string {
  const view = memory.peek(address, Math.min(type.size, most.bytes));
  if ("low" in type && type.kind !== "ArrayType") {
    const value = unsigned(view, 0, type.size);
    return String(Number(type.low) < 0 ? BigInt.asIntN(8 * type.size, value) : value);
  }
  if (type.kind === "RealType" && type.size > 8)
    return String(toLiteral((BigInt(view.getUint16(8, true)) << 64n) | view.getBigUint64(0, true)));
  if (type.kind === "RealType") return String(type.size === 8 ? view.getFloat64(0, true) : view.getFloat32(0, true));
  if (type.kind === "StringType" || type.kind === "DynamicArrayType" || type.kind === "PointerType") {
    const pointer = unsigned(view, 0, type.size);
    return pointer === 0n ? "nil" : `$${pointer.toString(16).toUpperCase()}`;
  }
  const bytes = Array.from({ length: view.byteLength }, (_, at) => view.getUint8(at).toString(16).padStart(2, "0"));
  return bytes.join(" ") + (type.size > most.bytes ? " …" : "");
}

/** Null for a dynamic array, and undefined for a block that is still being set up. */
function stringAt({ memory }: Observed, base: number, size: number): StringBlock | null | undefined {
  const view = memory.peek(base, size);
  const tag = view.getUint8(header.size + header.meta + metaShift.tag / 8);
  if (tag === tags.array) return null;
  const [count, byteLength] = [header.count, header.length].map((at) =>
    Number(view.getBigInt64(header.size + at, true)),
  );
  if (tag > tags.utf32 || count < 0 || byteLength < 0 || header.size + byteLength > size) return undefined;
  const width = 1 << shiftOfTag(tag);
  const length = Math.min(Math.floor(byteLength / width), most.elements);
  const elements = Array.from({ length }, (_, index) => Number(unsigned(view, header.size + index * width, width)));
  return { handle: base + header.size, tag, count, byteLength, elements };
}

export class MemoryRecorder {
  private readonly threadvars: Threadvar[] | null;
  private readonly moments: Moment[] = [];
  private looks = 0;
  private lastSeen = "";
  private isWhole = true;

  /** `stages` lead up to the one that runs. */
  constructor(stages: readonly Compilation[]) {
    this.threadvars = threadvarsOf(stages);
  }

  look(machine: Observed): void {
    this.isWhole &&= ++this.looks <= most.looks && this.moments.length < most.moments;
    if (!this.isWhole) return;
    const live = machine.heap.managedBlocks();
    const blocks = live.slice(0, most.strings).map(({ base, size }) => stringAt(machine, base, size));
    if (blocks.includes(undefined)) return;
    const strings = blocks.flatMap((block) => block ?? []);
    const threads = machine.threads
      .filter(({ ended, block }) => !ended && block !== 0)
      .map(({ id, block }) => {
        const values = (this.threadvars ?? []).map(({ offset, type }) => valueText(machine, block + offset, type));
        return { id, address: block, values };
      });
    const seen = JSON.stringify([strings, threads]);
    if (seen === this.lastSeen || threads.length === 0) return;
    this.lastSeen = seen;
    const operations = machine.experiment.fuel - machine.monitor.fuel;
    this.moments.push({ operations, strings, omittedStrings: live.length - blocks.length, threads });
  }

  recording(): Recording {
    const threadvars = this.threadvars?.map(({ name, offset }) => ({ name, offset })) ?? null;
    return { threadvars, moments: this.moments, isWhole: this.isWhole };
  }
}
