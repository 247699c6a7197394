/** The interfaces of units that were built ahead. A name is read when it is first looked up, so a large unit costs little. */
import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import type { Library } from "../../../../driver/setting.ts";
import type { TableName } from "../../../../driver/units/summariser.ts";
import { GraphReader, type Stored, storeGraph } from "../../../shared/interfaces/stored-graph.ts";
import type { Type } from "../../../shared/types/types.ts";
import type { Entity } from "./entities.ts";
import { isHelperKey } from "./helpers.ts";
import { type Names, newNames } from "./names.ts";
import { type StoredSpecialisation, specialisationsKey, type Template } from "./templates.ts";

export const interfaceTable: TableName<Stored> = { name: "summarise-interface" };

/** What is known of a unit besides the meanings of its names. */
export interface UnitHeading {
  readonly name: string;
  /** By either part, in order. */
  readonly uses: readonly string[];
  /** How many of those the interface uses. */
  readonly interfaceUses: number;
  readonly mode: syntax.Mode;
  readonly spellings: string[];
  readonly hidden: Set<string>;
  /** The keys of its helpers, which are read only if a member of the type is looked for. */
  readonly helperKeys: readonly string[];
}

/** No name has a space in it. */
const headingKey = "unit heading";

/** The graph that holds the types which no unit declares. */
const predeclared = "";

export class StoredUnits {
  /** Those of the units that have been opened. */
  readonly helperKeys = new Set<string>();
  private readonly reader: GraphReader;
  /** The units that the program uses. */
  private readonly opened = new Set<string>();

  constructor(library: Library, predeclaredTypes: Iterable<Type>) {
    this.reader = new GraphReader((unit, key) => library.summary(interfaceTable, `${unit}.${key}`));
    for (const type of predeclaredTypes) this.reader.provide(predeclared, type.name, type);
  }

  headingOf(unit: string): UnitHeading | undefined {
    return this.reader.read(unit.toLowerCase(), headingKey);
  }

  namesOf(unit: string): Names | undefined {
    const heading = this.headingOf(unit);
    for (const key of heading?.helperKeys ?? []) this.helperKeys.add(key);
    this.foresee(unit);
    const stored = (key: string): Entity | undefined => this.reader.read(unit.toLowerCase(), key);
    return heading && { ...newNames(), spellings: heading.spellings, hidden: heading.hidden, stored };
  }

  /** A unit that the program will use may have made a specialisation that an earlier module asks for. */
  foresee(unit: string): void {
    const heading = this.headingOf(unit);
    if (heading) this.opened.add(heading.name);
  }

  isOpen(unit: string): boolean {
    return this.opened.has(unit);
  }

  /** Something that was stored beside the names. */
  entry<T>(unit: string, key: string): T | undefined {
    return this.reader.read(unit.toLowerCase(), key);
  }

  specialisationsOf(template: Template): StoredSpecialisation[] {
    const key = specialisationsKey(template);
    return [...this.opened].flatMap((unit) => this.entry<StoredSpecialisation[]>(unit, key) ?? []);
  }

  /** The table for a unit that has just been elaborated. Its users have not read its source, so it has no spans. */
  store(node: syntax.Module, names: Names, others: Iterable<[string, object]>): Map<string, Stored> {
    const { name, mode, interfaceUses, implementationUses } = node;
    const { entities, spellings, hidden } = names;
    const uses = [...interfaceUses, ...implementationUses].map((used) => used.name);
    const unit = name.toLowerCase();
    const heading: UnitHeading = {
      name,
      uses,
      interfaceUses: interfaceUses.length,
      mode,
      spellings,
      hidden,
      helperKeys: [...entities.keys()].filter(isHelperKey),
    };
    const addresses = this.reader.addresses();
    const entries = storeGraph(new Map<string, object>([[headingKey, heading], ...entities, ...others]), {
      name: unit,
      addressOf: (object) => addresses.get(object),
      field: (field, value) => (field === "span" ? 0 : value),
    });
    return new Map([...entries].map(([key, entry]) => [`${unit}.${key}`, entry]));
  }
}
