/** The warnings of a program some of whose bodies were skipped. */
import type { Renumbering } from "../../../languages/kit/flat.ts";
import { symbolOf } from "../../../languages/tree/mentions.ts";
import type { Findings, Shortcut } from "../../warnings/analyse.ts";
import type { Digest, StoredDefinition, StoredFindings } from "./entry.ts";
import { definitionOf } from "./subjects.ts";

type SpanMap = Renumbering["span"];

const renumbered = (findings: Findings, span: SpanMap): Findings =>
  span
    ? { ...findings, complaints: findings.complaints.map((each) => ({ ...each, span: span(each.span) })) }
    : findings;

/** It uses the stored findings on the `skipped` routines where they still hold, and adds all others to `fresh`. */
export function storedFindings(
  skipped: ReadonlyMap<string, StoredDefinition>,
  fresh: Map<string, StoredFindings>,
  { toStable, toTrue }: Record<"toStable" | "toTrue", SpanMap>,
  digest: Digest,
): Shortcut {
  let [count, known] = [0, ""];
  return (definition, neverReturning, examine) => {
    if (neverReturning.size > count) [count, known] = [neverReturning.size, digest([...neverReturning].sort().join())];
    const symbol = symbolOf(definition);
    const stored = skipped.get(symbol);
    if (stored?.findings?.known === known) return renumbered(stored.findings, toTrue);
    const findings = examine(stored ? definitionOf(stored.subject, toTrue) : definition);
    fresh.set(symbol, { ...renumbered(findings, toStable), known });
    return findings;
  };
}
