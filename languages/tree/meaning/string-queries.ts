/** StringIsAscii has no form. While strings have forms it is specified here, so that the runtime's can be checked. */
import { header, metaShift, shiftOfTag } from "../../facts/blocks.ts";
import type { Service } from "../../machine/service.ts";
import type { TreeMachine } from "./frame.ts";
import { elementsAt } from "./string-contents.ts";

function isAscii(machine: TreeMachine, handle: number): boolean {
  if (handle === 0) return true;
  const tag = Number(machine.memory.load(handle + header.meta + metaShift.tag / 8, 1, false));
  return elementsAt(machine, handle, 1 << shiftOfTag(tag)).every((element) => element < 128);
}

export function stringQuery(machine: TreeMachine, symbol: string): Service | undefined {
  if (symbol !== "System.StringIsAscii") return undefined;
  const parameters = [8 * machine.memory.pointerSize];
  return { kind: "service", parameters, result: 8, call: ([handle]) => Number(isAscii(machine, Number(handle))) };
}
