/** What the passes over the languages of the x86-64 back end guarantee of their output. */

import { allocateRegisters } from "../../passes/back/x86/allocate-registers/index.ts";
import { encode } from "../../passes/back/x86/encode/index.ts";
import { imposeCallingConvention } from "../../passes/back/x86/impose-calling-convention.ts";
import { layOutFrames } from "../../passes/back/x86/lay-out-frames/index.ts";
import { linkElf } from "../../passes/back/x86/link-elf/index.ts";
import { orderBlocks } from "../../passes/back/x86/order-blocks.ts";
import { selectInstructions } from "../../passes/back/x86/select-instructions/index.ts";
import { separateEarlyExits } from "../../passes/back/x86/separate-early-exits.ts";
import { type Guarantee, guarantee } from "./guarantee.ts";
import { allocationPreservesValues } from "./x86/allocation.ts";
import { argumentsAreInPlace } from "./x86/arguments.ts";
import { codeDecodesToItsSource, imageIsSound } from "./x86/bytes.ts";
import { earlyExitsAreSeparate } from "./x86/early-exits.ts";
import { blocksFallThrough } from "./x86/fall-through.ts";
import { flagsAreFresh } from "./x86/flags.ts";
import { framesAreBalanced } from "./x86/frames.ts";

export const x86Guarantees: Guarantee[] = [
  guarantee(selectInstructions, flagsAreFresh),
  guarantee(separateEarlyExits, earlyExitsAreSeparate),
  guarantee(imposeCallingConvention, argumentsAreInPlace),
  guarantee(allocateRegisters, allocationPreservesValues),
  guarantee(layOutFrames, framesAreBalanced),
  guarantee(orderBlocks, blocksFallThrough),
  guarantee(encode, codeDecodesToItsSource),
  guarantee(linkElf, imageIsSound),
];
