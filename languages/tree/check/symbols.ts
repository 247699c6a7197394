/** What the symbols of a program and of the runtime stand for. */

import { isLeftToLinker, rejectUndefined } from "../../data/check/linkage.ts";
import { classWords } from "../../facts/classes.ts";
import { descriptionWords } from "../../facts/type-information.ts";
import type * as tree from "../../generated/AnyTree.ts";
import type { Context } from "../../kit/invariant.ts";
import { reject } from "../../kit/rejection.ts";
import type { Tree } from "./never.ts";
import { Representations } from "./representation.ts";

export interface Declared {
  readonly definition:
    | Exclude<tree.Definition, tree.Nest | tree.Specialisation>
    | tree.ThreadVariable
    | tree.ThreadSlot;
  /** The routine that it is nested in. */
  readonly parent: tree.Routine | null;
  /** Each unit of the runtime has a table of its own. */
  readonly types: Representations;
}

/** Of a routine, the rules for those that name it read only the heading. */
export function isAlike(earlier: Declared | undefined, now: Declared | undefined): boolean {
  if (!earlier || !now) return earlier === now;
  if (earlier.parent !== now.parent || earlier.types !== now.types) return false;
  const [a, b] = [earlier.definition, now.definition];
  if (a === b) return true;
  if (a.kind !== "Routine" || b.kind !== "Routine" || a.parameters !== b.parameters || a.result !== b.result)
    return false;
  return a.parameters.every(({ local }) => a.locals[local] === b.locals[local]);
}

export class Symbols {
  /** What the rules look symbols up with, so that the checker can note which they are. */
  lookUp: Symbols["find"];
  private readonly known = new Map<string, Declared>();
  private readonly context: Context<Tree>;
  private readonly countsReferences: boolean;
  private readonly ownTypes: Representations;

  constructor(program: tree.Program, types: Representations, countsReferences: boolean, context: Context<Tree>) {
    this.context = context;
    this.ownTypes = types;
    this.countsReferences = countsReferences;
    this.lookUp = this.find;
    const { threads, definitions } = program;
    const threadvars = "variables" in threads ? threads.variables : "slots" in threads ? threads.slots : [];
    for (const definition of [...threadvars, ...definitions]) this.declare(definition, null, types);
  }

  /** Only what the program defines. */
  own(symbol: string): Declared | undefined {
    const found = this.lookUp(symbol);
    return found?.types === this.ownTypes ? found : undefined;
  }

  /** Null for a symbol that only the linker knows. */
  resolve(user: tree.Node, symbol: string): Declared | null {
    return this.lookUp(symbol) ?? (isLeftToLinker(symbol, this.context.setting) ? null : rejectUndefined(user, symbol));
  }

  readonly find = (symbol: string): Declared | undefined => {
    const known = this.known.get(symbol);
    if (known || isLeftToLinker(symbol, this.context.setting)) return known;
    const runtime = this.context.runtime();
    const found = runtime.find(symbol);
    const unit = found && runtime.tablesOf(symbol);
    if (!unit || found.kind === "Specialisation") return undefined;
    const definition = found.kind === "Nest" ? headOf(found) : found;
    const declared = { definition, parent: null, types: Representations.of(unit.types, this.countsReferences) };
    this.known.set(symbol, declared);
    return declared;
  };

  private declare(
    definition: Declared["definition"] | tree.Nest | tree.Specialisation,
    parent: Declared["parent"],
    types: Representations,
  ): void {
    if (definition.kind === "Nest") {
      const head = headOf(definition);
      this.declare(head, parent, types);
      for (const inner of definition.inner) this.declare(inner, head, types);
    } else if (definition.kind === "Specialisation") {
      for (const inner of definition.definitions) this.declare(inner, parent, types);
    } else if (this.known.has(definition.name)) reject(definition, `${definition.name} is defined twice`);
    else this.known.set(definition.name, { definition, parent, types });
  }
}

export const headOf = ({ routine }: tree.Nest): tree.Routine =>
  routine.kind === "Routine" ? routine : reject(routine, `only a Routine can head a Nest, not a ${routine.kind}`);

/** How many bytes of static data a symbol has; undefined if it is not static data. */
export function staticSizeOf({ definition, types }: Declared, wordSize: number): number | undefined {
  if (definition.kind === "Data") return definition.size;
  if (definition.kind === "ClassTable") return (classWords.methods + definition.methods.length) * wordSize;
  if (definition.kind === "TypeDescription") return descriptionWords.information * wordSize + 1;
  if (definition.kind === "SideTable") return wordSize;
  if (definition.kind !== "GlobalVariable") return undefined;
  const { type } = types.at(definition.type);
  if (type.kind !== "VoidType") return type.size;
  return definition.cells.reduce((end, { offset, value }) => Math.max(end, offset + types.at(value.type).type.size), 0);
}
