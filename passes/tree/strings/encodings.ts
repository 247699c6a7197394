import { shiftOfTag, tags } from "../../../languages/facts/blocks.ts";
import type { Types } from "../../../languages/facts/representation.ts";
import type { TypeId } from "../../../languages/kit/ids.ts";

/** The one place in the compiler where a string type's element decides its tag, and through the tag its divisor. */
export function encodingOf(types: Types, id: TypeId): { readonly tag: number; readonly shift: number } {
  const type = types[id];
  if (type.kind !== "StringType") throw new Error(`${type.name} is not a managed string type`);
  const width = types[type.element].size;
  const tag = width === 4 ? tags.utf32 : width === 2 ? tags.utf16 : type.utf8 ? tags.utf8 : tags.ansi;
  return { tag, shift: shiftOfTag(tag) };
}
