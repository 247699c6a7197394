/**
 * A descriptor tells the runtime where the handles in a value are. It is LongInts: the value's size and a number of
 * entries, then for each entry `offset, repeat, stride, kind, link`. `link` is the distance in bytes from the entry to
 * the descriptor of a dynamic array's element or of a part, so a descriptor needs no relocation and may be cyclic.
 */
export const entryKinds = { string: 0, array: 1, part: 2, interface: 3 } as const;
