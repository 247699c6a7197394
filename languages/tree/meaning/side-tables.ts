/** What a `SideTable` means: the memory that System's searches expect. It owes nothing to `lay-out-side-tables`. */

import { littleEndian } from "../../facts/numbers.ts";
import type { MethodByText, SideContents } from "../../generated/AnyTree.ts";
import { type Parts, pointerTo, shortString } from "./packed-data.ts";

const byText = ({ key, method }: MethodByText): Parts => [{ apart: [shortString(key)] }, pointerTo(method)];

export function partsOfSideTable(contents: SideContents, wordSize: number): Parts {
  const word = (value: number): string => littleEndian(value, wordSize);
  switch (contents.kind) {
    case "Directory": {
      const { entries, further } = contents;
      const symbols = [...entries.flatMap(({ table, value }) => [table, value]), ...further];
      return [word(entries.length), word(further.length), ...symbols.map((symbol) => pointerTo(symbol))];
    }
    case "PublishedMethods":
      return [littleEndian(contents.methods.length, 4), ...contents.methods.flatMap(byText)];
    case "StringMessages":
      return [word(contents.methods.length), ...contents.methods.flatMap(byText)];
    case "NumberedMethods":
      return [
        word(contents.methods.length),
        ...contents.methods.flatMap(({ key, method }) => [word(key), pointerTo(method)]),
      ];
    case "PublishedFields": {
      const { fields } = contents;
      const classes = [...new Set(fields.map(({ table }) => table))];
      return [
        littleEndian(fields.length, 2),
        { apart: [littleEndian(classes.length, 2), ...classes.map((table) => ({ apart: [pointerTo(table)] }))] },
        ...fields.map(
          ({ fieldName, offset, table }) =>
            word(offset) + littleEndian(classes.indexOf(table) + 1, 2) + shortString(fieldName),
        ),
      ];
    }
  }
}
