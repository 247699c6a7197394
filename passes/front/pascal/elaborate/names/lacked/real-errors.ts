/** The errors of reals that fpc can raise and nanopas cannot. A program asks for one by taking it out of a mask. */

import type { Value } from "../../../../shared/constants/values.ts";
import { unsupported } from "../../../../shared/errors.ts";

const neverRaised = ["exDenormalized", "exUnderflow", "exPrecision"];

/** `removed` is a member that leaves a set, or a list of them. */
export function refuseUnmasking(removed: Value): void {
  if (removed.kind === "list") for (const { low } of removed.items) refuseUnmasking(low);
  if (removed.kind !== "ordinal" || removed.type.kind !== "enum") return;
  if (removed.type.symbol !== "System.TFPUException") return;
  const { name } = removed.type.members[Number(removed.value)] ?? {};
  if (neverRaised.includes(name)) unsupported(`unmasking ${name}`, removed.span);
}
