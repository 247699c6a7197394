import { refuse } from "../../../languages/kit/diagnostics.ts";

/** In MiB. What is read takes some twenty times its size in memory. */
const largestText = 128;

export function expectWithinLimit(text: string, what: string): void {
  if (text.length > largestText * 2 ** 20)
    refuse("limit-exceeded", `${what} is over the ${largestText} MiB that a program as text may be`, 0);
}
