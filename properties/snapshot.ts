/** A program after some pass, as JSON that can be stored, edited and taken up again. */
import { grammars } from "../languages/definitions/index.ts";
import { type Target, targets } from "../languages/facts/target.ts";
import type { Grammar } from "../languages/generator/define.ts";
import type { Node } from "../languages/generator/node.ts";
import { refuse } from "../languages/source/diagnostics.ts";
import type { SourceFile } from "../languages/source/sources.ts";
import { Compilation, type Plan } from "../passes/driver/compilation.ts";
import { WrongCall } from "../passes/framework/errors.ts";
import { defaultOptions, frontEnds, modes, type Options } from "../passes/framework/options.ts";
import { ajv, describeSchemaError, schemaFault } from "./schemas.ts";

export const snapshotFormat = 1;

export interface Snapshot {
  readonly format: number;
  readonly language: string;
  readonly target: Target;
  readonly options: Omit<Options, "target">;
  /** For diagnostics and viewers only. The runtime's sources keep their place but not their text. */
  readonly sources: readonly SourceFile[];
  readonly program: Node;
}

export function snapshotOf({ plan, program, builtInLanguage }: Compilation): Snapshot {
  const { options: all, sources } = plan.setting;
  const { target, ...options } = all;
  const own = sources.map((file) => (file.path.startsWith("<runtime>/") ? { ...file, text: "" } : file));
  return {
    format: snapshotFormat,
    language: builtInLanguage.name,
    target,
    options,
    sources: own,
    program,
  };
}

const objectOf = (properties: Record<string, object>, required: string[] = Object.keys(properties)): object => ({
  type: "object",
  properties,
  required,
});
const [flag, text, texts] = [{ type: "boolean" }, { type: "string" }, { type: "array", items: { type: "string" } }];

const envelope = objectOf({
  format: { type: "integer", minimum: 1 },
  language: text,
  target: { enum: targets },
  options: objectOf(
    {
      ...{ level: { enum: [0, 1, 2] }, optimise: { ...texts, nullable: true }, checked: flag, heapDebug: flag },
      ...{ mode: { enum: modes }, longStrings: flag, rangeChecks: flag, overflowChecks: flag, assertions: flag },
      ...{ frontEnd: { enum: frontEnds }, defines: texts, unitPaths: texts, includePaths: texts },
    },
    [],
  ),
  sources: { type: "array", items: objectOf({ path: text, text, start: { type: "integer" } }) },
  program: { type: "object" },
});

/** Checks the JSON against its language's schema. `name` is for the message. */
export function parseSnapshot(json: string, name: string): Snapshot {
  const invalid = (why: string): never => refuse("invalid-snapshot", `${name}: ${why}`, 0);
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch (error) {
    return invalid(`not JSON: ${error instanceof Error ? error.message : error}`);
  }
  const isSnapshot = ajv.compile<Snapshot>(envelope);
  if (!isSnapshot(data)) return invalid((isSnapshot.errors ?? []).map(describeSchemaError).join(", "));
  if (data.format > snapshotFormat)
    return invalid(`format ${data.format} is newer than this nanopas, which reads ${snapshotFormat}`);
  const fault = schemaFault(data.language, data.program);
  return fault ? invalid(fault) : data;
}

export const optionsOf = ({ target, options }: Snapshot): Options => ({ ...defaultOptions, ...options, target });

/** The snapshot's place on a route: after the pass that gives its language, or else the language that it refines. */
export function resume(plan: Plan, { language, sources, program }: Snapshot): Compilation {
  plan.setting.sources.push(...sources);
  if (language === plan.steps[0].pass.from.name) return new Compilation(plan, program, 0);
  for (
    let grammar: Grammar | null | undefined = grammars.get(language);
    grammar;
    grammar = grammar.refines ? grammar.parent : null
  ) {
    const { name } = grammar;
    const index = plan.steps.findIndex(({ builtIn }) => builtIn?.to.name === name);
    if (index >= 0) return new Compilation(plan, program, index + 1);
  }
  throw new WrongCall(`the route to ${plan.setting.options.target} does not pass through the language ${language}`);
}
