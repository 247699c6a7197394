/** One file's text as tokens. */
import { type Category, Fault, type Token, Word } from "../../../../languages/generated/ModulaTokens.ts";
import type { SourceFile } from "../../../../languages/kit/sources.ts";
import { byteOrderMark, endOfFile, explainStray } from "../../shared/reading/characters.ts";
import { limits, refuseOverLimit } from "../../shared/reading/limits.ts";
import { keywords } from "./keywords.ts";

/** The first that matches wins. A number takes every letter that follows it, so that `12AB` is one bad literal. */
const shapes: readonly (readonly [Category, RegExp])[] = [
  ["name", /(?!U['"])[A-Za-z_]\w*/y],
  ["symbol", /:=|\.\.|<=|>=|<>|<(?!\*)|[-+*/&.,;()[\]{}^=#>:|~]/y],
  ["real", /\d+\.(?!\.)\d*(?:E[-+]?\d+|e[-+]?\d+)?/y],
  ["integer", /\d\w*/y],
  ["string", /"[^"\r\n]*"|'[^'\r\n]*'/y],
  ["unicode", /U(?:"[^"\r\n]*"|'[^'\r\n]*')/y],
];

const blanks = /[ \t-\r]*/y;
const commentBrackets = /\(\*|\*\)/g;

export function scan({ text, start }: SourceFile): Token[] {
  const tokens: Token[] = [];
  let at = text.startsWith(byteOrderMark) ? byteOrderMark.length : 0;
  for (;;) {
    blanks.lastIndex = at;
    blanks.test(text);
    at = blanks.lastIndex;
    const span = start + at;
    if (at === text.length || text[at] === endOfFile) return [...tokens, Word("end", "", span)];
    if (text.startsWith("(*", at)) {
      at = afterComment(text, at);
      if (at < 0)
        return [
          ...tokens,
          Fault("syntax", 'this comment is never closed; comments nest, and each needs its "*)"', span),
        ];
      continue;
    }
    const word = wordAt(text, at, span);
    if (!word) return [...tokens, faultAt(text.slice(at, at + 4), span)];
    if (tokens.push(word) > limits.tokens) refuseOverLimit("tokens in one module", limits.tokens, span);
    at += word.text.length;
  }
}

function wordAt(text: string, at: number, span: number): Word | null {
  for (const [category, shape] of shapes) {
    shape.lastIndex = at;
    if (!shape.test(text)) continue;
    const written = text.slice(at, shape.lastIndex);
    return Word(category === "name" && keywords.has(written) ? "keyword" : category, written, span);
  }
  return null;
}

/** Negative if the comment has no end. */
function afterComment(text: string, at: number): number {
  commentBrackets.lastIndex = at;
  let depth = 0;
  do {
    const bracket = commentBrackets.exec(text);
    if (!bracket) return -1;
    depth += bracket[0] === "(*" ? 1 : -1;
  } while (depth > 0);
  return commentBrackets.lastIndex;
}

function faultAt(text: string, span: number): Fault {
  if (/^U?['"]/.test(text)) return Fault("syntax", "this string is not closed before the end of its line", span);
  if (text.startsWith("!=")) return Fault("syntax", 'Modula-2 has no "!="; write "#"', span);
  if (text.startsWith("<*")) return Fault("unsupported", "ISO Modula-2's <* pragmas *> are not supported", span);
  if (/^[@!]/.test(text))
    return Fault(
      "unsupported",
      `ISO Modula-2's "${text[0]}" for "${text[0] === "@" ? "^" : "|"}" is not supported`,
      span,
    );
  return Fault("syntax", explainStray(text), span);
}
