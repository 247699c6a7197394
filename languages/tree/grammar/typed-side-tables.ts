import { form, type Sorts } from "../../kit/define.ts";
import type { Runs } from "./runs.ts";

/** What few programs ask of a class is not in its table, so that the linker can drop it from the others. */
export const sideTables: Sorts<Runs> = {
  Definition: {
    SideTable: form("A table that only the routines which search it point to.", {
      name: "symbol",
      contents: "SideContents",
    }),
  },
  SideContents: {
    Directory: form("Leads from classes to one thing about each. The search goes on in the `further` directories.", {
      entries: "DirectoryEntry*",
      further: "symbol*",
    }),
    PublishedMethods: form("The methods that a class publishes itself.", { methods: "MethodByText*" }),
    PublishedFields: form("The fields that a class publishes itself.", { fields: "PublishedField*" }),
    StringMessages: form("A class's own methods for messages that are strings.", { methods: "MethodByText*" }),
    NumberedMethods: form(
      "Its own methods for messages that are numbers, or its overrides of the dispatching methods.",
      {
        methods: "MethodByNumber*",
      },
    ),
  },
  DirectoryEntry: {
    DirectoryEntry: form("A class's table, and a side table or description.", { table: "symbol", value: "symbol" }),
  },
  MethodByText: { MethodByText: form("A method that a string finds.", { key: "bytes", method: "symbol" }) },
  MethodByNumber: { MethodByNumber: form("A method that a number finds.", { key: "int", method: "symbol" }) },
  PublishedField: {
    PublishedField: form("A field that holds an instance of the class whose table is given.", {
      fieldName: "bytes",
      offset: "int",
      table: "symbol",
    }),
  },
};
