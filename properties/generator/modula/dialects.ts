/** What a program starts with in each dialect: its imports, and the same few procedures over that dialect's library. */
import type { Dice } from "../dice.ts";
import type { Lines } from "../text.ts";
import { constant, type Dialect } from "./values.ts";

const pim = (): Lines => [
  "MODULE generated;",
  "FROM InOut IMPORT Write, WriteCard, WriteInt, WriteLn, WriteString;",
  "FROM Strings IMPORT Assign, ConCat, Delete, Length;",
  "FROM Storage IMPORT ALLOCATE, DEALLOCATE;",
];

function iso(dice: Dice): Lines {
  const [first, second, third] = dice.several(3, 3, () => constant(dice, "INTEGER"));
  return [
    "(* expect: oracle=gm2-iso *)",
    "MODULE generated;",
    "FROM STextIO IMPORT WriteChar, WriteLn, WriteString;",
    "FROM SWholeIO IMPORT WriteCard, WriteInt;",
    "FROM Strings IMPORT Append, Assign, Delete;",
    "FROM Storage IMPORT ALLOCATE, DEALLOCATE;",
    "FROM SYSTEM IMPORT CAST;",
    "TYPE Row = ARRAY [0..4] OF INTEGER; Flags = PACKEDSET OF [0..31];",
    `CONST fixed = Row{${first}, ${second} BY 3, ${third}};`,
    "VAR row: Row;",
    "PROCEDURE Write(x: CHAR); BEGIN WriteChar(x) END Write;",
  ];
}

export const headings: Readonly<Record<Dialect, (dice: Dice) => Lines>> = { pim, iso };
