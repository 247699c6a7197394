/** Where every compilation starts. */
import { Compilation, type Plan, type PlanChange, planFor } from "../../passes/driver/compilation.ts";
import type { Timings } from "../../passes/driver/run-passes.ts";
import { WrongCall } from "../../passes/framework/errors.ts";
import { defaultOptions, type Options } from "../../passes/framework/options.ts";
import type { Files } from "../../passes/framework/setting.ts";
import { filesIn } from "../host/files.ts";
import { runtime } from "../installed.ts";

export interface Settings extends Partial<Options> {
  /** Where sources are read; by default, the disk. */
  readonly files?: Files;
  /** A map that collects the milliseconds that each pass takes. */
  readonly timings?: Timings;
  /** Changes to the route, from `withPlugins` and `withMutant`. */
  readonly changes?: readonly PlanChange[];
}

export function plan(
  { files = filesIn("."), timings, changes = [], ...given }: Settings,
  base: Options = defaultOptions,
): Plan {
  const chosen: Partial<Options> = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  const builtIn: Plan = { ...planFor({ ...base, ...chosen }, files, runtime), timings };
  return changes.reduce((changed, change) => change(changed), builtIn);
}

/** A Pascal source file, before any pass. */
export function openSource(path: string, settings: Settings = {}): Compilation {
  const planned = plan(settings);
  if (planned.setting.files.read(path) === undefined) throw new WrongCall(`there is no file ${path}`);
  return Compilation.ofSource(planned, path);
}

/** Pascal text, which is taken as UTF-8, before any pass. Its units and includes are looked for as usual. */
export function openText(text: string, settings: Settings = {}, path: string = "program.pas"): Compilation {
  const others = settings.files ?? filesIn(".");
  const bytes = Buffer.from(text).toString("latin1");
  return openSource(path, {
    ...settings,
    files: { list: others.list, read: (name) => (name === path ? bytes : others.read(name)) },
  });
}
