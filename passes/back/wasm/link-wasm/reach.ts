/** Finds what the exported functions reach. */
import { programSymbols } from "../../../../languages/facts/runtime.ts";
import { type Code, Data, type Definition, type Program } from "../../../../languages/generated/WasmEncoded.ts";
import { refuse } from "../../../../languages/kit/diagnostics.ts";
import type { Node } from "../../../../languages/kit/node.ts";
import { linkerSymbols } from "../../../../languages/wasm/memory-map.ts";
import type { Library } from "../../../driver/setting.ts";
import { exported, machineRoutines } from "./machine-code.ts";

/** A call of `wasi_snapshot_preview1.NAME` becomes an import. */
export const wasiModule = "wasi_snapshot_preview1";

export interface Import {
  readonly name: string;
  readonly signature: string;
}

export interface Reached {
  readonly imports: readonly Import[];
  /** The program's own in their order, and then the others. */
  readonly definitions: readonly Definition[];
  /** The routines whose addresses are taken. */
  readonly indirect: readonly Code[];
}

const isDefinition = (node: Node | undefined): node is Definition => node?.kind === "Code" || node?.kind === "Data";

/** The one thread's block is static data, of the size that the program states. */
function threadBlock(size: Definition | undefined): Data {
  const digits = size?.kind === "Data" ? [...size.bytes] : [];
  const bytes = digits.reduceRight((total, digit) => total * 256 + digit.charCodeAt(0), 0);
  return Data(linkerSymbols.threadBlock, bytes, 16, "", []);
}

export function reachedFrom(program: Program, library: Library): Reached {
  const byName = (list: readonly Definition[]): Map<string, Definition> =>
    new Map(list.map((each) => [each.name, each]));
  const own = byName(program.definitions);
  const supplied = byName([...machineRoutines(), threadBlock(own.get(programSymbols.threadBlockSize))]);
  const { stack, staticStart, staticEnd, heapStart } = linkerSymbols;
  const bounds = new Set<string>([stack, staticStart, staticEnd, heapStart]);
  const reached = new Map<string, Definition>();
  const imports = new Map<string, Import>();
  const indirect = new Set<Code>();

  function reach(name: string, user: Definition | Program): Definition {
    const found = reached.get(name) ?? own.get(name) ?? supplied.get(name) ?? library.linkable(name);
    if (!isDefinition(found)) refuse("undefined-symbol", `${user.name} uses ${name}, which nothing defines`, user.span);
    reached.set(name, found);
    return found;
  }

  function reachAddress(name: string, user: Definition): void {
    const found = bounds.has(name) ? undefined : reach(name, user);
    if (found?.kind === "Code") indirect.add(found);
  }

  function reachCallee(name: string, signature: string, user: Code): void {
    if (name.startsWith(`${wasiModule}.`) && !imports.has(name)) imports.set(name, { name, signature });
    const callee = imports.get(name) ?? reach(name, user);
    const wanted = "signature" in callee ? callee.signature : "data";
    if (wanted !== signature)
      refuse("signature-mismatch", `${user.name} calls ${name} as (${signature}), but it is (${wanted})`, user.span);
  }

  for (const name of exported) reach(name, program);
  for (const user of reached.values()) {
    if (user.kind === "Data") for (const { symbol } of user.pointers) reachAddress(symbol, user);
    else {
      for (const reference of user.references) {
        if (reference.kind === "AddressConstant") reachAddress(reference.symbol, user);
        else if (reference.kind === "FunctionIndex") reachCallee(reference.symbol, reference.signature, user);
      }
    }
  }
  const others = [...reached.values()].filter(({ name }) => !own.has(name));
  const definitions = [...own.values()].filter(({ name }) => reached.has(name)).concat(others);
  return { imports: [...imports.values()], definitions, indirect: [...indirect] };
}
