/** A front end's types in the few shapes that a debugger knows. */

import type { DescribedField, DescribedType, TypeNumber, TypeShape } from "../../../../languages/data/debug-info.ts";
import { arrayOf, rowOf, subrangeOf } from "../types/layout.ts";
import { Byte, Extended, Int64 } from "../types/standard.ts";
import type { Field, Type } from "../types/types.ts";
import { stored } from "../types/whole.ts";
import type { Dialect } from "./notes.ts";

export class TypeDescriptions {
  private readonly numbers = new Map<Type, TypeNumber>();
  /** The records that hold the fields of classes. */
  private readonly instances = new Set<Type>();
  private readonly dialect: Dialect;
  private readonly pointer: Type;

  constructor(dialect: Dialect, pointer: Type) {
    this.dialect = dialect;
    this.pointer = pointer;
  }

  numberOf(type: Type): TypeNumber {
    const number = this.numbers.get(type) ?? this.numbers.size;
    this.numbers.set(type, number);
    return number;
  }

  /** The types that have been given numbers, and all that they lead to. */
  finish(): DescribedType[] {
    // A Map's iteration takes in what is added on the way.
    return Array.from(this.numbers.keys(), (type) => {
      const actual = this.dialect.reveal(type);
      if (type.kind === "instance" && actual.kind === "pointer") this.instances.add(actual.target);
      const heading = { name: this.dialect.nameOf(type), size: type.size };
      return { ...heading, ...this.shapeOf(actual), ...(this.instances.has(type) && { isInstance: true }) };
    });
  }

  private record(...fields: Field[]): TypeShape {
    const describe = ({ name, offset, type, bits }: Field): DescribedField => ({
      ...{ name, offset, bits },
      type: this.numberOf(type),
    });
    return { kind: "record", fields: fields.map(describe) };
  }

  /** For what a debugger would misread: a record, whose one field says what is stored. */
  private storedAs(name: string, type: Type): TypeShape {
    return this.record({ name, offset: 0, type });
  }

  private shapeOf(type: Type): TypeShape {
    switch (type.kind) {
      case "integer":
        return { kind: "number", encoding: type.signed ? "signed" : "unsigned" };
      case "boolean":
        return { kind: "number", encoding: "boolean" };
      case "char":
        return { kind: "number", encoding: "character" };
      case "enum":
        return { kind: "enumeration", members: type.members.map(({ name, value }) => ({ name, value })) };
      case "real":
        if (type.storage === "padded") return this.storedAs("Value", Extended);
        if (type.storage === "ten-thousandths") return this.storedAs("TenThousandths", Int64);
        return { kind: "number", encoding: type.storage === "ones" ? "signed" : "real" };
      case "pointer":
        return { kind: "pointer", target: type.target.kind === "void" ? null : this.numberOf(type.target) };
      case "instance":
      case "interface":
      case "classref":
      case "handle":
      case "nil":
        return { kind: "pointer", target: null };
      case "routine": {
        if (!type.ofObject && !type.nested) return { kind: "routine address" };
        const { size } = this.pointer;
        const code = { ...type, name: "", size, ofObject: false, nested: false };
        return this.record({ name: "Code", offset: 0, type: code }, { name: "Data", offset: size, type: this.pointer });
      }
      case "set": {
        const high = Math.min(Number(type.element.high), type.first + 8 * type.size - 1);
        return { kind: "set", element: this.numberOf(type.element), low: type.first, high };
      }
      case "record":
        return this.record(...type.fields.values());
      case "array": {
        const [element, index] = [this.numberOf(type.element), this.numberOf(type.index)];
        return { kind: "array", element, index, low: stored(type.index.low), high: stored(type.index.high) };
      }
      case "bits":
        return this.storedAs("PackedBytes", rowOf(type.size, Byte));
      case "open":
        return { kind: "open array", element: this.numberOf(type.element) };
      case "dynamic":
        return { kind: "dynamic array", element: this.numberOf(type.element) };
      case "string":
        return { kind: "string", element: this.numberOf(type.element) };
      case "short": {
        // gdb shows a record with these two fields as text.
        const characters = arrayOf(subrangeOf(Byte, 1, type.size - 1), type.element);
        return this.record({ name: "length", offset: 0, type: Byte }, { name: "st", offset: 1, type: characters });
      }
      case "file":
      case "void":
      case "literal":
      case "untyped":
        return this.record();
    }
  }
}
