/**
 * numbered methods TForm$Messages  15: TForm.Paint; end  =>  data TForm$Messages: [1][15][@TForm.Paint]
 *
 * Nothing in a class's own table points to these. Dispatch, MethodAddress and their kin reach them through a directory,
 * so the linker drops them from a program that calls none of those.
 */
import type * as before from "../../../languages/generated/LifecycleFree.ts";
import { SideTableFree } from "../../../languages/generated/SideTableFree.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { DataWriter } from "./data-writer.ts";

/** The count has four bytes in one of fpc's tables, and is padded to a word in the other. */
function writeByText(data: DataWriter, methods: readonly before.MethodByText[], countSize: number): void {
  data.integer(methods.length, countSize);
  for (const { key, method } of methods) data.pointerToLater(() => data.shortString(key)).pointer(method);
}

/** Each field has the number of its class, from 1, in a list of pointers to class references. */
function writeFields(data: DataWriter, fields: readonly before.PublishedField[]): void {
  const numbers = new Map<string, number>();
  data.integer(fields.length, 2).pointerToLater(() => {
    data.integer(numbers.size, 2);
    for (const table of numbers.keys()) data.pointerToLater(() => data.pointer(table));
  });
  for (const { fieldName, offset, table } of fields) {
    const number = numbers.get(table) ?? numbers.size + 1;
    numbers.set(table, number);
    data.word(offset).integer(number, 2).shortString(fieldName);
  }
}

function writeContents(data: DataWriter, contents: before.SideContents): void {
  switch (contents.kind) {
    case "Directory":
      data.word(contents.entries.length).word(contents.further.length);
      for (const { table, value } of contents.entries) data.pointer(table).pointer(value);
      for (const directory of contents.further) data.pointer(directory);
      break;
    case "NumberedMethods":
      data.word(contents.methods.length);
      for (const { key, method } of contents.methods) data.word(key).pointer(method);
      break;
    case "StringMessages":
      writeByText(data, contents.methods, data.wordSize);
      break;
    case "PublishedMethods":
      writeByText(data, contents.methods, 4);
      break;
    case "PublishedFields":
      writeFields(data, contents.fields);
      break;
  }
}

export const layOutSideTables = rewritingPass({
  name: "lay-out-side-tables",
  summary: "Turns the tables of messages and of published members, and their directories, into static data.",
  to: SideTableFree,
  optional: true,
  rules: ({ types }) => ({
    SideTable: {
      topDown({ name, contents }) {
        const data = new DataWriter(name, types);
        writeContents(data, contents);
        return data.finish();
      },
    },
  }),
});
