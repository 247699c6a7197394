/**
 * unit Shapes; interface type TBox = record ... end; function Area(box: TBox): Double;  =>  TBox and Area, as JSON
 *
 * It reads what `elaborate` is given, and elaborates the interface alone. So a unit's users need neither its source nor
 * its implementation. Only the bodies of its templates are taken from there, as syntax.
 */

import { Decoded } from "../../../languages/generated/Decoded.ts";
import type { Summariser } from "../../driver/units/summariser.ts";
import type { Stored } from "../shared/interfaces/stored-graph.ts";
import { Context } from "./elaborate/context.ts";
import { exportedBodies, exportedSpecialisations } from "./elaborate/declarations/generics/exports.ts";
import { Modules } from "./elaborate/declarations/modules.ts";
import { interfaceTable } from "./elaborate/symbols/stored-units.ts";

export const summariseInterface: Summariser<Stored, Decoded> = {
  ...interfaceTable,
  before: "elaborate",
  from: Decoded,
  summarise({ modules: [unit], switches }, setting) {
    const cx = new Context(switches, setting);
    const modules = new Modules(cx);
    const section = modules.readInterface(unit);
    const generics = [...exportedSpecialisations(modules.specialisations), ...exportedBodies(cx, unit, section)];
    return modules.stored.store(unit, section.scope.names, generics);
  },
};
