import type { Types } from "../../../languages/facts/representation.ts";
import { factsOf } from "../../../languages/facts/type-kinds.ts";
import type { TypeId } from "../../../languages/kit/ids.ts";
import { hashOf } from "../memory/literal-symbols.ts";

/** Names a type by its structure, so that units which are compiled apart agree on the procedures that are made for it. */
export function typeSymbols(types: Types): (id: TypeId) => string {
  /** A dynamic array may lead back to its record, so the types are numbered in the order in which they are reached. */
  return (root) => {
    const reached = [root];
    const numberOf = (id: TypeId): number => (reached.includes(id) ? reached.indexOf(id) : reached.push(id) - 1);
    const shapes: unknown[] = [];
    for (const id of reached) {
      const type = types[id];
      const { parts, handle } = factsOf(type);
      const contents = handle?.contents(type) ?? null;
      shapes.push(
        [type.kind, type.size, contents === null ? null : numberOf(contents)],
        parts?.of(type, types).map((part) => [part.offset, part.count, numberOf(part.type)]),
        type.kind === "ManagedRecordType" && [type.initialize, type.finalize, type.addRef, type.copy],
      );
    }
    return `${types[root].name.replace(/\W+/g, "_")}$${hashOf(JSON.stringify(shapes))}`;
  };
}
