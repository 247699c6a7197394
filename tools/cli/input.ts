import type { Compilation, PlanChange } from "../../passes/driver/compilation.ts";
import { WrongCall } from "../../passes/driver/errors.ts";
import type { Timings } from "../../passes/driver/run-passes.ts";
import { openSource, type Settings } from "../api/open.ts";
import { filesIn } from "../host/files.ts";
import { write } from "../host/streams.ts";
import { type CompileFlags, settingsFrom } from "./flags.ts";

/** The settings that the flags give, with the changes to the route whose code is loaded only when they are asked for. */
export async function loadSettings(flags: CompileFlags): Promise<Settings> {
  const settings = settingsFrom(flags);
  const changes: PlanChange[] = [];
  if (flags.plugin) {
    (await import("./confine.ts")).confinePlugins();
    changes.push(await (await import("../api/plugins.ts")).loadPlugins(flags.plugin));
  }
  if (flags.mutant === undefined) return { ...settings, changes };
  const { mutantNamed, withMutant } = await import("../../properties/mutants/index.ts");
  const target = settings.target ?? mutantNamed(flags.mutant).target;
  return { ...settings, target, changes: [withMutant(flags.mutant), ...changes] };
}

async function open(file: string, flags: CompileFlags): Promise<Compilation> {
  if (/\.wasm$/i.test(file)) throw new WrongCall(`${file} is already built; only \`nanopas run\` takes a module`);
  if (/\.ir$/i.test(file)) return (await import("../api/open-ir.ts")).openIrFile(file, await loadSettings(flags));
  if (!/\.json$/i.test(file)) return openSource(file, await loadSettings(flags));
  const bytes = filesIn(".").read(file);
  if (bytes === undefined) throw new WrongCall(`there is no file ${file}`);
  const { openSnapshot } = await import("../api/open-snapshot.ts");
  return openSnapshot(new TextDecoder().decode(Buffer.from(bytes, "latin1")), await loadSettings(flags), file);
}

function reportTimes(timings: Timings): void {
  const total = [...timings.values()].reduce((sum, time) => sum + time, 0);
  const rows = [...timings, ["total", total] as const].map(
    ([name, time]) => `${name.padEnd(28)}${time.toFixed(1).padStart(9)} ms\n`,
  );
  write(2, rows.join(""));
}

/** Opens a source file, a program as text or a snapshot for a command, and reports the passes' times afterwards if asked to. */
export async function withInput(
  file: string,
  flags: CompileFlags,
  work: (start: Compilation) => number | Promise<number>,
): Promise<number> {
  const start = await open(file, flags);
  const status = await work(start);
  if (start.plan.timings) reportTimes(start.plan.timings);
  return status;
}
