import { extend, form, type Grammar, language, merged } from "../../kit/define.ts";
import { declarations } from "./declarations.ts";
import { expressions } from "./expressions.ts";
import { generics } from "./generics.ts";
import { objects } from "./objects.ts";
import { statements } from "./statements.ts";
import { types } from "./types.ts";

const Syntax = language("Syntax", {
  family: "Syntax",
  summary: "The program as it was written: names are only spellings, and literals are only text.",
  sorts: merged({ ...declarations, ...types, ...statements, ...expressions }, objects, generics),
});

const Decoded = extend(Syntax, "Decoded", {
  summary: "Literals are values, and `U` literals are valid code points.",
  remove: ["IntegerLiteral", "RealLiteral", "StringLiteral", "UnicodeLiteral"],
  add: {
    Expr: {
      IntegerValue: form("An Int64 or QWord. Only 64 bits in base 2, 8 or 16 can be negative.", { value: "integer" }),
      RealValue: form("The nearest Extended.", { value: "real" }),
      ByteText: form("A string of bytes; one byte is a Char.", { bytes: "bytes" }),
      WideText: form("A string that holds wide characters, as UTF-16; one unit is a WideChar.", { units: "int*" }),
      CodePoints: form("A UString; one code point is a UChar.", { points: "int*" }),
    },
  },
});

export const family: readonly Grammar[] = [Syntax, Decoded];
