/** Taking the syntax of generics apart. */

/** The names of the type parameters, in order. */
export const parameterNames = (groups: readonly { readonly names: readonly { readonly name: string }[] }[]): string[] =>
  groups.flatMap(({ names }) => names.map(({ name }) => name));

/** In mode delphi, a method's body names a generic owner with its parameters: `TPair<K,V>`. */
export const ownerWith = (name: string, parameters: readonly string[]): string =>
  parameters.length > 0 ? `${name}<${parameters.join(",")}>` : name;

export function partsOfOwner(owner: string): { name: string; parameters: string[] } {
  const [name, ...parameters] = owner.split(/[<,>]/).filter((part) => part !== "");
  return { name, parameters };
}

/** The routine that a `GenericRoutine` is around. */
export function routineIn<D extends { readonly kind: string }>({
  routine,
}: {
  readonly routine: D;
}): Extract<D, { kind: "Routine" }> {
  const isRoutine = (node: D): node is Extract<D, { kind: "Routine" }> => node.kind === "Routine";
  if (isRoutine(routine)) return routine;
  throw new Error(`a GenericRoutine holds a Routine, not a ${routine.kind}`);
}
