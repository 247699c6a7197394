/** The parts of routines in which jumps from other routines land. */

import type { LabelId } from "../../../../../languages/kit/ids.ts";
import type { Frame } from "../../../shared/building/frame.ts";
import type { Declared, Guard, Storage } from "./entities.ts";

export interface Landing {
  readonly marker: Declared;
  readonly labels: LabelId[];
}

/** A part of a `try`, or else a whole body. No goto enters one, so each has a landing of its own. */
export type Zone = Guard | Frame;

export class Landings {
  readonly byZone = new Map<Zone, Landing>();
  /** The routines that a goto leaves or lands in, with its span. fpc allows no `try` in these, and no clean-up. */
  readonly crossed = new Map<Frame, number>();
  readonly withTry = new Set<Frame>();
  /** The variables that are named somewhere. fpc cleans up no others. */
  readonly mentioned = new Set<Storage>();
}
