/** The user's pass, in a worker. Whatever goes wrong in it becomes an error that names its line. */
import type { PlanChange } from "../../../../passes/driver/compilation.ts";
import { WrongCall } from "../../../../passes/driver/errors.ts";
import type { Plugin, Supervisor } from "../../../../passes/driver/plugins/plugin.ts";
import { addPlugin } from "../../../../passes/driver/plugins/plugins.ts";
import { NoAnswer } from "../../../../properties/course/submission.ts";
import { pluginsOf } from "../../../api/plugin-exports.ts";
import type { PassFile } from "../../project.ts";
import { Printout } from "./printout.ts";
import { ErrorAtLine, type Kits, translate, type Watch } from "./translate.ts";

/** Hears when the pass's code is entered and left, so that the page can end a worker that hangs outside any loop. */
export type PassWatchdog = (isRunning: boolean) => void;

/** The turns are limited too, since a loop that keeps adding to a list would use up the tab's memory first. */
const loopLimit = { seconds: 5, turns: 2_000_000 } as const;

class EndlessLoop extends ErrorAtLine {}

/** What stacks call the pass's code. */
const scriptName = "own-pass";
const frameInScript = new RegExp(`${scriptName}:(\\d+)`);

export class LoadedPass {
  readonly source: PassFile;
  readonly plugins: readonly Plugin[];
  readonly printout = new Printout();
  /** What the module's own statements printed. */
  readonly printedAtLoad: readonly string[];
  private readonly watchdog: PassWatchdog;
  private calledAt = 0;
  private lastThrow: { readonly line: number; readonly value: unknown } | undefined;

  /** Runs the module's own statements. Throws `WrongCall` unless it gives plug-ins. */
  constructor(source: PassFile, kits: Kits, watchdog: PassWatchdog) {
    this.source = source;
    this.watchdog = watchdog;
    const exports = {};
    try {
      this.printedAtLoad = this.printout.during(() => this.supervised(() => this.evaluate(kits, exports)));
    } catch (error) {
      throw new WrongCall(error instanceof Error ? error.message : String(error));
    }
    this.plugins = pluginsOf(exports, source.file);
  }

  readonly onRoute: PlanChange = (plan) =>
    this.plugins.reduce((changed, plugin) => addPlugin(changed, plugin, this.supervised), plan);

  readonly supervised: Supervisor = (work) => {
    this.calledAt = performance.now();
    this.lastThrow = undefined;
    this.watchdog(true);
    try {
      return work();
    } catch (error) {
      const place = [this.source.file, this.lineOf(error) ?? []].flat().join(":");
      const message = `${place}: ${error instanceof Error ? error.message : String(error)}`;
      throw error instanceof EndlessLoop ? new NoAnswer(message) : new Error(message, { cause: error });
    } finally {
      this.watchdog(false);
    }
  };

  private readonly watch: Watch = {
    loop: (line) => {
      let turns = 0;
      let since: number | undefined;
      return () => {
        if (++turns > loopLimit.turns)
          throw new EndlessLoop(`this loop has not ended after ${loopLimit.turns.toLocaleString("en")} turns`, line);
        if (turns % 64 !== 0) return;
        // A generator's loop may have begun in an earlier call.
        since = Math.max(since ?? performance.now(), this.calledAt);
        if (performance.now() - since > 1000 * loopLimit.seconds)
          throw new EndlessLoop(`this loop has not ended after ${loopLimit.seconds} seconds`, line);
      };
    },
    thrown: (line, value) => {
      this.lastThrow = { line, value };
      return value;
    },
  };

  private evaluate(kits: Kits, exports: object): void {
    const body = translate(this.source.text, kits);
    // Unlike `new Function`, this adds no lines. The braces let the pass declare these names for itself.
    const script = `(function (require, exports, console, $watch) { "use strict"; { ${body}\n} })`;
    // biome-ignore lint/security/noGlobalEval: running the user's code is what this worker is for
    const run = globalThis.eval(`${script}\n//# sourceURL=${scriptName}`);
    run((name: string) => kits.get(name), exports, this.printout.console, this.watch);
  }

  private lineOf(error: unknown): number | string | undefined {
    if (error instanceof ErrorAtLine) return error.line;
    if (error instanceof Error) return frameInScript.exec(error.stack ?? "")?.[1];
    return this.lastThrow?.value === error ? this.lastThrow?.line : undefined;
  }
}
