/** Where a routine's variables are in its frame. The frame starts with the address of its parent's. */
import { builtin } from "../../facts/builtin-types.ts";
import { alignUp } from "../../facts/numbers.ts";
import type { Types } from "../../facts/representation.ts";
import type * as tree from "../../generated/AnyTree.ts";
import { marks } from "../machine/segment.ts";

export interface Home {
  readonly offset: number;
  readonly type: number;
  /** A by-reference parameter has an address here; an open array has an address, and its high bound after that. */
  readonly holds: "value" | "address" | "bounds";
}

export const highOffset = 8;

const linkSize = 8;
/** So that the reference run notices a pointer that runs off a variable. */
const gap = 8;

export class Layout {
  readonly parent: Layout | null;
  readonly homes: readonly Home[];
  size = linkSize + gap;
  private readonly pieces: { offset: number; size: number }[] = [{ offset: 0, size: linkSize }];

  constructor(
    types: Types,
    { locals, parameters }: Pick<tree.Routine, "locals" | "parameters">,
    parent: Layout | null,
  ) {
    this.parent = parent;
    const kinds = new Map(parameters.map(({ local, kind }) => [local, kind]));
    this.homes = locals.map((declaration, local): Home => {
      const type = declaration.kind === "Slot" ? builtin.Void : declaration.type;
      if (kinds.get(local) === "RefParameter") return { offset: this.add(8), type, holds: "address" };
      if (kinds.get(local) === "OpenParameter") return { offset: this.add(highOffset + 8), type, holds: "bounds" };
      const { size, align } = declaration.kind === "Slot" ? declaration : types[type];
      return { offset: this.add(size, align), type, holds: "value" };
    });
  }

  /** The offset of more bytes. */
  add(size: number, align: number = 8): number {
    const offset = alignUp(this.size, Math.max(align, 8));
    this.pieces.push({ offset, size });
    this.size = offset + size + gap;
    return offset;
  }

  marks(): Uint8Array {
    const all = new Uint8Array(this.size).fill(marks.unmapped);
    for (const { offset, size } of this.pieces) all.fill(marks.undefined, offset, offset + size);
    return all;
  }
}
