/** Typed constants of every type. */
import type { Feature } from "../feature.ts";
import { assignment } from "../text.ts";
import { typedConstant } from "../variables.ts";

export const constants: Feature = {
  name: "constants",
  statements: [
    (scope) => {
      const { dice, here } = scope;
      const type = scope.someType();
      const name = typedConstant(scope, here.frame, type, type.constant(dice));
      const target = scope.target(type);
      here.frame.variables.push({ name, type, storage: "constant" });
      return [assignment(target, name)];
    },
  ],
};
