/** The tokens that a directive or a mode takes out of the language. */

import type { Word } from "../../../../languages/generated/Tokens.ts";
import { refuse } from "../../../../languages/kit/diagnostics.ts";
import { isBorlandMode } from "../../../../languages/pascal/modes.ts";
import type { Directive } from "./directives.ts";
import type { Lexer } from "./lexer.ts";
import { isOn } from "./switch-directives.ts";

/** What {$goto off} and {$coperators off} forbid. Debian's fpc.cfg turns both on. */
const tokensOf: Readonly<Record<string, readonly string[]>> = {
  goto: ["goto", "label"],
  coperators: ["+=", "-=", "*=", "/="],
};

export function permit({ forbidden }: Lexer, directive: Directive): void {
  for (const token of tokensOf[directive.name]) {
    if (isOn(directive)) forbidden.delete(token);
    else forbidden.set(token, directive.name);
  }
}

export function checkPermitted({ forbidden, current: { mode } }: Lexer, { category, text }: Word, span: number): void {
  if (category === "integer" && text[0] === "%" && isBorlandMode(mode)) {
    refuse("syntax", `mode ${mode} has no binary numbers; write it in hexadecimal, after a "$"`, span);
  }
  const directive = forbidden.size > 0 && category !== "name" && forbidden.get(text);
  if (directive) refuse("syntax", `"${text}" needs {$${directive} on}`, span);
}
