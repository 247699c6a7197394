import { extend, form, type Grammar, language } from "../../kit/define.ts";
import { declarations } from "./declarations.ts";
import { statements } from "./statements.ts";

const ModulaSyntax = language("ModulaSyntax", {
  family: "ModulaSyntax",
  summary: "A Modula-2 program as it was written: names are only spellings, and literals are only text.",
  sorts: { ...declarations, ...statements },
});

const ModulaDecoded = extend(ModulaSyntax, "ModulaDecoded", {
  summary: "Modula-2's literals are values, and `U` literals are valid code points.",
  remove: ["IntegerLiteral", "RealLiteral", "StringLiteral", "UnicodeLiteral"],
  add: {
    Expr: {
      IntegerValue: form("A whole number of up to 64 bits.", { value: "integer" }),
      RealValue: form("The nearest Extended.", { value: "real" }),
      ByteText: form("A string of bytes; one byte is also a CHAR.", { bytes: "bytes" }),
      CodePoints: form("A string of code points; one is also a UCHAR.", { points: "int*" }),
    },
  },
});

export const family: readonly Grammar[] = [ModulaSyntax, ModulaDecoded];
