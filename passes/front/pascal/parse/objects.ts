import {
  ClassReferenceType,
  type Flavour,
  ForwardType,
  type Member,
  ObjectType,
  type Type,
} from "../../../../languages/generated/Syntax.ts";
import type { Cursor } from "./cursor.ts";
import { expression } from "./expressions.ts";
import { atHelper, helperType } from "./helpers.ts";
import { members } from "./members.ts";
import { typeName } from "./types.ts";

/** object-type = flavour [{"abstract" | "sealed"} ["(" type-names ")"] ["[" guid "]"] members "end"] */
export function objectType(input: Cursor, flavour: Flavour, packed: boolean): Type {
  if (packed && flavour === "interface") input.fail("an interface has no fields to pack");
  const { span } = input.next();
  if (flavour === "class" && input.accept("of")) return ClassReferenceType(typeName(input), span);
  if (flavour !== "object" && input.at(";")) return ForwardType(flavour, span);
  if (flavour === "class" && atHelper(input)) return helperType(input, "class");
  const modifiers: string[] = [];
  while (flavour !== "interface" && /^(abstract|sealed)$/.test(input.word) && !input.atDeclaredName()) {
    modifiers.push(input.next().text.toLowerCase());
  }
  const ancestors = input.accept("(") ? input.list(typeName) : [];
  if (ancestors.length > 0) input.expect(")");
  const guid = flavour === "interface" && input.accept("[") ? expression(input) : null;
  if (guid) input.expect("]");
  let body: Member[] = [];
  if (flavour === "object" || !input.at(";")) {
    body = members(input);
    input.expect("end");
  }
  return ObjectType(flavour, packed, modifiers, ancestors, guid, body, span);
}
