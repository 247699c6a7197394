/** Pointer types whose target is declared after them. */

/**
 * Gives a type a `target` that is resolved when it is first read, and is an ordinary field from then on. Whoever calls
 * this reads it at the end of the declarations, at the latest.
 */
export function withForwardTarget<T extends object, Target>(
  type: T,
  resolve: () => Target,
): T & { readonly target: Target } {
  return {
    ...type,
    get target(): Target {
      const value = resolve();
      Object.defineProperty(this, "target", { value, enumerable: true });
      return value;
    },
  };
}
