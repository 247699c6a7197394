/** Help with a name that is misspelt. */

import { closest, distance } from "fastest-levenshtein";

/** The end of a message about a name that is not among the candidates. */
export function suggestion(name: string, candidates: readonly string[]): string {
  const keys = candidates.map((candidate) => candidate.toLowerCase());
  const key = name.toLowerCase();
  const best = keys.length > 0 ? closest(key, keys) : null;
  const near = best !== null && distance(key, best) <= Math.min(Math.floor((name.length + 2) / 3), name.length - 1);
  return near ? `; did you mean ${candidates[keys.indexOf(best)]}?` : "";
}
