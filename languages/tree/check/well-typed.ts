/** The type checker of every tree language. `docs/types.md` sums up its rules. */

import { formsOf } from "../../kit/define.ts";
import type { LanguageInvariant } from "../../kit/invariant.ts";
import { Precedents } from "../../kit/precedents.ts";
import { violationOf } from "../../kit/rejection.ts";
import { family } from "../grammar/index.ts";
import { Checker, type Rules } from "./checker.ts";
import type { Tree } from "./never.ts";
import { arrayRules } from "./rules/arrays.ts";
import { bitRules } from "./rules/bits.ts";
import { callRules } from "./rules/calls.ts";
import { codePageRules } from "./rules/code-pages.ts";
import { constructorRules } from "./rules/constructors.ts";
import { controlRules } from "./rules/control.ts";
import { currencyRules } from "./rules/currency.ts";
import { checkEntryPoints, definitionRules } from "./rules/definitions.ts";
import { descriptionRules } from "./rules/descriptions.ts";
import { genericRules } from "./rules/generics.ts";
import { helperRules } from "./rules/helpers.ts";
import { inputOutputRules } from "./rules/input-output.ts";
import { jumpRules } from "./rules/jumps.ts";
import { managementRules } from "./rules/management.ts";
import { memberRules } from "./rules/members.ts";
import { objectRules } from "./rules/objects.ts";
import { placeRules } from "./rules/places.ts";
import { scalarRules } from "./rules/scalars.ts";
import { setRules } from "./rules/sets.ts";
import { stringRules } from "./rules/strings.ts";
import { unitRules } from "./rules/units.ts";
import { valueRules } from "./rules/values.ts";
import { variantRules } from "./rules/variants.ts";
import { checkTypeTable } from "./type-table.ts";

/** tsc rejects this table if a form of the family has no rule. */
const rules: Rules = {
  ...definitionRules,
  ...placeRules,
  ...valueRules,
  ...scalarRules,
  ...currencyRules,
  ...variantRules,
  ...bitRules,
  ...controlRules,
  ...jumpRules,
  ...callRules,
  ...objectRules,
  ...descriptionRules,
  ...memberRules,
  ...helperRules,
  ...constructorRules,
  ...managementRules,
  ...unitRules,
  ...genericRules,
  ...setRules,
  ...stringRules,
  ...codePageRules,
  ...arrayRules,
  ...inputOutputRules,
};

const rulesByKind = new Map(Object.entries(rules));

const formsByLanguage = new Map(family.map((grammar) => [grammar.name, new Set(formsOf(grammar).keys())]));

const soundTables = new Precedents();

export const wellTyped: LanguageInvariant<Tree> = {
  name: "well-typed",
  summary:
    "Every form has parts of the types that it needs, calls agree with their callees, and locals, labels and symbols are in scope.",
  check: (program, context) =>
    violationOf(() => {
      const forms = formsByLanguage.get(context.language);
      if (!forms) throw new Error(`${context.language} is not a tree language`);
      const { target } = context.setting.options;
      // A pass may add to its table of types for as long as it is given definitions.
      soundTables.check(program.types, [target, program.types.length], () => checkTypeTable(program, target));
      const checker = new Checker(rulesByKind, program, forms, context);
      checkEntryPoints(program, checker);
      checker.check(program.threads);
      for (const definition of program.definitions) checker.checkDefinition(definition);
    }),
};
