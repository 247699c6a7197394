/**
 * Types as entries. gdb works out the bounds of a variable that is an array, but not those of a field or an element. So
 * a string or a dynamic array has two entries: its elements, for a variable; and its handle, for everywhere else.
 */

import type { Bounds, DescribedField, DescribedType, TypeNumber } from "../../../../languages/data/debug-info.ts";
import { header } from "../../../../languages/facts/blocks.ts";
import { imageBase } from "../link-elf/elf.ts";
import { op } from "./encoding.ts";
import { type Attributes, type Entry, entry } from "./entries.ts";

const encodings = { boolean: 0x02, real: 0x04, signed: 0x05, unsigned: 0x07, character: 0x08, unicode: 0x10 } as const;

const wordSize = 8;

/** gdb takes no array at address 0, so this stands for nil: some zeros in the ELF header. */
const nothing = op.address(imageBase + 12);
const isNil = op.object + nothing + op.equals;

const blockLength = op.object + op.plus(header.length) + op.load;

const isIdentifier = (name: string): boolean => /^[A-Za-z_][\w.]*(<.*>)?$/.test(name);

export class TypeEntries {
  /** Every entry, for a unit to hold. */
  readonly all: Entry[] = [];
  private readonly types: readonly DescribedType[];
  private readonly stored: readonly Entry[];
  private readonly elements = new Map<TypeNumber, Entry>();
  private readonly missing = new Map<TypeNumber, Entry>();
  private readonly count = this.add(entry("baseType", { name: "Int64", byteSize: 8, encoding: encodings.signed }));

  constructor(types: readonly DescribedType[]) {
    this.types = types;
    this.stored = types.map(() => this.add(entry("typedef", {})));
    types.forEach((type, number) => {
      Object.assign(this.stored[number], this.entryFor(type, number));
    });
  }

  /** The type as a field or a result has it. */
  of(type: TypeNumber): Entry {
    return this.stored[type];
  }

  ofVariable(type: TypeNumber): Entry {
    return this.elements.get(type) ?? this.stored[type];
  }

  /** The type of a variable that is nowhere, and so has no bounds to read. */
  ofMissing(type: TypeNumber): Entry {
    const shape = this.types[type];
    if (shape.kind !== "open array" && shape.kind !== "dynamic array") return this.stored[type];
    const pointer =
      this.missing.get(type) ?? this.add(entry("pointer", { byteSize: wordSize, type: this.of(shape.element) }));
    this.missing.set(type, pointer);
    return pointer;
  }

  /** Where the value is that `ofVariable` describes, given where the variable is. */
  valueAt(type: TypeNumber, address: string): string {
    const [{ kind }, handle] = [this.types[type], address + op.load];
    return kind === "string" || kind === "dynamic array" ? op.choose(handle, handle, nothing) : address;
  }

  /** The same, given where its address is. An open array's type finds both that and its high bound. */
  valueThrough(type: TypeNumber, pointer: string): string {
    return this.types[type].kind === "open array" ? pointer : this.valueAt(type, pointer + op.load);
  }

  private add(added: Entry): Entry {
    this.all.push(added);
    return added;
  }

  private named(name: string, shape: Entry): Entry {
    return isIdentifier(name) ? entry("typedef", { name, type: this.add(shape) }) : shape;
  }

  private subrange(type: TypeNumber, { low, high }: Bounds): Entry {
    return entry("subrange", { type: this.of(type), lowerBound: { signed: low }, upperBound: { signed: high } });
  }

  private row(element: TypeNumber, lowerBound: number, upperBound: string, more: Attributes = {}): Entry {
    const bounds = entry("subrange", { type: this.count, lowerBound, upperBound: { expression: upperBound } });
    return entry("array", { type: this.of(element), ...more }, [bounds]);
  }

  private member({ name, offset, type, bits }: DescribedField): Entry {
    const place = bits ? { bitOffset: 8 * offset + bits.shift, bitSize: bits.width } : { memberOffset: offset };
    return entry("member", { name, type: this.of(type), ...place });
  }

  private entryFor(type: DescribedType, number: TypeNumber): Entry {
    const { name, size: byteSize } = type;
    const ownName = isIdentifier(name) ? name : undefined;
    switch (type.kind) {
      case "number": {
        const isWide = type.encoding === "character" && byteSize > 1;
        return entry("baseType", { name, byteSize, encoding: encodings[isWide ? "unicode" : type.encoding] });
      }
      case "enumeration": {
        const members = type.members.map(({ name, value }) => entry("enumerator", { name, value: { signed: value } }));
        return this.named(name, entry("enumeration", { name: ownName, byteSize }, members));
      }
      case "pointer":
        return this.named(
          name,
          entry("pointer", { byteSize, type: type.target === null ? undefined : this.of(type.target) }),
        );
      case "routine address":
        return this.named(name, entry("pointer", { byteSize, type: this.add(entry("routineType", {})) }));
      case "record": {
        const members = type.fields.map((field) => this.member(field));
        const structure = entry("structure", { name: ownName, byteSize }, members);
        return type.isInstance ? structure : this.named(name, structure);
      }
      case "set":
        return this.named(name, entry("set", { byteSize, type: this.add(this.subrange(type.element, type)) }));
      case "array":
        return this.named(name, entry("array", { type: this.of(type.element) }, [this.subrange(type.index, type)]));
      case "open array":
        return this.row(type.element, 0, op.object + op.plus(wordSize) + op.load, {
          dataLocation: { expression: op.object + op.load },
        });
      case "dynamic array": {
        const high = op.choose(isNil, op.constant(0), blockLength) + op.plus(-1);
        const allocated = { expression: op.choose(isNil, op.constant(0), op.constant(1)) };
        const elements = this.add(this.row(type.element, 0, high, { allocated }));
        this.elements.set(number, elements);
        return entry("reference", { byteSize, type: elements });
      }
      case "string": {
        const length = blockLength + op.constant(this.types[type.element].size) + op.divide;
        // An array without elements would be shown as its address, and one zero is shown as ''.
        const high = op.choose(isNil, op.constant(1), length);
        this.elements.set(number, this.add(this.row(type.element, 1, high)));
        // gdb shows the text behind a field that is a pointer, but not behind one that is a reference.
        return this.named(name, entry("pointer", { byteSize, type: this.of(type.element) }));
      }
    }
  }
}
