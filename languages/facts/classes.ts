/**
 * A class table is words: the parent's table, the instance's size, and pointers to the name (a ShortString), the
 * instance's descriptor and the list of interfaces; then the virtual methods. The list is a count, then for each
 * interface a pointer to its 16-byte GUID, its offset, and a pointer to its own table: the offset, then its methods.
 */
export const classWords = { parent: 0, instanceSize: 1, name: 2, descriptor: 3, interfaces: 4, methods: 5 } as const;

export const interfaceWords = { offset: 0, methods: 1 } as const;
