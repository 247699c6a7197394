/** A class's table as words, in the layout that `languages/facts/classes.ts` gives. */
import { builtin } from "../../../languages/facts/builtin-types.ts";
import { classWords } from "../../../languages/facts/classes.ts";
import { littleEndian } from "../../../languages/facts/numbers.ts";
import type { Types } from "../../../languages/facts/representation.ts";
import * as forms from "../../../languages/generated/TreeForms.ts";
import type { Describe } from "../kit/descriptors.ts";

type Address = forms.AddressOf<forms.Constant | forms.Global | forms.Field<forms.Global>>;
type Word = forms.Int | forms.RoutineAddress | Address;

/** The table as a static variable, which has no type but is as large as its cells. */
export function layOutClass(
  types: Types,
  describe: Describe,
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
    address({ ...describe(instance, "instance").place, span }),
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
