/** The table of intrinsics. */

import { addresses } from "./addresses.ts";
import { control } from "./control.ts";
import { formatting } from "./formatting.ts";
import { inputOutput } from "./input-output.ts";
import type { Intrinsic } from "./intrinsic.ts";
import { measures } from "./measures.ts";
import { memory } from "./memory.ts";
import { numbers } from "./numbers.ts";
import { ordinals } from "./ordinals.ts";
import { packing } from "./packing.ts";
import { sequences } from "./sequences.ts";
import { typeInformation } from "./type-information.ts";

export const intrinsics: readonly Intrinsic[] = [
  addresses,
  control,
  formatting,
  inputOutput,
  measures,
  memory,
  numbers,
  ordinals,
  packing,
  sequences,
  typeInformation,
].flat();
