/** Every WebAssembly language as text: functions, then their bytes and what those decode to, then a link map. */

import { printData } from "../../data/print.ts";
import type { Code, Definition, Placed, Program } from "../../generated/AnyWasm.ts";
import { type Listing, line, phrase } from "../../kit/listing.ts";
import { decode } from "../decode.ts";
import { printFunction } from "./functions.ts";

export { printStructured } from "./structured.ts";

const bytesPerLine = 32;

function printCode(code: Code): Listing {
  const lines = [
    line(
      phrase(code.span, `;; ${code.name}: ${code.bytes.length} bytes, and ${code.references.length} numbers to link`),
    ),
  ];
  for (let at = 0; at < code.bytes.length; at += bytesPerLine) {
    const bytes = [...code.bytes.slice(at, at + bytesPerLine)].map((byte) =>
      byte.charCodeAt(0).toString(16).padStart(2, "0"),
    );
    lines.push(line(phrase(code.span, `;; ${bytes.join(" ")}`)));
  }
  return lines.concat(printFunction(decode(code)));
}

function printPlaced({ name, section, position, size, span }: Placed): Listing {
  const where = section === "import" || section === "code" ? `#${position}` : position.toString(16).padStart(8, "0");
  return [line(phrase(span, `${where.padEnd(10)}${section.padEnd(6)} ${String(size).padStart(8)}  ${name}`))];
}

function print(definition: Definition): Listing {
  if (definition.kind === "Placed") return printPlaced(definition);
  if (definition.kind === "Data") return printData(definition);
  return definition.kind === "Code" ? printCode(definition) : printFunction(definition);
}

export function printWasm(program: Program, only: (definitionName: string) => boolean = () => true): Listing {
  const shown = program.definitions.filter(({ name }) => only(name));
  if (program.kind === "Program")
    return shown.flatMap((definition, index) => [...(index > 0 ? [line("")] : []), ...print(definition)]);
  const heading = `;; ${program.name}: a WASI command of ${program.image.length} bytes`;
  return [line(heading), line("position  part       size  symbol"), ...shown.flatMap(print)];
}
