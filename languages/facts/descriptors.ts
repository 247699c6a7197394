/**
 * A descriptor tells the runtime where the handles in a value are. It is LongInts: the value's size and a number of
 * entries, then for each entry `offset, repeat, stride, kind, link`. `link` is the distance in bytes from the entry to
 * the descriptor of a dynamic array's element or of a part, so a descriptor needs no relocation and may be cyclic.
 * For a management operator, `link` leads to the operator's address.
 */
export const entryKinds = {
  ...{ string: 0, array: 1, part: 2, interface: 3 },
  ...{ addRef: 4, finalize: 5, initialize: 6 },
  /** The first entry for an instance with managed records. It links to the descriptor that initializes them. */
  fresh: 7,
} as const;
