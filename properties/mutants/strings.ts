/** Faults in encodings, lengths and reference counts. */

import { header, metaShift, tags } from "../../languages/facts/blocks.ts";
import { builtin } from "../../languages/facts/builtin-types.ts";
import { pages } from "../../languages/facts/code-pages.ts";
import { ByteLength, Bytes, Conditional, Deref, Encoding } from "../../languages/generated/AnyTree.ts";
import { binary, block, bytesAfter, compare, convert, int, load, nil } from "../../passes/tree/kit/build.ts";
import { insertRefcounts } from "../../passes/tree/managed/insert-refcounts.ts";
import { lowerManagedOperations } from "../../passes/tree/managed/lower-managed-operations.ts";
import { applyEncodingDivisor } from "../../passes/tree/strings/apply-encoding-divisor.ts";
import { countLengthsInBytes } from "../../passes/tree/strings/count-lengths-in-bytes.ts";
import { lowerCodePages } from "../../passes/tree/strings/lower-code-pages.ts";
import { stampEncodings } from "../../passes/tree/strings/stamp-encodings.ts";
import type { Mutant } from "./mutant.ts";
import { runtimeMutant } from "./patched-runtime.ts";
import { calls, mutant } from "./trees.ts";

export const stringMutants: readonly Mutant[] = [
  mutant({
    name: "sum-keeps-its-own-page",
    of: lowerCodePages,
    summary: "A sum is left in the code page of its parts, and not put in that of its variable.",
    input: { PagedConcat: (sum) => ({ ...sum, page: pages.none }) },
  }),
  mutant({
    name: "encoding-dropped-on-concat",
    of: stampEncodings,
    summary: "The result of a concatenation is tagged as an AnsiString, whatever its type.",
    output: {
      Concat: (concat) => ({ ...concat, tag: Encoding(tags.ansi) }),
      Append: (append) => ({ ...append, tag: Encoding(tags.ansi) }),
    },
  }),
  mutant({
    name: "length-in-elements",
    of: countLengthsInBytes,
    summary: "`len` holds a count of elements, not of bytes.",
    input: { Elements: ({ value }) => Bytes(value) },
  }),
  mutant({
    name: "length-not-divided",
    of: applyEncodingDivisor,
    summary: "Length of a wide string is its number of bytes.",
    input: { Length: ({ string, type }) => ByteLength(string, type) },
  }),
  mutant({
    name: "length-reads-tag",
    of: applyEncodingDivisor,
    summary: "Length takes its divisor from the block's tag. The answer is right, but costs a load.",
    input: {
      Length({ string, type }) {
        const handle = convert(string, builtin.Pointer);
        const tag = convert(load(Deref(bytesAfter(handle, int(header.meta + metaShift.tag / 8)), builtin.Byte)), type);
        const shift = Conditional(compare("eq", tag, int(tags.ansi)), int(0), binary("sub", tag, int(1)), type);
        return Conditional(compare("eq", handle, nil()), int(0), binary("shr", ByteLength(string, type), shift), type);
      },
    },
  }),
  runtimeMutant({
    name: "ascii-by-byte-or",
    of: lowerManagedOperations,
    summary: "StringIsAscii looks at the top bit of each byte, so it passes U+0100, which is 00 01 in UTF-16.",
    routine: "StringIsAscii",
    file: "managed-strings.inc",
    replace: "ElementAt(S + I * Width, Width) > 127",
    by: "ElementAt(S + I * Width, Width) and $80808080 <> 0",
  }),
  runtimeMutant({
    name: "copy-index-ignores-width",
    of: lowerManagedOperations,
    summary: "The runtime's Copy takes one byte off its index to count from 0, whatever the element's width.",
    routine: "StringCopy",
    file: "managed-strings.inc",
    replace: "At := Larger(Index, WidthOfTag(Tag)) - WidthOfTag(Tag);",
    by: "At := Larger(Index, 1) - 1;",
  }),
  mutant({
    name: "array-stride-is-one",
    of: lowerManagedOperations,
    summary: "The index of a dynamic array is not multiplied by the element's size.",
    output: { Advance: (advance, { cameFrom }) => cameFrom(advance, "ArrayElement") && { ...advance, stride: 1 } },
  }),
  mutant({
    name: "retain-forgotten",
    of: insertRefcounts,
    summary: "Assigning a string or a dynamic array does not count the new reference.",
    output: { Compute: (call, { cameFrom }) => calls(call, "Retain") && cameFrom(call, "Assign") && block() },
  }),
  mutant({
    name: "temporary-never-released",
    of: insertRefcounts,
    summary: "A statement's managed temporaries are not released after it.",
    output: { TryFinally: (owning, { cameFrom }) => cameFrom(owning, "Scope") && owning.body },
  }),
];
