/** While a template is tried with stand-ins for its arguments: which errors could be their fault. */

import { parameterNames } from "../../../../../languages/pascal/generics.ts";
import { Byte } from "../../../shared/types/standard.ts";
import { contains, type IntegerType, type Signature, type Type } from "../../../shared/types/types.ts";
import type { Specialisation, Template } from "./templates.ts";

/** No name in a program has this mark. A type that is made from a stand-in has it in its name or its symbol. */
const mark = "?";

export const standInFor = (parameter: string): IntegerType => ({ ...Byte, name: `${mark}${parameter}` });

const isMarked = ({ name, symbol }: Type): boolean => name.includes(mark) || (symbol?.includes(mark) ?? false);

export const dependsOnStandIn = (type: Type): boolean => isMarked(type) || contains(type, isMarked);

/** These are about how a template is written, whatever its arguments are. */
const holdsForAnyType = /^(duplicate|heading-mismatch|missing-body|not-specialised|not-generic)$/;

export class Rehearsal {
  readonly standIns: readonly Type[];
  /** Set once a declaration has gone astray, after which any error may be a consequence. */
  isLost = false;
  private readonly template: Template;
  /** Whether the statement or declaration at hand has met a stand-in. */
  private isInDoubt = false;

  constructor(template: Template) {
    this.template = template;
    this.standIns = parameterNames(template.parameters).map(standInFor);
  }

  /** Notes the type that a name or an expression has. A constant's value would carry the doubt to other statements. */
  meet(type: Type, inConstant = false): void {
    if (!dependsOnStandIn(type)) return;
    this.isInDoubt = true;
    this.isLost ||= inConstant;
  }

  meetSignature({ parameters, result }: Signature): void {
    for (const type of [result, ...parameters.map((parameter) => parameter.type)]) this.meet(type);
  }

  /** Notes an error that no type could mend. */
  beSure(): void {
    this.isInDoubt = false;
  }

  /** Runs one statement or declaration. Those around it share its doubt, but it does not share theirs. */
  apart<T>(work: () => T): T {
    const outer = this.isInDoubt;
    this.isInDoubt = false;
    try {
      return work();
    } finally {
      this.isInDoubt ||= outer;
    }
  }

  counts(code: string, within: Specialisation | undefined): boolean {
    if (within?.args !== this.standIns || within.template !== this.template) {
      this.isLost = true;
      return false;
    }
    // A label may be placed in a statement that was given up.
    return !this.isLost && code !== "invalid-label" && (!this.isInDoubt || holdsForAnyType.test(code));
  }
}
