import { placeSymbols } from "../../../../languages/facts/runtime.ts";
import type { Definition } from "../../../../languages/generated/Encoded.ts";
import type { LinkRules } from "../../shared/reachability.ts";
import { entryPoint, machineRoutines } from "./machine-code.ts";

/** Symbols that name no definition, but the bounds of the initialised data. */
export const staticBounds = { start: "machine.staticStart", end: "machine.staticEnd" } as const;

/** These hang on the layout, so they are defined only once all else has been reached. */
const late: readonly string[] = [staticBounds.start, staticBounds.end, placeSymbols.table];

export const linkRules: LinkRules<Definition> = {
  entryPoints: [entryPoint],
  supplied: machineRoutines,
  isDefinition: (node): node is Definition => node.kind === "Code" || node.kind === "Data",
  symbolsUsedBy: (user) =>
    (user.kind === "Code" ? user.references : user.pointers)
      .map(({ symbol }) => symbol)
      .filter((symbol) => !late.includes(symbol)),
};
