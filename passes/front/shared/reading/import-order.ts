/** The order in which the interfaces of modules can be read. */

export interface Import<Module> {
  /** As the importing module spells it. */
  readonly name: string;
  readonly span: number;
  readonly module: Module;
}

/**
 * Keeps the order, except that no module comes before one that it imports. `refuseCircle` gets the names round a circle
 * of imports, with the first again at the end, and the span of the import that closes it.
 */
export function importsFirst<Module>(
  modules: readonly Module[],
  importsOf: (module: Module) => readonly Import<Module>[],
  refuseCircle: (names: readonly string[], span: number) => never,
): Module[] {
  const placed = new Set<Module>();
  const place = (module: Module, path: readonly Import<Module>[], root: Module): void => {
    if (placed.has(module)) return;
    for (const step of importsOf(module)) {
      const steps = [...path, step];
      const first = path.findIndex((earlier) => earlier.module === step.module);
      if (first >= 0 || step.module === root) {
        const circle = first >= 0 ? steps.slice(first) : [step, ...steps];
        refuseCircle(
          circle.map(({ name }) => name),
          step.span,
        );
      }
      place(step.module, steps, root);
    }
    placed.add(module);
  };
  for (const module of modules) place(module, [], module);
  return [...placed];
}
