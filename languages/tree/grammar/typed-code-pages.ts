import { operation, type Sorts } from "../../kit/define.ts";
import type { Runs } from "./runs.ts";
import { relation } from "./typed-expressions.ts";

/**
 * The operations of a program that has code pages. Each narrow string's block names its page, and these obey it. A
 * `page` is that of the result: 0 stands for DefaultSystemCodePage, and 65535 for the page that the operands have.
 */
export const codePages: Sorts<Runs> = {
  Expr: {
    PagedText: operation([], "A narrow string literal, never empty, whose block names a code page.", {
      text: "bytes",
      page: "int",
      type: "type",
    }),
    Recode: operation(["fault", "read"], "The same text as another string type, and if that is narrow, in a page.", {
      string: "Expr",
      page: "int",
      type: "type",
    }),
    PagedConcat: operation(
      ["fault", "read"],
      "Two or more narrow strings, each put in a page, and joined. Where they have none in common, 65535 is 0.",
      { parts: "Expr*", page: "int", type: "type" },
    ),
    PagedCompare: operation(["fault", "read"], "Compares two narrow strings: as UTF-8, if their pages differ.", {
      relation,
      left: "Expr",
      right: "Expr",
      type: "type",
    }),
  },
};
