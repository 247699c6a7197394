/** Colours for Modula-2, where braces hold sets, comments nest, and letter case counts. */
import type { StringStream } from "@codemirror/language";
import { keywords } from "../../../../passes/front/modula/lex/keywords.ts";
import type { Kind } from "../tokens.ts";

/** `depth` counts the comments that are open. */
export function readModulaToken(stream: StringStream, state: { depth: number }): Kind {
  const opens = stream.match("(*");
  if (opens || state.depth > 0) {
    if (opens) state.depth++;
    else if (stream.match("*)")) state.depth--;
    else if (!stream.match(/^[^(*]+/)) stream.next();
    return "comment";
  }
  if (stream.match(/^U?('[^']*'?|"[^"]*"?)/)) return "string";
  if (stream.match(/^\d\w*(\.(?!\.)\d*(E[-+]?\d+)?)?/)) return "number";
  if (stream.match(/^\w+/))
    return keywords.has(stream.current()) ? "keyword" : stream.peek() === "(" ? "callee" : "plain";
  stream.next();
  return "plain";
}
