/** Symbols: the names of definitions, readable and unique across a program and the runtime. */
import type { Files } from "../../../driver/setting.ts";
import type { Signature } from "../types/types.ts";

export class Symbols {
  /** All that were asked for, in order. */
  readonly claims: string[] = [];
  /** Those that were given a number. */
  readonly renumbered: string[] = [];
  private readonly taken = new Set<string>();
  private readonly reserved: ReadonlySet<string>;

  constructor(runtime: Files) {
    this.reserved = new Set(["program", "machine", ...runtime.list(".").map((file) => file.replace(/\.pas$/, ""))]);
  }

  /** `owner` is the symbol of a unit or routine, or empty in the program itself. */
  qualify(owner: string, name: string, fromRuntime: boolean): string {
    const clashes = !fromRuntime && this.reserved.has(owner.toLowerCase());
    return owner === "" ? name : `${clashes ? "user." : ""}${owner}.${name}`;
  }

  /** The qualified name, numbered if a definition has it already. */
  claim(owner: string, name: string, fromRuntime: boolean): string {
    return this.claimQualified(this.qualify(owner, name, fromRuntime));
  }

  claimQualified(wanted: string): string {
    let symbol = wanted;
    for (let count = 2; this.taken.has(symbol); count++) symbol = `${wanted}#${count}`;
    this.taken.add(symbol);
    this.claims.push(wanted);
    if (symbol !== wanted) this.renumbered.push(symbol);
    return symbol;
  }
}

export const parameterTypes = ({ parameters }: Signature, separator: string): string =>
  `(${parameters.map(({ type }) => type.name).join(separator)})`;
