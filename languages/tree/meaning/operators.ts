/** The order in which the management operators in a value run. */

import { hasOperators, isManaged, type Types } from "../../facts/representation.ts";
import type { Management } from "../../generated/AnyTree.ts";
import type { TypeId } from "../../kit/ids.ts";
import { type Row, rowsIn } from "../parts.ts";
import type { RuntimeCall, Work } from "./frame.ts";

interface Visitor {
  /** For a part that holds handles, but no managed record. */
  plain(type: TypeId, address: number): void;
  call(symbol: string, address: number): RuntimeCall;
}

/** The row's offset is an address. */
export function* forEachOperator(types: Types, operator: Management, row: Row, visitor: Visitor): Work {
  const type = types[row.type];
  const isOperated = hasOperators(types, row.type);
  if (!isOperated && !isManaged(types, row.type)) return;
  const own = type.kind === "ManagedRecordType" ? type[operator] : null;
  for (let index = 0; index < row.count; index++) {
    const address = row.offset + index * type.size;
    if (!isOperated) {
      visitor.plain(row.type, address);
      yield null;
      continue;
    }
    if (own && operator === "finalize") yield visitor.call(own, address);
    for (const part of rowsIn(type))
      yield* forEachOperator(types, operator, { ...part, offset: address + part.offset }, visitor);
    if (own && operator !== "finalize") yield visitor.call(own, address);
  }
}
