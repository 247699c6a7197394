/** What holds of every program in the languages of the x86-64 back end. */

import { symbolsDefinedIn } from "../../data/check/symbols-defined.ts";
import { Allocated } from "../../generated/Allocated.ts";
import { Encoded } from "../../generated/Encoded.ts";
import { Executable } from "../../generated/Executable.ts";
import { Selected } from "../../generated/Selected.ts";
import { droppedIn, holdFrom, type InvariantDelta } from "../../kit/invariant.ts";
import { operandsAreEncodable, x87StackIsBalanced } from "./instructions.ts";
import { setBeforeUse } from "./set-before-use.ts";
import { wellFormed } from "./shape.ts";
import { wellTyped } from "./types.ts";

const symbolsDefined = symbolsDefinedIn(Selected);

export const x86Languages: InvariantDelta[] = [
  holdFrom(Selected, symbolsDefined, wellFormed, wellTyped, operandsAreEncodable, x87StackIsBalanced, setBeforeUse),
  droppedIn(Allocated, setBeforeUse),
  droppedIn(Encoded, wellTyped, operandsAreEncodable, x87StackIsBalanced),
  droppedIn(Executable, symbolsDefined, wellFormed),
];
