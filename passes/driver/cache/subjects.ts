/** Takes a definition out of its program, so that it compares equal wherever its lines and its types have moved to. */
import { type Definition, type Program, type Type, Typed } from "../../../languages/generated/Typed.ts";
import { flatten, type Renumbering, unflatten } from "../../../languages/kit/flat.ts";
import type { TypeId } from "../../../languages/kit/ids.ts";
import type { Node } from "../../../languages/kit/node.ts";
import { symbolOf } from "../../../languages/tree/mentions.ts";
import type { Digest, Subject } from "./entry.ts";

/** Numbers types in the order in which they are first named. */
class TypeOrder {
  readonly ids: TypeId[] = [];
  private readonly numbers = new Map<TypeId, number>();

  readonly numberOf = (id: TypeId): number => {
    let number = this.numbers.get(id);
    if (number === undefined) {
      number = this.ids.push(id) - 1;
      this.numbers.set(id, number);
    }
    return number;
  };
}

/** A type without the ids of its parts, and those ids. */
interface Shape {
  readonly digest: string;
  readonly parts: readonly TypeId[];
}

export class Subjects {
  private readonly types: readonly Type[];
  private readonly toStable: Renumbering["span"];
  private readonly digest: Digest;
  private readonly shapes: (Shape | undefined)[] = [];

  constructor(types: readonly Type[], toStable: Renumbering["span"], digest: Digest) {
    this.types = types;
    this.toStable = toStable;
    this.digest = digest;
  }

  of(definition: Definition): Subject {
    const { text, types, fingerprint } = this.flattened(definition);
    // Every symbol of a specialisation has its arguments in angle brackets.
    const mayNameSpecialisation = text.includes("<");
    return { symbol: symbolOf(definition), fingerprint, types, mayNameSpecialisation, typed: () => text };
  }

  /** Of all that a program has besides its definitions, and the types that nothing else in it names. */
  fingerprintOfTables(program: Program): string {
    const tables: Program = { ...program, types: [], definitions: [] };
    return this.flattened(tables).fingerprint;
  }

  private flattened(node: Node): Pick<Subject, "types" | "fingerprint"> & { readonly text: string } {
    const order = new TypeOrder();
    const text = flatten([node], Typed.traversal, { span: this.toStable, type: order.numberOf });
    const types = [...order.ids];
    let shapes = "";
    // The list grows on the way, until it has the parts of every type in it.
    for (const id of order.ids) {
      const { digest, parts } = this.shapeOf(id);
      shapes += digest + parts.map(order.numberOf).join();
    }
    return { text, types, fingerprint: this.digest(text + shapes) };
  }

  private shapeOf(id: TypeId): Shape {
    const known = this.shapes[id];
    if (known) return known;
    const order = new TypeOrder();
    const digest = this.digest(flatten([this.types[id]], Typed.traversal, { type: order.numberOf }));
    this.shapes[id] = { digest, parts: order.ids };
    return this.shapes[id];
  }
}

/** The way back. Its spans are stable unless `span` is given. */
export const definitionOf = (subject: Subject, span?: Renumbering["span"]): Definition =>
  unflatten<Definition>(subject.typed(), Typed.traversal, { span, type: (number) => subject.types[number] })[0];
