/**
 * `total := total + x` => `Assign(Convert(Binary(add, Convert(Load(total)), ...), LongInt), Global(total))`.
 *
 * It names, types and checks, and lowers nothing: every rule of Pascal that depends on a declaration is decided here,
 * so no later pass knows of modes, overloads or implicit conversions. docs/front-end.md describes its layers.
 */

import { Decoded, type Program, type Switches } from "../../../languages/generated/Decoded.ts";
import { Typed, type Program as TypedProgram } from "../../../languages/generated/Typed.ts";
import { wholePass } from "../../driver/pass.ts";
import type { Setting } from "../../driver/setting.ts";
import { withDebugInfo } from "../shared/debugging/with-debug-info.ts";
import { reordered } from "../shared/order/reorder.ts";
import { Context } from "./elaborate/context.ts";
import { withAttempts } from "./elaborate/declarations/attempts.ts";
import { Bodies } from "./elaborate/declarations/generics/bodies.ts";
import { grouped, headingsOf } from "./elaborate/declarations/generics/grouping.ts";
import { rehearseUnused } from "./elaborate/declarations/generics/rehearsal.ts";
import { adoptSpecialisations } from "./elaborate/declarations/generics/start.ts";
import { logFacts } from "./elaborate/declarations/logged-bodies.ts";
import { type Elaborated, Modules } from "./elaborate/declarations/modules.ts";
import { addProgramRoutines, addUnitRoutines } from "./elaborate/declarations/program-routines.ts";
import { startOrder } from "./elaborate/declarations/start-order.ts";
import { pascalDialect } from "./elaborate/operations/debugging.ts";
import { fpcOrder } from "./elaborate/order/fpc-order.ts";
import { holdResults } from "./elaborate/order/interface-results.ts";
import { defineReflection } from "./elaborate/reflection/reflection.ts";

/** Whether a mode lets a module write a handler or a destructor. No code is asked, so no routine changes another's. */
const mayCatch = ({ modeSwitches }: Switches): boolean =>
  modeSwitches.includes("exceptions") || modeSwitches.includes("class");

/** Few programs have code pages, so each is taken to have none, and is begun again if one of its modules names any. */
function typedProgram(source: Program, setting: Setting, hasCodePages: boolean): TypedProgram {
  const { modules: nodes, switches } = source;
  const cx = new Context(switches, setting);
  // Any program may use a unit that is built ahead.
  cx.catches = setting.isRuntime || switches.some(mayCatch);
  cx.hasCodePages = hasCodePages;
  const modules = new Modules(cx);
  if (!setting.isRuntime) modules.foresee(nodes);
  const interfaces = nodes.map((node) => modules.readInterface(node));
  const elaborated: Elaborated[] = [];
  for (const [at, node] of nodes.entries()) {
    elaborated.push(modules.readImplementation(node, interfaces[at]));
    if (cx.namesCodePages && !hasCodePages && !setting.isRuntime) return typedProgram(source, setting, true);
  }
  const phases = elaborated.flatMap(({ initialization, finalization }) => [initialization, finalization]);
  new Bodies(cx, modules.specialisations).defineAll(phases);
  if (cx.namesCodePages && !hasCodePages && !setting.isRuntime) return typedProgram(source, setting, true);
  adoptSpecialisations(cx, modules.specialisations, elaborated);
  for (const link of cx.unlinked) cx.attempt(link);
  const main = elaborated[elaborated.length - 1];
  const inOrder = main.node.isUnit ? [] : startOrder(elaborated, modules.stored, cx.impliedUnits);
  defineReflection(
    cx,
    main.node,
    inOrder.filter((unit) => typeof unit === "string"),
  );
  if (main.node.isUnit) addUnitRoutines(cx, main);
  else addProgramRoutines(cx, main, inOrder);
  // No one steps through the runtime, and any of its definitions may be wanted.
  const instances = setting.isRuntime ? [] : [...modules.specialisations.instances];
  const headings = headingsOf(cx, instances);
  const program = holdResults(withAttempts(cx, cx.finish(main.node.name)), cx.lentArguments);
  const ordered = reordered(program, fpcOrder(program.types, cx.calledMethods));
  const whole = instances.length > 0 ? grouped(ordered, instances, headings) : ordered;
  const described = withDebugInfo(whole, cx, setting, pascalDialect(cx));
  if (!setting.isRuntime) rehearseUnused(cx, modules.specialisations);
  logFacts(cx);
  return described;
}

export const elaborate = wholePass({
  name: "elaborate",
  summary: "Resolves names, gives everything its type, and makes conversions explicit.",
  from: Decoded,
  to: Typed,
  run: (program, setting) =>
    typedProgram(
      program,
      setting,
      program.switches.some(({ codePage }) => codePage !== 0),
    ),
});
