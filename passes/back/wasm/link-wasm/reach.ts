/** What goes into a module: the definitions that its exports reach, its imports, and its table of routines. */
import { placeSymbols, programSymbols } from "../../../../languages/facts/runtime.ts";
import {
  type Code,
  Data,
  type Definition,
  type FunctionIndex,
  type Program,
} from "../../../../languages/generated/WasmEncoded.ts";
import { refuse } from "../../../../languages/kit/diagnostics.ts";
import { linkerSymbols } from "../../../../languages/wasm/memory-map.ts";
import type { Library } from "../../../driver/setting.ts";
import { reachedDefinitions } from "../../shared/reachability.ts";
import { exported, machineRoutines } from "./machine-code.ts";

/** A call of `wasi_snapshot_preview1.NAME` becomes an import. */
export const wasiModule = "wasi_snapshot_preview1";

export interface Import {
  readonly name: string;
  readonly signature: string;
}

export interface Contents {
  readonly imports: readonly Import[];
  /** The program's own in their order, and then the others. */
  readonly definitions: readonly Definition[];
  /** The routines whose addresses are taken. */
  readonly indirect: readonly Code[];
}

/** The one thread's block is static data, of the size that the program states. */
function threadBlock(size: Definition | undefined): Data {
  const digits = size?.kind === "Data" ? [...size.bytes] : [];
  const bytes = digits.reduceRight((total, digit) => total * 256 + digit.charCodeAt(0), 0);
  return Data(linkerSymbols.threadBlock, bytes, 16, "", []);
}

const { stack, staticStart, staticEnd, heapStart } = linkerSymbols;
/** These are defined only once all else has been reached. */
const late: ReadonlySet<string> = new Set([stack, staticStart, staticEnd, heapStart, ...Object.values(placeSymbols)]);

const isImport = (symbol: string): boolean => symbol.startsWith(`${wasiModule}.`);

const callsIn = (user: Definition): FunctionIndex[] =>
  user.kind === "Code" ? user.references.filter((reference) => reference.kind === "FunctionIndex") : [];

function addressesIn(user: Definition): string[] {
  const uses =
    user.kind === "Data" ? user.pointers : user.references.filter((reference) => reference.kind === "AddressConstant");
  return uses.map(({ symbol }) => symbol).filter((symbol) => !late.has(symbol));
}

const byName = (list: readonly Definition[]): Map<string, Definition> => new Map(list.map((each) => [each.name, each]));

/** An import takes its signature from its first call. The engine would refuse a module in which any call differed. */
function checkedImports(definitions: ReadonlyMap<string, Definition>): Import[] {
  const imports = new Map<string, Import>();
  for (const user of definitions.values()) {
    for (const { symbol: name, signature } of callsIn(user)) {
      if (isImport(name) && !imports.has(name)) imports.set(name, { name, signature });
      const callee = imports.get(name) ?? definitions.get(name);
      const wanted = callee && "signature" in callee ? callee.signature : "data";
      if (wanted !== signature)
        refuse("signature-mismatch", `${user.name} calls ${name} as (${signature}), but it is (${wanted})`, user.span);
    }
  }
  return [...imports.values()];
}

export function contentsOf(program: Program, library: Library): Contents {
  const blockSize = program.definitions.find(({ name }) => name === programSymbols.threadBlockSize);
  const { own, others } = reachedDefinitions<Definition>(program, library, {
    entryPoints: exported,
    supplied: byName([...machineRoutines(), threadBlock(blockSize)]),
    isDefinition: (node): node is Definition => node.kind === "Code" || node.kind === "Data",
    symbolsUsedBy: (user) => [
      ...callsIn(user)
        .map(({ symbol }) => symbol)
        .filter((symbol) => !isImport(symbol)),
      ...addressesIn(user),
    ],
  });
  const definitions = [...own, ...others];
  const addressed = new Set(definitions.flatMap(addressesIn));
  const indirect = definitions.filter((each): each is Code => each.kind === "Code" && addressed.has(each.name));
  return { imports: checkedImports(byName(definitions)), definitions, indirect };
}
