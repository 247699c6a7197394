/**
 * `n := n + 1` => `Assign(Binary(add, Load(n), Int(1)), Global(n))`, in the language that Pascal's `elaborate` gives.
 *
 * Modules, opaque types and the strictness of Modula-2 all end here. Types, layout, constants and the program that is
 * being built come from `passes/front/shared`.
 */

import { ModulaDecoded } from "../../../languages/generated/ModulaDecoded.ts";
import { Typed } from "../../../languages/generated/Typed.ts";
import { wholePass } from "../../driver/pass.ts";
import { withDebugInfo } from "../shared/debugging/with-debug-info.ts";
import { reordered } from "../shared/order/reorder.ts";
import { Context } from "./elaborate/context.ts";
import { addUnits } from "./elaborate/declarations/units.ts";
import { gm2Order } from "./elaborate/gm2-order.ts";
import { spell } from "./elaborate/types.ts";

export const elaborate = wholePass({
  name: "elaborate",
  summary: "Resolves names across modules, gives everything its type, and makes conversions explicit.",
  from: ModulaDecoded,
  to: Typed,
  run({ modules }, setting) {
    const cx = new Context(setting);
    addUnits(cx, modules);
    const program = reordered(cx.finish(modules.at(-1)?.module.name ?? ""), gm2Order);
    return withDebugInfo(program, cx, setting, {
      nameOf: spell,
      reveal: (type) => cx.opaqueTypes.get(type) ?? type,
    });
  },
});
