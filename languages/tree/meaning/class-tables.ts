/**
 * What a `ClassTable` means: the memory that the runtime and virtual calls expect to find at a class reference. It is
 * worked out here from the layouts in `facts`, and not by `lower-classes`, which it is there to check.
 */

import { classWords, interfaceWords } from "../../facts/classes.ts";
import type { Types } from "../../facts/representation.ts";
import type { ClassTable } from "../../generated/AnyTree.ts";
import type { StaticData } from "../../machine/symbols.ts";
import { describeInstance } from "./descriptors.ts";
import type { TreeMachine } from "./frame.ts";

/** The GUID, the offset and the interface's own table. */
const wordsPerListedInterface = 3;

export function classTable(machine: TreeMachine, types: Types, table: ClassTable, inRuntime: boolean): StaticData {
  const { memory, symbols } = machine;
  const { className, parent, instance, methods } = table;
  // The runtime takes an interface at offset 0 for one that it must ask for.
  const interfaces = table.interfaces.map((each) =>
    each.kind === "InterfaceTable" ? each : { guid: each.guid, offset: 0, methods: [each.finder] },
  );
  const constant = (bytes: string): number => symbols.constant(bytes, bytes.length);
  const list = classWords.methods + methods.length;
  const afterList = list + 1 + wordsPerListedInterface * interfaces.length;
  const words = interfaces.reduce((end, each) => end + interfaceWords.methods + each.methods.length, afterList);

  function initialize(address: number): void {
    const addressOf = (word: number): number => address + word * memory.pointerSize;
    const put = (word: number, value: number): void => memory.storePointer(addressOf(word), value);
    const putMethods = (first: number, names: readonly string[]): void => {
      for (const [slot, name] of names.entries()) put(first + slot, symbols.addressOf(name));
    };

    put(classWords.parent, parent === null ? 0 : symbols.addressOf(parent));
    put(classWords.instanceSize, types[instance].size);
    put(classWords.name, constant(String.fromCharCode(className.length) + className));
    put(classWords.descriptor, constant(describeInstance(machine, types, instance)));
    put(classWords.interfaces, addressOf(list));
    putMethods(classWords.methods, methods);

    put(list, interfaces.length);
    let ownTable = afterList;
    for (const [index, { guid, offset, methods: implementing }] of interfaces.entries()) {
      const entry = list + 1 + wordsPerListedInterface * index;
      put(entry, constant(guid));
      put(entry + 1, offset);
      put(entry + 2, addressOf(ownTable));
      put(ownTable + interfaceWords.offset, offset);
      putMethods(ownTable + interfaceWords.methods, implementing);
      ownTable += interfaceWords.methods + implementing.length;
    }
  }

  return { kind: "data", size: words * memory.pointerSize, align: memory.pointerSize, inRuntime, initialize };
}
