import { form } from "../kit/define.ts";

/** Static data, which every family carries unchanged from `lay-out-data` to the linker. */
export const Data = form("A block of static memory: its first bytes, then zeros up to its size.", {
  name: "symbol",
  size: "int",
  align: "int",
  bytes: "bytes",
  pointers: "Relocation*",
});

export const Relocation = form("A pointer at an offset in the block: a symbol's address plus a constant.", {
  offset: "int",
  symbol: "symbol",
  addend: "int",
});
