import { HelperType, type HelperWord, type Type } from "../../../../languages/generated/Syntax.ts";
import type { Cursor } from "./cursor.ts";
import { members } from "./members.ts";
import { typeName } from "./types.ts";

/** `helper` is no keyword: it may also name a field, or the type that `type` copies. */
export const atHelper = (input: Cursor): boolean =>
  input.word === "helper" && (input.peekSymbol() === "for" || input.peekSymbol() === "(");

const modeSwitchFor: Readonly<Record<HelperWord, string>> = {
  class: "class",
  record: "advancedrecords",
  type: "typehelpers",
};

/** helper-type = ("class" | "record" | "type") "helper" ["(" type-name ")"] "for" type-name members "end" */
export function helperType(input: Cursor, word: HelperWord): Type {
  const needed = modeSwitchFor[word];
  if (!input.switches.modeSwitches.includes(needed)) input.fail(`a ${word} helper needs {$modeswitch ${needed}}`);
  input.next();
  const parent = input.accept("(") ? typeName(input) : null;
  if (parent) input.expect(")");
  input.expect("for");
  const extended = typeName(input);
  // Its span is where its heading ends, since fpc judges the heading there.
  const { span } = input;
  const body = members(input);
  input.expect("end");
  return HelperType(word, parent, extended, body, span);
}
