/**
 * `total := total + x` => `Assign(Convert(Binary(add, Convert(Load(total)), ...), LongInt), Global(total))`.
 *
 * It names, types and checks, and lowers nothing: every rule of Pascal that depends on a declaration is decided here,
 * so no later pass knows of modes, overloads or implicit conversions. `core/` holds what is not particular to Pascal.
 */

import { Decoded, type Module, type Switches } from "../../../languages/generated/Decoded.ts";
import { Typed } from "../../../languages/generated/Typed.ts";
import { origin } from "../../../languages/kit/node.ts";
import { switchesAt } from "../../../languages/pascal/modes.ts";
import { wholePass } from "../../driver/pass.ts";
import { reordered } from "../shared/order/reorder.ts";
import { Context } from "./elaborate/context.ts";
import { Modules } from "./elaborate/declarations/modules.ts";
import { addProgramRoutines, addRuntimeRoutines } from "./elaborate/declarations/program-routines.ts";
import { fpcOrder } from "./elaborate/order/fpc-order.ts";
import { holdInterfaceResults } from "./elaborate/order/interface-results.ts";

/** Whether a module's mode lets it write a handler or a destructor. Its code is not asked, so no routine changes another's. */
function mayCatch(module: Module, switches: readonly Switches[]): boolean {
  const parts = [module.interfaceDeclarations, module.implementationDeclarations, module.initialization];
  return (
    !module.fromRuntime &&
    parts
      .flat()
      .some(({ span }) =>
        switchesAt(switches, span).modeSwitches.some((name) => name === "exceptions" || name === "class"),
      )
  );
}

export const elaborate = wholePass({
  name: "elaborate",
  summary: "Resolves names, gives everything its type, and makes conversions explicit.",
  from: Decoded,
  to: Typed,
  run({ modules: nodes, switches }, setting) {
    origin.span = 0;
    const cx = new Context(switches, setting);
    cx.catches = setting.isRuntime || nodes.some((node) => mayCatch(node, switches));
    const modules = new Modules(cx);
    const interfaces = nodes.map((node, at) => modules.readInterface(node, at === 0, at === nodes.length - 1));
    const elaborated = nodes.map((node, at) => modules.readImplementation(node, interfaces[at]));
    if (setting.isRuntime) addRuntimeRoutines(cx, elaborated);
    else addProgramRoutines(cx, elaborated);
    if (setting.isRuntime) return cx.finish(nodes[nodes.length - 1].name);
    const program = holdInterfaceResults(cx.finish(nodes[nodes.length - 1].name));
    return reordered(program, fpcOrder(program.types, cx.calledMethods));
  },
});
