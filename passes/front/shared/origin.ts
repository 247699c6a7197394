/** The span that constructors and diagnostics use when they are given none. */

import { origin } from "../../../languages/kit/node.ts";

/** Does some work whose nodes and diagnostics belong to `span`. */
export function atSpan<T>(span: number, work: () => T): T {
  const outer = origin.span;
  origin.span = span;
  try {
    return work();
  } finally {
    origin.span = outer;
  }
}
