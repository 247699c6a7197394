import { operation, type Sorts } from "../../kit/define.ts";
import type { Runs } from "./runs.ts";

/** An ordinal of the type is cut to `width` bits, and extended again with its sign or with zeros. */
const ordinal = { width: "int", signed: "boolean", type: "type" };

/**
 * The parts of bitpacked records and arrays. Bits count from the lowest of the first byte. They have no address, so they
 * are a sort apart from places, and nothing can pass them by reference by mistake.
 */
export const bits: Sorts<Runs> = {
  Bits: {
    BitField: operation([], "A field of a bitpacked record, which starts at the bit `first`.", {
      record: "Place",
      name: "string",
      first: "int",
      ...ordinal,
    }),
    BitElement: operation([], "An element of a bitpacked array, whose Int64 index counts from `low`.", {
      array: "Place",
      index: "Expr",
      low: "integer",
      ...ordinal,
    }),
  },
  Expr: { LoadBits: operation(["read"], "The value in some bits.", { bits: "Bits", type: "type" }) },
  Stmt: {
    AssignBits: operation(["read", "write"], "Evaluates the value, then finds the bits. The others stay as they are.", {
      value: "Expr",
      bits: "Bits",
    }),
  },
};
