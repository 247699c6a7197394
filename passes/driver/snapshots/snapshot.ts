/** A program after some pass, as JSON that can be stored, edited and taken up again. */

import type { ValidateFunction } from "ajv";
import { pages, singleBytePages } from "../../../languages/facts/code-pages.ts";
import { type Target, targets } from "../../../languages/facts/target.ts";
import { grammars } from "../../../languages/grammars.ts";
import type { Grammar } from "../../../languages/kit/define.ts";
import { refuse } from "../../../languages/kit/diagnostics.ts";
import type { Node } from "../../../languages/kit/node.ts";
import type { SourceFile } from "../../../languages/kit/sources.ts";
import { languageBreach } from "../checking.ts";
import { Compilation, type Plan, passIds, type Step } from "../compilation.ts";
import { WrongCall } from "../errors.ts";
import { defaultOptions, extendedFormats, frontEnds, modes, type Options } from "../options.ts";
import { checkRoute } from "../plugins/route-check.ts";
import { ajv, describeSchemaError, schemaFault } from "../schemas.ts";
import { migrate, type Stored, snapshotFormat } from "./migrations.ts";

export interface Snapshot {
  readonly format: number;
  readonly language: string;
  /** The last built-in pass that the program has been through, as `--after` names it. */
  readonly pass?: string;
  /** The plug-ins that it has been through since. */
  readonly plugins?: readonly string[];
  readonly target: Target;
  readonly options: Omit<Options, "target">;
  /** For diagnostics and viewers only. The runtime's sources keep their place but not their text. */
  readonly sources: readonly SourceFile[];
  readonly program: Node;
  /** Present if the program is routines alone, which may name symbols that nothing defines. */
  readonly partial?: boolean;
}

const builtInIds = (steps: readonly Step[]): string[] => passIds(steps.map(({ builtIn }) => builtIn?.name ?? ""));

export function snapshotOf({ plan, program, language, builtInLanguage, done }: Compilation): Snapshot {
  if (language.ownGrammar)
    throw new WrongCall(
      `a program in ${language.name} cannot be stored, since only a plug-in knows its forms; store it before they are made or after they are removed`,
    );
  const taken = plan.steps.slice(0, done);
  const lastBuiltIn = taken.findLastIndex(({ builtIn }) => builtIn);
  const { options: all, sources, isPartial } = plan.setting;
  const { target, ...options } = all;
  const own = sources.map((file) => (file.path.startsWith("<runtime>/") ? { ...file, text: "" } : file));
  return {
    format: snapshotFormat,
    language: builtInLanguage.name,
    pass: builtInIds(taken)[lastBuiltIn],
    plugins: taken.slice(lastBuiltIn + 1).map(({ pass }) => pass.name),
    target,
    options,
    sources: own,
    program,
    ...(isPartial && { partial: true }),
  };
}

const objectOf = (properties: Record<string, object>, required: string[] = Object.keys(properties)): object => ({
  type: "object",
  properties,
  required,
});
const [flag, text, texts] = [{ type: "boolean" }, { type: "string" }, { type: "array", items: { type: "string" } }];

const stored = objectOf({ format: { type: "integer", minimum: 1 } });

export const optionSchemas: Readonly<Record<string, object>> = {
  ...{ level: { enum: [0, 1, 2] }, optimise: { ...texts, nullable: true }, checked: flag, heapDebug: flag },
  ...{ mode: { enum: modes }, longStrings: flag, rangeChecks: flag, overflowChecks: flag, assertions: flag },
  ...{
    codePage: { enum: [0, pages.utf8, ...singleBytePages] },
    frontEnd: { enum: frontEnds },
    extended: { enum: extendedFormats },
    debugInfo: flag,
  },
  ...{ defines: texts, unitPaths: texts, includePaths: texts },
} satisfies Record<keyof Snapshot["options"], object>;

const envelope = objectOf(
  {
    language: text,
    pass: text,
    plugins: texts,
    target: { enum: targets },
    options: objectOf(optionSchemas, []),
    sources: { type: "array", items: objectOf({ path: text, text, start: { type: "integer" } }) },
    program: { type: "object" },
    partial: flag,
  },
  ["language", "target", "options", "sources", "program"],
);

/** Migrates the JSON, and checks it against its language's schema. `name` is for the message. */
export function parseSnapshot(json: string, name: string): Snapshot {
  const invalid = (why: string): never => refuse("invalid-snapshot", `${name}: ${why}`, 0);
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch (error) {
    return invalid(`not JSON: ${error instanceof Error ? error.message : error}`);
  }
  const [isStored, isSnapshot] = [ajv.compile<Stored>(stored), ajv.compile<Snapshot>(envelope)];
  const misfit = ({ errors }: ValidateFunction): never => invalid((errors ?? []).map(describeSchemaError).join(", "));
  if (!isStored(data)) return misfit(isStored);
  if (data.format > snapshotFormat)
    return invalid(`format ${data.format} is newer than this nanopas, which reads ${snapshotFormat}`);
  const snapshot = migrate(data);
  if (!isSnapshot(snapshot)) return misfit(isSnapshot);
  const fault = schemaFault(snapshot.language, snapshot.program);
  return fault ? invalid(fault) : snapshot;
}

export const optionsOf = ({ target, options }: Snapshot): Options => ({ ...defaultOptions, ...options, target });

/** The steps up to the snapshot's pass, or else to the first that gives its language or a language that it refines. */
function stepsTaken({ steps }: Plan, { language, pass }: Snapshot): number | undefined {
  if (language === steps[0].pass.from.name) return 0;
  const own = pass === undefined ? -1 : builtInIds(steps).indexOf(pass);
  if (steps[own]?.builtIn?.to.name === language) return own + 1;
  for (
    let grammar: Grammar | null | undefined = grammars.get(language);
    grammar;
    grammar = grammar.refines ? grammar.parent : null
  ) {
    const { name } = grammar;
    const index = steps.findIndex(({ builtIn }) => builtIn?.to.name === name);
    if (index >= 0) return index + 1;
  }
  return undefined;
}

export const passesThrough = (plan: Plan, snapshot: Snapshot): boolean => stepsTaken(plan, snapshot) !== undefined;

/** The caller checks the program against its language. */
export function placeOnRoute(plan: Plan, snapshot: Snapshot): Compilation {
  const { language, target, sources, program, partial, plugins = [] } = snapshot;
  const setting = { ...plan.setting, sources: [...sources], isPartial: partial, remarks: undefined };
  const taken = stepsTaken(plan, snapshot);
  if (taken === undefined) throw new WrongCall(`the route to ${target} does not pass through the language ${language}`);
  // The plug-ins that it has been through go behind it, in whatever order they are given now.
  const ahead = plan.steps.slice(taken);
  const behind: Step[] = [];
  for (const plugin of plugins) {
    const step = ahead.find((each) => !each.builtIn && each.pass.name === plugin && !behind.includes(each));
    if (step) behind.push(step);
  }
  const steps = [...plan.steps.slice(0, taken), ...behind, ...ahead.filter((step) => !behind.includes(step))];
  const stage = new Compilation({ ...plan, setting, steps }, program, taken + behind.length);
  checkRoute(steps.slice(stage.done));
  return stage;
}

/** Puts a snapshot on a route, and refuses it if it breaks an invariant of its language. `name` is for the message. */
export function resume(plan: Plan, snapshot: Snapshot, name: string): Compilation {
  const stage = placeOnRoute(plan, snapshot);
  const breach = languageBreach(stage);
  return breach ? refuse("invalid-snapshot", `${name}: ${breach.invariant}: ${breach.message}`, 0) : stage;
}
