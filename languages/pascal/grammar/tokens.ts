import { form, type Grammar, language, oneOf } from "../../kit/define.ts";
import { Switches } from "./switches.ts";

const category = oneOf("Category", "name", "keyword", "symbol", "integer", "real", "string", "unicode", "end");

const Tokens = language("Tokens", {
  family: "Tokens",
  summary: "The words of the program and its units, with comments dropped and directives and includes applied.",
  sorts: {
    Program: {
      Program: form("Used units come first, the main file last.", { modules: "Module*", switches: "Switches*" }),
    },
    Module: {
      Module: form("One program or unit. Its last token is an `end` token or a fault.", {
        fromRuntime: "boolean",
        tokens: "Token*",
      }),
    },
    Token: {
      Word: form("Keywords are in lower case, symbols in their usual spelling, the rest as written.", {
        category,
        text: "string",
      }),
      Fault: form("Text that is no token. It is an error only if the parser gets this far.", {
        code: "string",
        message: "string",
      }),
    },
    Switches: { Switches },
  },
});

export const family: readonly Grammar[] = [Tokens];
