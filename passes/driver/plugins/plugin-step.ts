/** A plug-in as a step of the route. Nothing that it does or gives is trusted. */
import { pointerSize } from "../../../languages/facts/target.ts";
import type { Invariant } from "../../../languages/kit/invariant.ts";
import type { Language, LanguageTypes } from "../../../languages/kit/language.ts";
import type { Node } from "../../../languages/kit/node.ts";
import { extendedBy, findForm, type OwnLanguage } from "../../../languages/own/language.ts";
import { type Breach, languageBreach } from "../checking.ts";
import type { Step } from "../compilation.ts";
import { PluginFault, WrongCall } from "../errors.ts";
import type { Pass, WholePass } from "../pass.ts";
import { schemaFault } from "../schemas.ts";
import type { Setting } from "../setting.ts";
import type { Plugin, PluginContext, Supervisor } from "./plugin.ts";

/** A plug-in's output fits the schema, but breaks an invariant of its language. */
export class IllTypedOutput extends PluginFault {
  readonly breach: Breach;

  constructor(plugin: string, language: string, breach: Breach) {
    super(plugin, `what it gave is not a program in ${language} (${breach.invariant}): ${breach.message}`);
    this.breach = breach;
  }
}

/** Where on the route a plug-in stands. */
export interface Place {
  readonly from: Language;
  /** The built-in language at that point. */
  readonly to: Language;
  /** The pass that it replaces. */
  readonly builtIn: Pass | null;
  readonly setting: Setting;
}

const copyOf = <T>(data: T): T => JSON.parse(JSON.stringify(data));

const fitsLanguage = ({ name, remove = [] }: OwnLanguage): Invariant => ({
  name: `fits-${name}`,
  summary: `None of these forms remains: ${remove.join(", ")}.`,
  check(program) {
    const node = findForm(program, remove);
    return node && { message: `${name} has no form ${node.kind}`, node };
  },
});

function languageGiven({ name, to: own }: Plugin, { to, builtIn }: Place): Language {
  if (!own?.add) return { ...to, name: own?.name ?? to.name };
  if (builtIn)
    throw new WrongCall(
      `the plug-in ${name} cannot add forms: it replaces ${builtIn.name}, so it must give ${to.name}`,
    );
  try {
    return extendedBy(to, own);
  } catch (error) {
    throw new WrongCall(`the plug-in ${name}: ${error instanceof Error ? error.message : error}`);
  }
}

export function pluginStep(plugin: Plugin, place: Place, supervised: Supervisor): Step {
  const { name, summary = "A plug-in.", invariants = [], constants, features } = plugin;
  const { from, builtIn, setting } = place;
  const to = languageGiven(plugin, place);
  const checked = to.ownGrammar?.name ?? place.to.name;
  const { options } = setting;
  const context: PluginContext = { options, target: options.target, pointerSize: pointerSize(options.target) };
  function guarded<T>(work: () => T): T {
    try {
      return supervised(work);
    } catch (error) {
      throw new PluginFault(name, error);
    }
  }
  const pass: WholePass<LanguageTypes, LanguageTypes> = {
    ...{ name, summary, from, to },
    run(program) {
      const json = guarded(() => {
        const output: unknown = plugin.run(copyOf(program), copyOf(context));
        if (output === undefined || output instanceof Promise)
          throw new Error(`\`run\` must return the program, but it returned ${output ? "a promise" : "nothing"}`);
        return JSON.stringify(output) ?? "null";
      });
      const result: Node = JSON.parse(json);
      const fault = schemaFault(to.ownGrammar ?? checked, result);
      if (fault) throw new PluginFault(name, `what it gave is not a program in ${checked}: ${fault}`);
      return result;
    },
  };
  const own = invariants.map(
    ({ name, summary = "", check }): Invariant => ({
      name,
      summary,
      check(program) {
        const found = guarded(() => check(copyOf(program), copyOf(context))) ?? true;
        if (found === true) return undefined;
        return typeof found === "object" ? found : { message: found || `${name} does not hold` };
      },
    }),
  );
  const narrower = plugin.to && !to.ownGrammar ? [fitsLanguage(plugin.to)] : [];
  return {
    pass,
    builtIn,
    isPlugin: true,
    language: checked,
    vet(output) {
      const breach = languageBreach(output);
      if (breach) throw new IllTypedOutput(name, checked, breach);
    },
    invariants: [...narrower, ...own],
    requests: { constants, features, guarded },
  };
}
