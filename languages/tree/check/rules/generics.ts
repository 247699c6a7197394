/** Specialisations of generics. */

import { reject } from "../../../kit/rejection.ts";
import { nothingToCheck, type SomeRules } from "../checker.ts";

export const genericRules = {
  Specialisation: {
    topDown(node, checker) {
      const { name, template, types, definitions } = node;
      if (checker.innermost) reject(node, `${name} is inside a routine`);
      if (types.length !== template.parameters.length)
        reject(
          node,
          `${template.name} has ${template.parameters.length} parameters, but ${name} gives ${types.length}`,
        );
      for (const type of types) checker.of({ ...node, type });
      for (const definition of definitions) {
        if (definition.kind === "Specialisation") reject(definition, `${definition.name} is inside ${name}`);
        checker.check(definition);
      }
    },
  },
  Template: nothingToCheck,
} satisfies SomeRules;
