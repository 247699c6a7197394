/** Where a routine's variables are in its frame. The frame starts with the address of its parent's. */

import { builtin } from "../../facts/builtin-types.ts";
import { alignUp } from "../../facts/numbers.ts";
import type { Types } from "../../facts/representation.ts";
import type * as tree from "../../generated/AnyTree.ts";
import type { Quantity, TypeId } from "../../kit/ids.ts";
import { marks } from "../../machine/segment.ts";

export interface Home {
  readonly offset: Quantity;
  readonly type: TypeId;
  /** A by-reference parameter has an address here; an open array has an address, and its high bound after that. */
  readonly holds: "value" | "address" | "bounds";
}

export interface NamedHome {
  readonly name: string;
  readonly span: number;
  readonly offset: Quantity;
  /** Null for a slot. */
  readonly type: TypeId | null;
}

export const highOffset = 8;

const linkSize = 8;
/** So that the reference run notices a pointer that runs off a variable. */
const gap = 8;

/** The fields and indices, such as `.rows[2].x`, that lead to the byte at an offset in a value. */
function selectorsAt(types: Types, id: TypeId, offset: Quantity): string {
  const type = types[id];
  if (type.kind === "ArrayType") {
    const stride = types[type.element].size;
    return `[${Number(type.low) + Math.floor(offset / stride)}]${selectorsAt(types, type.element, offset % stride)}`;
  }
  const fields = "fields" in type ? type.fields : [];
  const field = fields.find((each) => each.offset <= offset && offset < each.offset + types[each.type].size);
  return field ? `.${field.name}${selectorsAt(types, field.type, offset - field.offset)}` : "";
}

export class Layout {
  readonly parent: Layout | null;
  readonly homes: readonly Home[];
  size = linkSize + gap;
  private readonly types: Types;
  private readonly locals: readonly tree.Declaration[];
  private readonly pieces: { offset: Quantity; size: Quantity }[] = [{ offset: 0, size: linkSize }];

  constructor(
    types: Types,
    { locals, parameters }: Pick<tree.Routine, "locals" | "parameters">,
    parent: Layout | null,
  ) {
    this.parent = parent;
    this.types = types;
    this.locals = locals;
    const kinds = new Map(parameters.map(({ local, kind }) => [local, kind]));
    this.homes = locals.map((declaration, local): Home => {
      const type = declaration.kind === "Slot" ? builtin.Void : declaration.type;
      if (kinds.get(local) === "RefParameter" || kinds.get(local) === "ResultParameter")
        return { offset: this.add(8), type, holds: "address" };
      if (kinds.get(local) === "OpenParameter") return { offset: this.add(highOffset + 8), type, holds: "bounds" };
      const { size, align } = declaration.kind === "Slot" ? declaration : types[type];
      return { offset: this.add(size, align), type, holds: "value" };
    });
  }

  /** The offset of more bytes. */
  add(size: Quantity, align: Quantity = 8): number {
    const offset = alignUp(this.size, Math.max(align, 8));
    this.pieces.push({ offset, size });
    this.size = offset + size + gap;
    return offset;
  }

  nameAt(offset: Quantity): string {
    const { types, homes, locals } = this;
    const local = homes.findIndex((home) => home.offset <= offset && offset < home.offset + types[home.type].size);
    if (local < 0) return "part of a temporary value";
    return locals[local].name + selectorsAt(types, homes[local].type, offset - homes[local].offset);
  }

  /** Those that have their values in the frame, but for temporaries. */
  variables(): NamedHome[] {
    return this.locals.flatMap(({ kind, name, span }, local) => {
      const { offset, type, holds } = this.homes[local];
      return kind === "Temporary" || holds !== "value"
        ? []
        : { name, span, offset, type: kind === "Slot" ? null : type };
    });
  }

  marks(): Uint8Array {
    const all = new Uint8Array(this.size).fill(marks.unmapped);
    for (const { offset, size } of this.pieces) all.fill(marks.undefined, offset, offset + size);
    return all;
  }
}
