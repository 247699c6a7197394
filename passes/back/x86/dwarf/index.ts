/**
 * DWARF for a linked program, with which gdb and perf find its lines, frames and variables. Each module is a unit of its
 * own, so that a debugger looks for a name in the module at hand first. `docs/debugging.md` says what users see.
 */

import type { DescribedVariable } from "../../../../languages/data/debug-info.ts";
import { lineOf } from "../../../../languages/kit/sources.ts";
import type { FrontEnd } from "../../../driver/options.ts";
import type { Setting } from "../../../driver/setting.ts";
import type { ExtraSection } from "../link-elf/elf.ts";
import { callFrames } from "./call-frames.ts";
import { afterItsLength, bytes, type Range, Section, u16, u32 } from "./encoding.ts";
import { endOfList, entry, rangeBytes, rangeList, writeUnits } from "./entries.ts";
import { type Linked, Program } from "./program.ts";
import { Unit } from "./unit.ts";

const languages: Readonly<Record<FrontEnd, number>> = { pascal: 0x09, "modula-2": 0x0a };

const symbolOf = ({ home, name }: DescribedVariable): string => (home.kind === "static" ? home.symbol : name);

/** By the path of a file. A definition module shares the unit of its implementation. */
function unitsOf(program: Program): Map<string, Unit> {
  const units = new Map<string, Unit>();
  function unitAt(span: number): Unit {
    const path = (lineOf(program.sources, span)?.file.path ?? "").replace(/\.def$/, ".mod");
    const unit = units.get(path) ?? new Unit(program);
    units.set(path, unit);
    return unit;
  }
  for (const routine of program.routines) unitAt(routine.code.span).addRoutine(routine);

  // Globals that share a name can be told apart by their symbols. In each unit, the least qualified keeps the name too.
  const namesakes = new Map<string, DescribedVariable[]>();
  for (const global of program.globals.toSorted((a, b) => symbolOf(a).length - symbolOf(b).length))
    namesakes.set(global.name, [...(namesakes.get(global.name) ?? []), global]);
  for (const [name, globals] of namesakes) {
    const named = new Set<Unit>();
    for (const global of globals) {
      const unit = unitAt(global.span);
      if (!named.has(unit)) unit.addGlobal(name, global);
      if (globals.length > 1 && symbolOf(global) !== name) unit.addGlobal(symbolOf(global), global);
      named.add(unit);
    }
  }
  return units;
}

/** A unit's part of .debug_aranges, which leads from an address to the unit. */
function addressIndex(unitOffset: number, ranges: readonly Range[]): string {
  const sized = ranges.map(([start, end]) => rangeBytes([start, end - start]));
  return afterItsLength(u16(2) + u32(unitOffset) + bytes(8, 0) + u32(0) + sized.join("") + endOfList);
}

/** The sections that are loaded come first, and start at the address `free`. */
export function debugSections(linked: Linked, { options, files }: Setting, free: number): ExtraSection[] {
  const program = new Program(linked);
  const [units, lines] = [[...unitsOf(program)], new Section()];
  const entries = units.map(([name, unit], at) => {
    const heading = { producer: "nanopas", language: languages[options.frontEnd], name, folder: files.folder?.() };
    const code = { lowPc: { address: 0 }, ranges: unit.ranges.length > 0 ? rangeList(unit.ranges) : undefined };
    const children = at === 0 ? [...program.types.all, ...unit.entries] : unit.entries;
    return entry("unit", { ...heading, ...code, lines: { sectionOffset: lines.add(unit.lines.contents) } }, children);
  });
  const { info, abbreviations, lists, unitOffsets } = writeUnits(entries);
  const { index, frames } = callFrames(linked.routines, free);
  const unloaded = {
    ".debug_info": info,
    ".debug_abbrev": abbreviations,
    ".debug_line": lines.contents,
    ".debug_loc": lists.locations.contents,
    ".debug_ranges": lists.ranges.contents,
    ".debug_aranges": units.map(([, { ranges }], at) => addressIndex(unitOffsets[at], ranges)).join(""),
  };
  return [
    { name: ".eh_frame_hdr", contents: index, address: free },
    { name: ".eh_frame", contents: frames, address: free + index.length },
    ...Object.entries(unloaded).flatMap(([name, contents]) => (contents ? { name, contents, address: 0 } : [])),
  ];
}
