/** Why a loop is not vectorised. Any step of the vectoriser may throw one. */
export class Obstacle extends Error {}

export function giveUp(reason: string): never {
  throw new Obstacle(reason);
}
