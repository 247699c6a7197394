import { Bytes, Encoding } from "../../languages/generated/AnyTree.ts";
import { countLengthsInBytes } from "../../passes/strings/count-lengths-in-bytes.ts";
import { stampEncodings } from "../../passes/strings/stamp-encodings.ts";
import type { Mutant } from "./mutant.ts";
import { treeMutant } from "./tree.ts";

export const stringMutants: readonly Mutant[] = [
  treeMutant({
    name: "encoding-dropped-on-concat",
    of: stampEncodings,
    summary: "The result of a concatenation is tagged as an AnsiString, whatever its type.",
    output: { Concat: (concat) => ({ ...concat, tag: Encoding(0) }) },
  }),
  treeMutant({
    name: "length-in-elements",
    of: countLengthsInBytes,
    summary: "`len` holds a count of elements, not of bytes.",
    input: { Elements: ({ value }) => Bytes(value) },
  }),
];
