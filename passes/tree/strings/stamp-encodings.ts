/**
 * a + b, of type UnicodeString  =>  a + b, tagged 2
 *
 * Every form that makes a string block has a tag, so none can lose it: literals, concatenation, appending, SetLength,
 * copy-on-write, Copy, Insert, Delete and conversion.
 *
 * This comes after `name-temporaries`, the last pass to make such a form, and while each still has its string type.
 */

import { Encoding, Stamped } from "../../../languages/generated/Stamped.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { encodingOf } from "./encodings.ts";

export const stampEncodings = rewritingPass({
  name: "stamp-encodings",
  summary: "Gives each allocation of a string the tag that its static type implies.",
  to: Stamped,
  rules: ({ types }) => ({
    ImpliedTag: ({ type }) => Encoding(encodingOf(types, type).tag),
  }),
});
