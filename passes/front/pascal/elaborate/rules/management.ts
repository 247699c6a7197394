/** The headings that management operators must have. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import { fail } from "../../../shared/errors.ts";
import type { Class, Signature } from "../../../shared/types/types.ts";

export const isManagement = (symbol: string): boolean => /^(initialize|finalize|addref|copy)$/.test(symbol);

export function checkManagement(
  owner: Class | undefined,
  { name }: syntax.Routine,
  { parameters, result }: Signature,
): void {
  if (owner?.flavour !== "record") fail("invalid-operator", `only a record has an operator ${name}`);
  const wanted = name.toLowerCase() === "copy" ? ["constref", "var"] : ["var"];
  const fits =
    parameters.length === wanted.length &&
    parameters.every(({ passing, type }, at) => passing === wanted[at] && type === owner.record);
  if (fits && result.kind === "void") return;
  const heading =
    wanted.length === 1 ? `var Value: ${owner.name}` : `constref Source: ${owner.name}; var Target: ${owner.name}`;
  fail("invalid-operator", `write this heading as "class operator ${name}(${heading})", with no result`);
}
