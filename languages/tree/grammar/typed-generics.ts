import { form, type Sorts } from "../../kit/define.ts";
import type { Runs } from "./runs.ts";

/** Overloads and layouts depend on the arguments, so `elaborate` types a template once for each list of them. */
export const generics: Sorts<Runs> = {
  Definition: {
    Specialisation: form(
      "What a generic type or routine defines for these types as its arguments, apart from any other list. Its span is the first use.",
      { name: "string", template: "Template", types: "type*", definitions: "Definition*" },
    ),
  },
  Template: {
    Template: form("A generic type or routine. Its span is where it is declared.", {
      name: "string",
      parameters: "string*",
    }),
  },
};
