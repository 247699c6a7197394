import { Ajv, type ErrorObject, type ValidateFunction } from "ajv";
import { grammars } from "../languages/definitions/index.ts";
import type { Grammar } from "../languages/generator/define.ts";
import { schemaOf } from "../languages/generator/schema.ts";

export const ajv = new Ajv({
  discriminator: true,
  strict: false,
  inlineRefs: false,
  validateSchema: false,
  code: { optimize: false },
});

/** By grammar, which a refinement shares with its parent. */
const validators = new Map<Grammar["sorts"], ValidateFunction>();

export function describeSchemaError(root: string, { instancePath, keyword, message, params }: ErrorObject): string {
  const where = `${root}${instancePath}`;
  if (keyword === "discriminator" && params.error === "mapping")
    return `${where}: the form ${params.tagValue} is not allowed here`;
  return keyword === "additionalProperties"
    ? `${where}: there is no field ${params.additionalProperty}`
    : `${where}: ${message}`;
}

/** Why some data is not a program of a language, with the path of the bad node. */
export function schemaFault(language: string, program: unknown): string | undefined {
  const grammar = grammars.get(language);
  if (!grammar) return `there is no language named ${language}`;
  const validate = validators.get(grammar.sorts) ?? ajv.compile(schemaOf(grammar));
  validators.set(grammar.sorts, validate);
  const [error] = validate(program) ? [] : (validate.errors ?? []);
  return error && describeSchemaError("/program", error);
}
