/** Every x86-64 language as text: assembly in Intel's syntax, then a disassembly, then a link map. */

import { printData } from "../../data/print.ts";
import type { Data, Definition, Placed, Program } from "../../generated/AnyX86.ts";
import { type Listing, line, phrase } from "../../kit/listing.ts";
import { printRoutine } from "./blocks.ts";
import { printCode } from "./code.ts";

export { x86AsDot } from "./dot.ts";

const printPlaced = ({ name, section, address, size, span }: Placed): Listing => [
  line(
    phrase(span, `${address.toString(16).padStart(8, "0")}  ${section.padEnd(4)} ${String(size).padStart(8)}  ${name}`),
  ),
];

export function printX86(program: Program, only: (definitionName: string) => boolean = () => true): Listing {
  const data = new Map<string, Data>();
  for (const definition of program.definitions) if (definition.kind === "Data") data.set(definition.name, definition);
  const print = (definition: Definition): Listing => {
    if (definition.kind === "Placed") return printPlaced(definition);
    if (definition.kind === "Data") return printData(definition);
    return definition.kind === "Code" ? printCode(definition, (name) => data.get(name)) : printRoutine(definition);
  };
  const shown = program.definitions.filter(({ name }) => only(name));
  if (program.kind === "Program")
    return shown.flatMap((definition, index) => [...(index > 0 ? [line("")] : []), ...print(definition)]);
  const heading = `; ${program.name}: a static ELF file of ${program.image.length} bytes`;
  return [line(heading), line("address   part     size  symbol"), ...shown.flatMap(print)];
}
