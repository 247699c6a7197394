/** Where every compilation starts, in Node or in a browser. */
import { Compilation, type Plan, type PlanChange, planFor } from "../../passes/driver/compilation.ts";
import { WrongCall } from "../../passes/driver/errors.ts";
import { defaultOptions, frontEndFor, type Options } from "../../passes/driver/options.ts";
import { checkRoute } from "../../passes/driver/plugins/route-check.ts";
import type { Timings } from "../../passes/driver/run-passes.ts";
import type { Runtime } from "../../passes/driver/runtime.ts";
import type { Files } from "../../passes/driver/setting.ts";

export interface Settings extends Partial<Options> {
  /** Where sources are read; by default, the disk. */
  readonly files?: Files;
  /** A map that collects the milliseconds that each pass takes. */
  readonly timings?: Timings;
  /** Changes to the route, from `withPlugins` and `withMutant`. */
  readonly changes?: readonly PlanChange[];
}

/** What Node and the browser each supply in their own way. */
export interface Host {
  readonly runtime: Runtime;
  readonly files: Files;
  /** What to compile for unless the settings say. */
  readonly target?: Options["target"];
}

const defaultsOn = ({ target = defaultOptions.target }: Host): Options => ({ ...defaultOptions, target });

/** A stored program may be past a plug-in that its options name, so its route is checked only once it is resumed. */
export function planToResume(host: Host, settings: Settings, base: Options): Plan {
  const { files = host.files, timings, changes = [], ...given } = settings;
  const chosen: Partial<Options> = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  const builtIn: Plan = { ...planFor({ ...base, ...chosen }, files, host.runtime), timings };
  return changes.reduce((changed, change) => change(changed), builtIn);
}

export function planOn(host: Host, settings: Settings, base: Options = defaultsOn(host)): Plan {
  const plan = planToResume(host, settings, base);
  checkRoute(plan.steps);
  return plan;
}

export function startSource(host: Host, path: string, settings: Settings): Compilation {
  // Whoever debugs expects to see every variable.
  const level = settings.level ?? (settings.debugInfo && !settings.optimise ? 0 : undefined);
  const planned = planOn(host, { ...settings, level, frontEnd: frontEndFor(path) });
  if (planned.setting.files.read(path) === undefined) throw new WrongCall(`there is no file ${path}`);
  return Compilation.ofSource(planned, path);
}
