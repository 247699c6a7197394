/**
 * Before `elaborate`, a Pascal program holds the interfaces of the runtime's units. Those in a snapshot may be an earlier
 * release's, and would describe routines that are no longer there.
 */
import { Program as SourceProgram } from "../../../languages/generated/Source.ts";
import type { Node } from "../../../languages/kit/node.ts";
import type { Pass } from "../pass.ts";
import { runPasses } from "../run-passes.ts";
import type { Setting } from "../setting.ts";

/** Tokens or a syntax tree. */
interface Unelaborated extends Node {
  readonly modules: readonly { readonly fromRuntime: boolean }[];
  readonly switches: readonly Node[];
}

const isUnelaborated = (program: Node): program is Unelaborated => "modules" in program && "switches" in program;

const runtimeIn = ({ modules }: Unelaborated): Unelaborated["modules"] =>
  modules.filter(({ fromRuntime }) => fromRuntime);

const withoutSpans = (value: unknown): string => JSON.stringify(value, (key, field) => (key === "span" ? 0 : field));

/** `passes` are those that the program has been through. The sources that are read again are added to the setting's. */
export function withCurrentRuntime(program: Node, passes: readonly Pass[], setting: Setting): Node {
  if (setting.options.frontEnd !== "pascal" || !isUnelaborated(program)) return program;
  const units = setting.sources.flatMap(({ path }) => /^<runtime>\/(?!system\.)(\w+)\.pas$/.exec(path)?.[1] ?? []);
  const [path, text] = ["<units>", `${units.length > 0 ? `uses ${[...new Set(units)].join(", ")};` : ""} begin end.`];
  const files = { ...setting.files, read: (wanted: string) => (wanted === path ? text : undefined), list: () => [] };
  const sources = [...setting.sources];
  const current = runPasses(passes, SourceProgram(path, 0), { ...setting, files, sources });
  if (!isUnelaborated(current) || withoutSpans(runtimeIn(current)) === withoutSpans(runtimeIn(program))) return program;

  setting.sources.push(...sources.slice(setting.sources.length));
  const refreshed: Unelaborated = {
    ...program,
    modules: [...runtimeIn(current), ...program.modules.filter(({ fromRuntime }) => !fromRuntime)],
    switches: [...program.switches.filter(({ span }) => span < current.switches[0].span), ...current.switches],
  };
  return refreshed;
}
