import type { World } from "./outcome.ts";

/**
 * What an interpreter has worked out from definitions. The runtime's serve every program. Most of a program's own serve
 * several stages, but only the latest of each name is kept, so that the others die young.
 */
export class Preparations<Definition extends object, Prepared> {
  private readonly ofRuntime = new WeakMap<Definition, Prepared>();
  /** All the stages of a program are run in one world. */
  private readonly ofPrograms = new WeakMap<World, Map<string, { definition: Definition; prepared: Prepared }>>();

  /** `world` is null for a definition of the runtime. */
  of(
    definition: Definition,
    name: string,
    world: World | null,
    prepare: (definition: Definition) => Prepared,
  ): Prepared {
    if (world === null) {
      const known = this.ofRuntime.get(definition);
      const prepared = known ?? prepare(definition);
      if (!known) this.ofRuntime.set(definition, prepared);
      return prepared;
    }
    const latest = this.ofPrograms.get(world) ?? new Map();
    const known = latest.get(name);
    if (known?.definition === definition) return known.prepared;
    const prepared = prepare(definition);
    this.ofPrograms.set(world, latest.set(name, { definition, prepared }));
    return prepared;
  }
}
