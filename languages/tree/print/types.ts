import { builtin } from "../../facts/builtin-types.ts";
import type { Integer } from "../../facts/numbers.ts";
import type { Types } from "../../facts/representation.ts";
import type * as tree from "../../generated/AnyTree.ts";
import { indented, type Line, line, phrase } from "../../kit/listing.ts";
import { quoted } from "../../kit/quote.ts";

const builtinCount = Object.keys(builtin).length;

const hasName = ({ name }: tree.Type): boolean => /^(?!record$|array$|set$)[A-Za-z_][\w.]*$/.test(name);

const operatorsOf = (type: tree.Type): Line[] =>
  type.kind === "ManagedRecordType"
    ? [type.initialize, type.finalize, type.addRef, type.copy].flatMap((symbol) => (symbol ? line(`${symbol};`) : []))
    : [];

/** Spells types, and remembers which it has named, so that a listing declares just those. */
export class TypeNames {
  readonly table: Types;
  private readonly named = new Set<number>();

  constructor(table: Types) {
    this.table = table;
  }

  name(id: number): string {
    const type = this.table[id];
    if (type === undefined) return `<type ${id}>`;
    if (!hasName(type)) return this.structure(type);
    if (id >= builtinCount) this.named.add(id);
    return type.name;
  }

  /** Of the types named so far, and of those that they name in turn. */
  declarations(): Line[] {
    const declared: [number, Line[]][] = [];
    for (const id of this.named) declared.push([id, this.declaration(this.table[id])]);
    return declared.sort(([a], [b]) => a - b).flatMap(([, lines]) => lines);
  }

  private declaration(type: tree.Type): Line[] {
    if (!("fields" in type)) return [line(phrase(type.span, `${type.name} = ${this.structure(type)};`))];
    const fields = type.fields.map((field) => line(phrase(field.span, `${this.field(field)}; {+${field.offset}}`)));
    const heading = line(phrase(type.span, `${type.name} = record {${type.size} bytes}`));
    return [heading, ...indented([...fields, ...operatorsOf(type)]), line("end;")];
  }

  private field({ name, type }: tree.RecordField): string {
    return `${name}: ${this.name(type)}`;
  }

  private structure(type: tree.Type): string {
    switch (type.kind) {
      case "VoidType":
      case "RealType":
        return type.name;
      case "IntegerType":
      case "BooleanType":
      case "CharType":
        return `${ordinal(type, type.low)}..${ordinal(type, type.high)}`;
      case "EnumType": {
        const whole = type.members.every(({ value }) => value >= Number(type.low) && value <= Number(type.high));
        const members = type.members.map(({ name, value }, index) => (value === index ? name : `${name} = ${value}`));
        return whole ? `(${members.join(", ")})` : `${ordinal(type, type.low)}..${ordinal(type, type.high)}`;
      }
      case "PointerType":
        return type.name.startsWith("^") ? type.name : "Pointer";
      case "InterfaceType":
        return "interface";
      case "ClosureType":
        return "procedure is nested";
      case "SetType":
        return `set of ${this.name(type.element)}`;
      case "RecordType":
      case "ManagedRecordType":
        return `record ${type.fields.map((field) => `${this.field(field)}; `).join("")}end`;
      case "ArrayType":
        return `array[${type.low}..${type.high}] of ${this.name(type.element)}`;
      case "OpenArrayType":
      case "DynamicArrayType":
        return `array of ${this.name(type.element)}`;
      case "ShortStringType":
        return `string[${type.size - 1}]`;
      case "StringType":
        return `string of ${this.name(type.element)}`;
    }
  }
}

/** An ordinal or pointer as its type writes it. */
export function ordinal(type: tree.Type | undefined, value: Integer): string {
  switch (type?.kind) {
    case "BooleanType":
      return value === 0 ? "False" : "True";
    case "CharType":
      return Number(value) >= 32 && Number(value) < 127 ? quoted(String.fromCharCode(Number(value))) : `#${value}`;
    case "EnumType":
      return type.members.find((member) => member.value === value)?.name ?? String(value);
    case "PointerType":
    case "InterfaceType":
    case "StringType":
    case "DynamicArrayType":
      return value === 0 ? "nil" : String(value);
    case "IntegerType":
    case "RealType":
    case "VoidType":
    case "ClosureType":
    case "SetType":
    case "RecordType":
    case "ManagedRecordType":
    case "ArrayType":
    case "OpenArrayType":
    case "ShortStringType":
    case undefined:
      return String(value);
  }
}
