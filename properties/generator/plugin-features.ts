/** Makes features of what plug-ins ask for. They see the generator only through a `ProgramWriter`. */
import type { Step } from "../../passes/driver/compilation.ts";
import { WrongCall } from "../../passes/driver/errors.ts";
import type { Supervisor } from "../../passes/driver/plugins/plugin.ts";
import { type PluginFeature, type ProgramWriter, scalarTypeNames } from "../../passes/driver/plugins/requests.ts";
import type { Feature, StatementRule, ValueRule } from "./feature.ts";
import { boolean } from "./features/basics.ts";
import { features } from "./features/index.ts";
import { widths } from "./features/integers.ts";
import type { Scope } from "./scope.ts";
import type { Type } from "./type.ts";

const scalarTypes: readonly Type[] = [...widths, boolean];

function typeNamed(name: string): Type {
  const found = scalarTypes.find((type) => type.name === name);
  if (!found) throw new Error(`${name} is not one of ${scalarTypeNames.join(", ")}`);
  return found;
}

const writerAt = (scope: Scope): ProgramWriter => ({
  between: (low, high) => scope.dice.between(low, high),
  pick: (choices) => scope.dice.pick(choices),
  constant: (type) => typeNamed(type).literal(scope.dice) ?? "",
  expression: (type) => scope.varying(typeNamed(type)),
  target: (type) => scope.flat.target(typeNamed(type)),
  variable: (type) => scope.hidden("x", type),
  // They may be the body of a loop, so they are given the room of one.
  statements: () => scope.sealed.looping(4, [])?.block().join("\n") ?? "",
});

function ownFeature(name: string, feature: PluginFeature, guarded: Supervisor): Feature {
  const written = (rule: () => unknown): string | undefined =>
    guarded(() => {
      const text = rule();
      if (text === undefined || typeof text === "string") return text;
      throw new Error("a feature must return a string of Pascal, or nothing");
    });
  const value: ValueRule = (scope, type) => {
    const typeName = scalarTypeNames.find((each) => typeNamed(each) === type);
    const text = typeName && written(() => feature.expression?.(writerAt(scope), typeName));
    return text && `(${text})`;
  };
  const statement: StatementRule = (scope) => {
    // A statement may write, which a function that is part of an expression must not.
    const text = scope.here.effects === "any" ? written(() => feature.statement?.(writerAt(scope))) : undefined;
    return text ? ["begin", ...text.split("\n").map((line) => `  ${line}`), "end;"] : undefined;
  };
  return { name, values: feature.expression ? [value] : [], statements: feature.statement ? [statement] : [] };
}

function builtInFeature(plugin: string, name: string): Feature {
  const found = Object.entries(features).find(([key]) => key === name);
  if (found) return found[1];
  throw new WrongCall(
    `the plug-in ${plugin} asks for the feature ${name}; there are ${Object.keys(features).join(", ")}`,
  );
}

export const featuresRequestedBy = ({ pass, requests }: Step): Feature[] =>
  requests?.features?.map((feature) =>
    typeof feature === "string" ? builtInFeature(pass.name, feature) : ownFeature(pass.name, feature, requests.guarded),
  ) ?? [];
