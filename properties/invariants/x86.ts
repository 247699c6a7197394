/** What the passes over the languages of the x86-64 back end guarantee of their output. */

import { argumentsAreInPlace, blocksFallThrough, flagsAreFresh } from "../../languages/x86/check/instructions.ts";
import { allocateRegisters } from "../../passes/back/x86/allocate-registers/index.ts";
import { encode } from "../../passes/back/x86/encode/index.ts";
import { imposeCallingConvention } from "../../passes/back/x86/impose-calling-convention/index.ts";
import { layOutFrames } from "../../passes/back/x86/lay-out-frames/index.ts";
import { linkElf } from "../../passes/back/x86/link-elf/index.ts";
import { orderBlocks } from "../../passes/back/x86/order-blocks.ts";
import { selectInstructions } from "../../passes/back/x86/select-instructions/index.ts";
import { type Guarantee, guarantee } from "./guarantee.ts";
import { allocationPreservesValues } from "./x86/allocation.ts";
import { codeDecodesToItsSource, imageIsSound } from "./x86/bytes.ts";
import { framesAreBalanced } from "./x86/frames.ts";

export const x86Guarantees: Guarantee[] = [
  guarantee(selectInstructions, flagsAreFresh),
  guarantee(imposeCallingConvention, argumentsAreInPlace),
  guarantee(allocateRegisters, allocationPreservesValues),
  guarantee(layOutFrames, framesAreBalanced),
  guarantee(orderBlocks, blocksFallThrough),
  guarantee(encode, codeDecodesToItsSource),
  guarantee(linkElf, imageIsSound),
];
