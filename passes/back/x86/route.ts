import { NarrowCalls } from "../../../languages/generated/NarrowCalls.ts";
import type { Selected } from "../../../languages/generated/Selected.ts";
import type { LanguageTypes } from "../../../languages/kit/language.ts";
import type { Options } from "../../driver/options.ts";
import { Route } from "../../driver/route.ts";
import { allocateRegisters } from "./allocate-registers/index.ts";
import { encode } from "./encode/index.ts";
import { imposeCallingConvention } from "./impose-calling-convention.ts";
import { layOutFrames } from "./lay-out-frames/index.ts";
import { linkElf } from "./link-elf/index.ts";
import { orderBlocks } from "./order-blocks.ts";
import { selectInstructions } from "./select-instructions/index.ts";
import { separateEarlyExits } from "./separate-early-exits.ts";

const select = Route.from(NarrowCalls).add(selectInstructions);

/** From three-address code to a static ELF file. */
export function x86Route({ level }: Options): Route<NarrowCalls, LanguageTypes> {
  const selected: Route<NarrowCalls, Pick<Selected, keyof LanguageTypes>> = level === 0
    ? select
    : select.add(separateEarlyExits);
  return selected
    .add(imposeCallingConvention)
    .add(allocateRegisters)
    .add(layOutFrames)
    .add(orderBlocks)
    .add(encode)
    .add(linkElf);
}
