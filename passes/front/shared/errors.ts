/** How elaboration refuses: it gives up on one statement or declaration, and goes on with the next. */

import { Refusal, refuse } from "../../../languages/kit/diagnostics.ts";
import { origin } from "../../../languages/kit/node.ts";

export function fail(code: string, message: string, span: number = origin.span): never {
  return refuse(code, message, span);
}

export function unsupported(feature: string, span: number = origin.span): never {
  return refuse("unsupported", `${feature} is not supported`, span);
}

/** Gives up without a word, because the cause was reported where it was declared. */
export function failAgain(): never {
  throw new Refusal([]);
}
