/** Why a loop is not vectorised. Any step of the vectoriser may throw one. */
export class Obstacle extends Error {}

/** One that smaller values might remove. */
export class TooWide extends Obstacle {}

export function giveUp(reason: string): never {
  throw new Obstacle(reason);
}

export function tooWide(reason: string): never {
  throw new TooWide(reason);
}
