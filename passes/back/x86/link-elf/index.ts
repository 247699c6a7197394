/**
 * e8 00 00 00 00, and a reference to System.Write  =>  e8 3b 01 00 00, in an ELF file
 *
 * It is last, and the only pass of this back end that sees the whole program, because an address depends on the size of
 * all that comes before it. The image is not position-independent and lies in the first 2 GiB, so any static address
 * fits an instruction.
 */

import { inlinedCallsIn } from "../../../../languages/data/inlined-calls.ts";
import { alignUp } from "../../../../languages/facts/numbers.ts";
import { type Definition, Encoded } from "../../../../languages/generated/Encoded.ts";
import { Executable, Image, Placed, type Section } from "../../../../languages/generated/Executable.ts";
import { refuse } from "../../../../languages/kit/diagnostics.ts";
import { byteString } from "../../../../languages/x86/bytes.ts";
import { wholePass } from "../../../driver/pass.ts";
import { reachedDefinitions } from "../../shared/reachability.ts";
import { isInitialised } from "../../shared/static-data.ts";
import { debugSections } from "../dwarf/index.ts";
import { type Extent, emptyElf, type FileWriter, fileOffsetOf, headersSize, imageBase, pageSize } from "./elf.ts";
import { entryPoint } from "./machine-code.ts";
import { type LinkedCode, placeTable } from "./place-table.ts";
import { linkRules, staticBounds } from "./reach.ts";

const cacheLine = 64;
/** The 1 GiB of variables that a program may declare, and room for the rest. */
const maxImageBytes = 1.25 * 2 ** 30;

function sectionOf(definition: Definition): Section {
  if (definition.kind === "Code") return "text";
  return isInitialised(definition) ? "data" : "bss";
}

export const linkElf = wholePass({
  name: "link-elf",
  summary: "Lays out what the entry point reaches, fills in addresses and writes a static ELF file.",
  from: Encoded,
  to: Executable,
  run(program, setting) {
    const { library, sources, options } = setting;
    const { own, others } = reachedDefinitions(program, library, linkRules);
    const definitions = [...own, ...others];
    const linked: [Definition, Placed][] = [];
    const layOut = (section: Section, start: number): Extent => {
      const address = alignUp(start, cacheLine);
      let end = address;
      definitions.forEach((definition, index) => {
        if (sectionOf(definition) !== section) return;
        const placed = place(definition, section, end, index < own.length);
        linked.push([definition, placed]);
        end = placed.address + placed.size;
        if (end - imageBase <= maxImageBytes) return;
        refuse("too-large", `with ${placed.name}, the code and static data take more than 1.25 GiB`, definition.span);
      });
      return { address, size: end - address };
    };
    const text = layOut("text", imageBase + headersSize);
    const inlinedCalls = inlinedCallsIn(program.definitions);
    const routines = linked.flatMap(([code, { address, own, name }]): LinkedCode[] =>
      code.kind === "Code" ? [{ code, address, calls: own ? (inlinedCalls.get(name) ?? []) : null }] : [],
    );
    definitions.push(placeTable(routines, sources));
    const data = layOut("data", text.address + text.size + pageSize);
    const bss = layOut("bss", data.address + data.size);

    const symbols = linked.map(([, placed]) => placed);
    const addresses = new Map(symbols.map(({ name, address }) => [name, address]));
    addresses.set(staticBounds.start, data.address).set(staticBounds.end, data.address + data.size);
    const addressOf = (name: string): number => addresses.get(name) ?? 0;
    const known = { definitions: program.definitions, routines, addresses, sources };
    const extra = options.debugInfo ? debugSections(known, setting, alignUp(bss.address + bss.size, pageSize)) : [];
    const file = emptyElf({ text, data, bss }, symbols, addressOf(entryPoint), extra);
    for (const [definition, placed] of linked) if (placed.section !== "bss") write(file, definition, placed, addressOf);
    return Image(program.name, symbols, byteString(file.bytes), program.span);
  },
});

function place(definition: Definition, section: Section, from: number, own: boolean): Placed {
  const { name, align, span } = definition;
  const [size, spills] =
    definition.kind === "Data" ? [definition.size, 0] : [definition.bytes.length, definition.spills];
  return Placed(name, section, alignUp(from, align), size, spills, own, span);
}

function write(
  file: FileWriter,
  definition: Definition,
  { section, address }: Placed,
  addressOf: (name: string) => number,
): void {
  const start = fileOffsetOf(section, address);
  file.text(start, definition.bytes);
  if (definition.kind === "Data") {
    for (const { offset, symbol, addend } of definition.pointers)
      file.record(start + offset, [8, addressOf(symbol) + addend]);
    return;
  }
  for (const { offset, symbol, relative } of definition.references) {
    const value = addressOf(symbol) - (relative ? address + offset + 4 : 0);
    file.view.setInt32(start + offset, file.view.getInt32(start + offset, true) + value, true);
  }
}
