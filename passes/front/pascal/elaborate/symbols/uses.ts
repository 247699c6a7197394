/** An error in a specialisation is shown at the template's line, and says which uses led there. */

import type { Complaint } from "../../../../../languages/kit/diagnostics.ts";
import { positionOf, type SourceFile } from "../../../../../languages/kit/sources.ts";
import { chainOf, type Provenance, type Specialisation } from "./templates.ts";

/** Of a longer chain, only this many of the innermost uses are shown, and the outermost. */
const usesShown = 3;

const shortened = (name: string): string => (name.length > 80 ? `${name.slice(0, 80)}...` : name);

export function placeOf(sources: readonly SourceFile[], span: number): string | null {
  const position = positionOf(sources, span);
  return position && `${position.file.path}:${position.line}`;
}

export function withUses(
  { code, message, span }: Complaint,
  innermost: Specialisation,
  provenance: Provenance | null,
  sources: readonly SourceFile[],
): Complaint {
  const chain = chainOf(innermost);
  const shown = chain.length > usesShown + 1 ? [...chain.slice(0, usesShown), null, chain[chain.length - 1]] : chain;
  const steps = shown.map((each) => {
    if (!each) return `${chain.length - usesShown - 1} more`;
    const within = each === innermost && provenance ? ` at ${provenance.place}` : "";
    const use = placeOf(sources, each.use);
    return `in ${shortened(each.name)}${within}${use ? `, specialised at ${use}` : ""}`;
  });
  // The runtime's source is not at hand, so an error there is shown at the nearest use that is.
  const shownAt = span || (chain.find(({ use }) => use !== 0)?.use ?? 0);
  return { code, message: `${message} (${steps.join("; ")})`, span: shownAt };
}
