/**
 * description typeinfo$TDay: tkEnumeration 'TDay'  =>  data typeinfo$TDay: [three pointers][3][4]TDay[5][0][6][nil][3]Mon...
 *
 * The bytes are fpc's, since programs walk them with pointers. A description stays one symbol, so a type has one
 * address however many units describe it.
 */
import { descriptionWords } from "../../../languages/facts/type-information.ts";
import { DescriptionFree } from "../../../languages/generated/DescriptionFree.ts";
import { describer } from "../kit/descriptors.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { DataWriter } from "./data-writer.ts";
import { writeDetails, writeHeading } from "./type-data.ts";

export const layOutDescriptions = rewritingPass({
  name: "lay-out-descriptions",
  summary: "Turns type information into the static data that unit TypInfo reads.",
  to: DescriptionFree,
  optional: true,
  rules(context) {
    const { types } = context;
    const describe = describer(context, "described");
    return {
      TypeDescription: {
        topDown(description) {
          const { name, type, copy, details } = description;
          const data = new DataWriter(name, types);
          const { place: descriptor } = describe(type, "operators");
          data.pointer(name, descriptionWords.information * data.wordSize);
          if (descriptor.kind === "Global") data.pointer(descriptor.name);
          else data.pointerToLater(() => data.raw(descriptor.bytes));
          writeHeading(data.pointer(copy), description);
          if (details) writeDetails(data, details, description, types);
          return data.finish();
        },
      },
    };
  },
});
