/** The way into this folder's loader, which a worker fetches only once a job has a pass. */
import type { PassFile } from "../../project.ts";
import { kits } from "./kits.ts";
import { LoadedPass, type PassWatchdog } from "./loaded-pass.ts";

// An error deep inside a kit must still reach back to the pass's own line.
Error.stackTraceLimit = 100;

export const loadPass = (source: PassFile, watchdog: PassWatchdog): LoadedPass =>
  new LoadedPass(source, kits, watchdog);
