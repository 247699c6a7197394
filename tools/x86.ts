/**
 * `nanopas/x86`: the routine parts of an instruction selector and of a register allocator, for plug-ins that make the
 * decisions. The forms are in `nanopas/languages/Selected` and `Conventional`. Nothing here needs Node. See docs/x86-kit.md.
 */

export { withHomes } from "./x86-kit/homes.ts";
export {
  callerSaved,
  choicesFor,
  isCopy,
  type Key,
  keyOf,
  liveOutOf,
  readsOf,
  virtualsOf,
  writesOf,
} from "./x86-kit/registers.ts";
export { selectWith, type TileContext, type Tiles } from "./x86-kit/tiling.ts";
export type { Root, Tree } from "./x86-kit/trees.ts";
