/** Typed constants of every type. */
import type { Feature } from "../feature.ts";
import { assignment } from "../text.ts";

export const constants: Feature = {
  name: "constants",
  statements: [
    (scope) => {
      const { draft, dice, here } = scope;
      const [name, type] = [draft.fresh("Fixed"), scope.someType()];
      here.frame.declare("const", `${name}: ${type.name} = ${type.constant(dice)}`);
      const target = scope.target(type);
      here.frame.variables.push({ name, type, storage: "constant" });
      return [assignment(target, name)];
    },
  ],
};
