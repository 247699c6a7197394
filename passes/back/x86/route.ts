import { NarrowCalls } from "../../../languages/generated/NarrowCalls.ts";
import { Route } from "../../driver/route.ts";
import { allocateRegisters } from "./allocate-registers/index.ts";
import { encode } from "./encode/index.ts";
import { imposeCallingConvention } from "./impose-calling-convention/index.ts";
import { layOutFrames } from "./lay-out-frames/index.ts";
import { linkElf } from "./link-elf/index.ts";
import { orderBlocks } from "./order-blocks.ts";
import { selectInstructions } from "./select-instructions/index.ts";

/** From three-address code to a static ELF file. */
export const x86Route = Route.from(NarrowCalls)
  .add(selectInstructions)
  .add(imposeCallingConvention)
  .add(allocateRegisters)
  .add(layOutFrames)
  .add(orderBlocks)
  .add(encode)
  .add(linkElf);
