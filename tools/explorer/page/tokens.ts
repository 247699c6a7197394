/** Colours for source and listings alike. It only has to look right: the compiler's own lexer is in the worker. */
import { defaultSwitches, keywordsOf } from "../../../languages/pascal/modes.ts";

export type Kind = "comment" | "string" | "number" | "keyword" | "callee" | "register" | "plain";

export interface Token {
  readonly text: string;
  readonly from: number;
  readonly kind: Kind;
}

const ofPascal = keywordsOf(defaultSwitches("objfpc"));
const ofModula = new Set("BY DEFINITION ELSIF EXIT EXPORT FROM IMPORT LOOP MODULE POINTER QUALIFIED RETURN".split(" "));
const ofListings = new Set("loop region leave routine data call return phi".split(" "));

export const isKeyword = (word: string): boolean => ofPascal.has(word.toLowerCase()) || ofModula.has(word);

/** One group for each kind, in the order of `groupKinds`; then names, blanks and single characters. */
export const tokenPattern =
  /(\{[^}]*\}?|\/\/.*)|('[^']*'?|"[^"]*"|#\$?\w+)|(\d(?:\w|\.\d)*|\$[\dA-Fa-f]+\b)|([%$][\w.]+)|(?:program\.)?[A-Za-z_]\w*(?:\.\d+)?|\s+|./u;

const groupKinds = ["comment", "string", "number", "register"] as const;

/** `next` is the character after the match. */
export function kindOf(match: RegExpMatchArray, next: string | undefined): Kind {
  const kind = groupKinds.find((_, group) => match[group + 1] !== undefined);
  if (kind) return kind;
  if (isKeyword(match[0])) return "keyword";
  return next === "(" && /^\w/.test(match[0]) ? "callee" : "plain";
}

const everyToken = new RegExp(tokenPattern, "gu");

/** Assembly has remarks after a semicolon, and starts a line with a mnemonic. */
const remark = /(?<=^|\s);(?= ).*/;
const mnemonic = /^[a-z][a-z\d]*(?= (?!as )[\w%$.[-]|$)/;

export function listingTokens(line: string): Token[] {
  const tokens: Token[] = [];
  const remarkAt = line.search(remark);
  for (const match of line.matchAll(everyToken)) {
    const [text, from] = [match[0], match.index];
    if (from === remarkAt) return [...tokens, { text: line.slice(from), from, kind: "comment" }];
    const isOperation = ofListings.has(text) || (from === 0 && mnemonic.test(line));
    tokens.push({ text, from, kind: isOperation ? "keyword" : kindOf(match, line[from + text.length]) });
  }
  return tokens;
}
