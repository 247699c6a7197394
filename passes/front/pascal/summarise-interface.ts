/**
 * unit Shapes; interface type TBox = record ... end; function Area(box: TBox): Double;  =>  TBox and Area, as JSON
 *
 * It reads what `elaborate` is given, and elaborates the interface alone. So a unit's users need neither its source nor
 * its implementation.
 */
import { Decoded } from "../../../languages/generated/Decoded.ts";
import type { Summariser } from "../../driver/units/summariser.ts";
import type { Stored } from "../shared/interfaces/stored-graph.ts";
import { Context } from "./elaborate/context.ts";
import { Modules } from "./elaborate/declarations/modules.ts";
import { interfaceTable } from "./elaborate/symbols/stored-units.ts";

export const summariseInterface: Summariser<Stored, Decoded> = {
  ...interfaceTable,
  before: "elaborate",
  from: Decoded,
  summarise({ modules: [unit], switches }, setting) {
    const modules = new Modules(new Context(switches, setting));
    const { names } = modules.readInterface(unit).scope;
    const uses = [...unit.interfaceUses, ...unit.implementationUses].map(({ name }) => name);
    return modules.stored.store(unit.name, uses, names);
  },
};
