import type * as tree from "../../generated/AnyTree.ts";
import { quoted } from "../../kit/quote.ts";
import { printExpr, printTag } from "./expressions.ts";
import { printPropertyField } from "./members.ts";
import { localName, type Names, outerName, symbolName } from "./names.ts";
import { applied, atLeast, atom, level, spanning, type Term, term } from "./notation.ts";

export const printPlace = (names: Names, place: tree.Place): Term => spanning(place, placeTerm(names, place));

function placeTerm(names: Names, place: tree.Place): Term {
  const indexed = (whole: Term, index: tree.Expr): Term =>
    atom(atLeast(level.atom, whole), "[", printExpr(names, index).text, "]");
  switch (place.kind) {
    case "Local":
    case "Referent":
    case "Alias":
      return atom(localName(names, place.local));
    case "Outer":
      return atom(outerName(names, place.up, place.local));
    case "Global":
    case "ThreadGlobal":
      return atom(symbolName(names, place.name));
    case "ThreadIdent":
      return atom(`${symbolName(names, place.name)}{thread +${place.offset}}`);
    case "Constant":
      return term(level.prefix, `const ${quoted(place.bytes)}`);
    case "Materialized":
      return applied("Temporary", printExpr(names, place.value));
    case "Deref": {
      const pointer = printExpr(names, place.pointer);
      if (place.pointer.kind === "Load") return atom(atLeast(level.atom, pointer), "^");
      // A computed address has no declaration that tells what is there.
      const pointee = names.types.name(place.type);
      return atom(applied(/^\w+$/.test(pointee) ? `P${pointee}` : `(^${pointee})`, pointer).text, "^");
    }
    case "Field":
      return atom(atLeast(level.atom, printPlace(names, place.record)), `.${place.name}`);
    case "PropertyField":
      return printPropertyField(names, place);
    case "Index":
      return indexed(printPlace(names, place.array), place.index);
    case "ArrayElement":
      return indexed(printExpr(names, place.array), place.index);
    case "StringElement":
      return indexed(printExpr(names, place.string), place.index);
    case "UniqueElement":
      return indexed(applied("Unique", printPlace(names, place.string), ...printTag(place.tag)), place.index);
    case "Bounded":
      return applied("checked", printPlace(names, place.element));
    case "OpenString":
      return applied("OpenString", printPlace(names, place.array));
    case "View":
      return term(
        level.product,
        atLeast(level.product, printPlace(names, place.place)),
        ` as ${names.types.name(place.type)}`,
      );
  }
}

export function printBits(names: Names, bits: tree.Bits): Term {
  const whole = atLeast(level.atom, printPlace(names, bits.kind === "BitField" ? bits.record : bits.array));
  const width = `${bits.width}${bits.signed ? " signed" : ""} ${bits.width === 1 ? "bit" : "bits"}`;
  if (bits.kind === "BitField") return spanning(bits, atom(whole, `.${bits.name}{${width} at ${bits.first}}`));
  return spanning(bits, atom(whole, "[", printExpr(names, bits.index).text, `]{${width}}`));
}
