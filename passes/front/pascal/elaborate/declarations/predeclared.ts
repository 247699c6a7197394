/** The names that no Pascal source could declare. The runtime's System unit has the rest. */

import { singleBytePages, upperHalfOf } from "../../../../../languages/facts/code-pages.ts";
import { runtimeConstants } from "../../../../../languages/facts/runtime.ts";
import { pi } from "../../../shared/constants/reals.ts";
import { integer, literal, ordinal, real, truth, type Value } from "../../../shared/constants/values.ts";
import * as std from "../../../shared/types/standard.ts";
import type { IntegerType, Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { specialForms } from "../expressions/special-forms.ts";
import { itemKinds } from "../intrinsics/item-kinds.ts";
import { bind, type Names, newNames } from "../symbols/names.ts";

function namesOf(types: Readonly<Record<string, Type>>, constants: Readonly<Record<string, Value>>): Names {
  const names = newNames();
  for (const [name, type] of Object.entries(types)) bind(names, name, { kind: "type", type });
  for (const [name, value] of Object.entries(constants)) bind(names, name, { kind: "constant", value });
  return names;
}

/** For each single-byte page: its number, then the characters of its upper half. */
const codePageTables = (): Value =>
  literal(singleBytePages.map((page) => String.fromCharCode(page) + upperHalfOf(page)).join(""), std.WideChar);

export function predeclaredNames({ words, setting }: Context): Names {
  const [signed, unsigned] = [std.integerOf(words.size, true), std.integerOf(words.size, false)];
  const PWideChar = words.pointerTo(std.WideChar, "PWideChar");
  const named = [
    ...[std.ShortInt, std.Byte, std.SmallInt, std.Word, std.LongInt, std.LongWord, std.Int64, std.QWord],
    ...[
      std.Bool,
      ...std.sizedBooleans,
      ...std.wideBooleans,
      std.WideChar,
      std.UChar,
      std.Single,
      std.Double,
      std.Extended,
    ],
    ...[
      std.ShortString,
      std.OpenString,
      words.AnsiString,
      words.UTF8String,
      words.UnicodeString,
      words.UString,
      words.Pointer,
      std.Text,
    ],
    ...[std.CExtended, std.Comp, std.Currency],
    { ...std.Double, name: "Real" },
    { ...signed, name: "NativeInt" },
    { ...unsigned, name: "NativeUInt" },
    { ...words.UnicodeString, name: "WideString" },
    { ...words.AnsiString, name: "RawByteString", raw: true },
    PWideChar,
    std.fileOf("items", null, "TypedFile"),
  ];
  const types = {
    ...Object.fromEntries(named.map((type) => [type.name, type])),
    ...{
      SizeInt: signed,
      PtrInt: signed,
      SizeUInt: unsigned,
      PtrUInt: unsigned,
    },
    ...{ Integer: std.SmallInt, TextFile: std.Text },
  };
  const names = namesOf(types, { True: truth(true), False: truth(false), Pi: real(pi, std.Extended) });
  bind(names, "Char", { kind: "type", type: std.Char, wide: std.WideChar });
  bind(names, "PChar", { kind: "type", type: words.pointerTo(std.Char, "PChar"), wide: PWideChar });
  for (const name of specialForms.keys()) bind(names, name, { kind: "intrinsic", name });

  bind(names, "AnyString", {
    kind: "type",
    type: { kind: "handle", name: "AnyString", size: words.size, align: words.size },
  });
  for (const [name, value] of Object.entries(runtimeConstants))
    bind(names, name, { kind: "constant", value: integer(value) });
  // What fpc declares as a RawByteString, but is known to be UTF-8.
  bind(names, "RawUtf8String", { kind: "type", type: { ...words.UTF8String, name: "RawUtf8String", raw: true } });
  if (setting.isRuntime) bind(names, "CodePageTables", { kind: "constant", value: codePageTables() });
  for (const name of [
    "AnyString",
    "RawUtf8String",
    ...itemKinds.map((each) => each.name),
    ...Object.keys(runtimeConstants),
  ])
    names.hidden.add(name.toLowerCase());
  return names;
}

/** The names whose meaning depends on the mode. */
export function integerNames({ words }: Context, Integer: IntegerType): Names {
  return namesOf(
    { Integer, PInteger: words.pointerTo(Integer, "PInteger") },
    { MaxInt: ordinal(Integer.high, Integer) },
  );
}

/** Those that a stored interface can point to, though they are not part of it. */
export function typesOfNoUnit({ words }: Context, predeclared: Names): Type[] {
  const named = [...predeclared.entities.values()].flatMap((entity) => (entity.kind === "type" ? entity.type : []));
  return [...named, std.Void, std.UntypedFile, words.Nil];
}
