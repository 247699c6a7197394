/** Directives that change nothing here, but whose argument fpc checks. */
import { refuse } from "../../../../languages/kit/diagnostics.ts";
import { words } from "../../../../languages/kit/words.ts";
import { valueOfCondition } from "./conditions.ts";
import type { Directive } from "./directives.ts";
import type { Lexer } from "./lexer.ts";
import { isOn } from "./switch-directives.ts";

const toggles = new Set(
  words(`debuginfo hints ieeeerrors implicitexceptions inline localsymbols mmx notes objectchecks safefpuexceptions
    saturation smartlink stackframes varpropsetter`),
);

const codeAlignments = words("proc jump loop");
const dataAlignments = words("varmin varmax constmin constmax localmin localmax recordmin recordmax");

function checkAlignments({ argument, span }: Directive): void {
  for (const item of argument.toLowerCase().split(",")) {
    const [subject, value] = item.trim().split("=");
    if (subject === "" || dataAlignments.includes(subject)) continue;
    if (!codeAlignments.includes(subject))
      refuse("directive", "{$codealign} needs what to align and how, as in {$codealign proc=16}", span);
    const bytes = Number(value) || 0;
    if (bytes > 256 || (bytes & (bytes - 1)) !== 0)
      refuse("directive", "code is aligned to a power of two, up to 256", span);
  }
}

export function checkIdleDirective(lexer: Lexer, directive: Directive): void {
  const { name, argument, span } = directive;
  if (toggles.has(name)) isOn(directive);
  if (name === "codealign") checkAlignments(directive);
  if (name === "warn" && /^\w+\s+(?!(on|off|error)\b)\w/i.test(argument))
    refuse("directive", '{$warn} needs "on", "off" or "error" after the name of the warning', span);
  if (name === "setpeflags" || name === "setpeoptflags") {
    const flags = valueOfCondition(lexer, directive);
    if (flags.kind !== "ordinal" || flags.isBoolean) refuse("directive", `{$${name}} needs an integer constant`, span);
  }
}
