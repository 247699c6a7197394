/** Ends the lifting of a routine that no graph routine stands for exactly. */
export class Unliftable extends Error {}

export function unliftable(reason: string): never {
  throw new Unliftable(reason);
}
