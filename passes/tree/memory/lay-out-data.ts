/**
 * table[i].key  =>  (@table + i * 12 + 4)^
 *
 * After this the only places are locals and dereferences, and types matter only for their representation.
 *
 * This comes after the passes that make fields, elements and globals, so that each of those can be written, and shown,
 * with names.
 */
import { builtin } from "../../../languages/facts/builtin-types.ts";
import { scalarOf } from "../../../languages/facts/representation.ts";
import { Addressed, Deref, Local, SymbolAddress } from "../../../languages/generated/Addressed.ts";
import type { TypeId } from "../../../languages/kit/ids.ts";
import { convert } from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { addressIn, displaced, indexed } from "./addresses.ts";
import { initialData } from "./initial-data.ts";

export const layOutData = rewritingPass({
  name: "lay-out-data",
  summary: "Turns globals into static data, and fields and elements into address arithmetic.",
  to: Addressed,
  rules({ types }) {
    /** Whether a register that holds one type can be read as the other. Narrow values are kept extended, so not those. */
    function shareRegister(a: TypeId, b: TypeId): boolean {
      const [first, second] = [scalarOf(types[a]), scalarOf(types[b])];
      return !!first && !!second && !first.real && !second.real && first.bits === second.bits && first.bits >= 32;
    }

    return {
      GlobalVariable: (global) => initialData(types, global),
      Global: ({ name, type }) => Deref(SymbolAddress(name, builtin.Pointer), type),
      RoutineAddress: ({ name, type }) => SymbolAddress(name, type),
      AddressOf: ({ place, type }) => convert(addressIn(place), type),
      Field: ({ record, offset, type }) => Deref(displaced(addressIn(record), offset), type),
      Index({ array, index, type }) {
        const indexedType = types[array.type];
        const low = indexedType.kind === "ArrayType" ? BigInt(indexedType.low) : 0n;
        return Deref(indexed(addressIn(array), index, low, types[type].size), type);
      },
      Advance: ({ pointer, count, stride, type }) => convert(indexed(pointer, count, 0n, stride), type),
      View: ({ place, type }) =>
        place.kind === "Local" && shareRegister(place.type, type)
          ? Local(place.local, type)
          : Deref(addressIn(place), type),
    };
  },
});
