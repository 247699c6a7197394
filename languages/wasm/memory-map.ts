/** Where things are in a module's memory, from the bottom: margin, stack, rescue stack, static data, heap. */

/**
 * A pointer is its linear address plus this. Linear address 0 is valid memory, but nil less the bias wraps round to one
 * that is far out of bounds, so the engine's own check catches it. A wild pointer is seldom near so odd a number.
 */
export const pointerBias = 0x0900_0000;

export const pageSize = 65536;

/** Nothing is stored below this linear address, so any smaller offset can be split off a valid one without wrapping. */
export const margin = pageSize;

/** Pointers stay below 2 GiB, so that they are the same as signed integers. */
export const mostPages = (2 ** 31 - pointerBias) / pageSize - 1;

export const stackSize = 8 * 2 ** 20;

/** Above the stack. After a fault, exit procedures run here, as they would on a signal handler's stack. */
export const rescueStackSize = 256 * 1024;

/** Memory that the linker supplies. */
export const linkerSymbols = {
  stack: "machine.stack",
  threadBlock: "machine.threadBlock",
  staticStart: "machine.staticStart",
  staticEnd: "machine.staticEnd",
  heapStart: "machine.heapStart",
} as const;
