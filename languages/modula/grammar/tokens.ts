import { form, type Grammar, language, oneOf } from "../../kit/define.ts";

const category = oneOf("Category", "name", "keyword", "symbol", "integer", "real", "string", "unicode", "end");

const ModulaTokens = language("ModulaTokens", {
  family: "ModulaTokens",
  summary: "The words of a Modula-2 program and of the modules that it imports, with comments dropped.",
  sorts: {
    Program: {
      Program: form("Definitions, each after those that it imports; then the bodies, in the order that they run.", {
        modules: "Unit*",
      }),
    },
    Unit: {
      Unit: form("One file. Its last token is an `end` token or a fault.", {
        fromRuntime: "boolean",
        tokens: "Token*",
      }),
    },
    Token: {
      Word: form("A token as it was written.", { category, text: "bytes" }),
      Fault: form("Text that is no token. It is an error only if the parser gets this far.", {
        code: "string",
        message: "string",
      }),
    },
  },
});

export const family: readonly Grammar[] = [ModulaTokens];
