/** What holds in the languages of the x86-64 back end, and what its passes guarantee. */
import { Allocated } from "../../languages/generated/Allocated.ts";
import { Encoded } from "../../languages/generated/Encoded.ts";
import { Executable } from "../../languages/generated/Executable.ts";
import { Selected } from "../../languages/generated/Selected.ts";
import { allocateRegisters } from "../../passes/x86/allocate-registers/index.ts";
import { encode } from "../../passes/x86/encode/index.ts";
import { imposeCallingConvention } from "../../passes/x86/impose-calling-convention/index.ts";
import { layOutFrames } from "../../passes/x86/lay-out-frames/index.ts";
import { linkElf } from "../../passes/x86/link-elf/index.ts";
import { orderBlocks } from "../../passes/x86/order-blocks.ts";
import { selectInstructions } from "../../passes/x86/select-instructions/index.ts";
import { droppedIn, type Guarantee, guarantee, holdFrom, type InvariantDelta } from "./invariant.ts";
import { symbolsDefinedIn } from "./symbols-defined.ts";
import { allocationPreservesValues } from "./x86/allocation.ts";
import { codeDecodesToItsSource, imageIsSound } from "./x86/bytes.ts";
import { framesAreBalanced } from "./x86/frames.ts";
import {
  argumentsAreInPlace,
  blocksFallThrough,
  flagsAreFresh,
  operandsAreEncodable,
  x87StackIsBalanced,
} from "./x86/instructions.ts";
import { setBeforeUse } from "./x86/set-before-use.ts";
import { wellFormed } from "./x86/shape.ts";
import { wellTyped } from "./x86/types.ts";

const symbolsDefined = symbolsDefinedIn(Selected);

export const x86Languages: InvariantDelta[] = [
  holdFrom(Selected, symbolsDefined, wellFormed, wellTyped, operandsAreEncodable, x87StackIsBalanced, setBeforeUse),
  droppedIn(Allocated, setBeforeUse),
  droppedIn(Encoded, wellTyped, operandsAreEncodable, x87StackIsBalanced),
  droppedIn(Executable, symbolsDefined, wellFormed),
];

export const x86Guarantees: Guarantee[] = [
  guarantee(selectInstructions, flagsAreFresh),
  guarantee(imposeCallingConvention, argumentsAreInPlace),
  guarantee(allocateRegisters, allocationPreservesValues),
  guarantee(layOutFrames, framesAreBalanced),
  guarantee(orderBlocks, blocksFallThrough),
  guarantee(encode, codeDecodesToItsSource),
  guarantee(linkElf, imageIsSound),
];
