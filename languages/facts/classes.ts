/**
 * A class table is words: the parent's table, the instance's size, and pointers to the name (a ShortString), the
 * instance's descriptor and the list of interfaces; then the virtual methods. The list is a count, then for each
 * interface a pointer to its 16-byte GUID, its offset, and a pointer to its own table: the offset, then its methods.
 */
import * as forms from "../generated/TreeForms.ts";
import { builtin } from "./builtin-types.ts";
import { descriptorOf } from "./descriptors.ts";
import { littleEndian } from "./numbers.ts";
import type { Types } from "./representation.ts";

export const classWords = { parent: 0, instanceSize: 1, name: 2, descriptor: 3, interfaces: 4, methods: 5 } as const;

export const interfaceWords = { offset: 0, methods: 1 } as const;

type Address = forms.AddressOf<forms.Constant | forms.Global | forms.Field<forms.Global>>;
type Word = forms.Int | forms.RoutineAddress | Address;

/** The table as a static variable, which has no type but is as large as its cells. */
export function layOutClass(
  types: Types,
  table: forms.ClassTable<forms.InterfaceTable>,
): forms.GlobalVariable<forms.Cell<Word>> {
  const { name, className, parent, instance, methods, interfaces, span } = table;
  const { Pointer, Void } = builtin;
  const wordSize = types[Pointer].size;
  const number = (value: number): Word => forms.Int(value, Pointer, span);
  const address = (place: Address["place"]): Word => forms.AddressOf(place, Pointer, span);
  const bytes = (data: string): Word => address(forms.Constant(data, Void, span));
  const code = (symbol: string): Word => forms.RoutineAddress(symbol, Pointer, span);
  const ownWord = (part: string, word: number): Word =>
    address(forms.Field(forms.Global(name, Void, span), part, word * wordSize, Void, span));

  const list = classWords.methods + methods.length;
  const [entries, tables]: Word[][] = [[], []];
  for (const { name: part, guid, offset, methods: implementing } of interfaces) {
    entries.push(bytes(guid), number(offset), ownWord(part, list + 1 + 3 * interfaces.length + tables.length));
    tables.push(number(offset), ...implementing.map(code));
  }
  const words = [
    parent === null ? number(0) : address(forms.Global(parent, Void, span)),
    number(types[instance].size),
    bytes(littleEndian(className.length, 1) + className),
    bytes(descriptorOf(types, instance)),
    ownWord("interfaces", list),
    ...methods.map(code),
    number(interfaces.length),
    ...entries,
    ...tables,
  ];
  return forms.GlobalVariable(
    name,
    Void,
    words.map((word, at) => forms.Cell(at * wordSize, word, span)),
    span,
  );
}
