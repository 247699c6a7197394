/** What a unit that is built ahead tells those who use it. */
import type { Language, LanguageTypes } from "../../../languages/kit/language.ts";
import type { Setting } from "../setting.ts";

/** Names a table that each unit has. */
export interface TableName<Summary> {
  readonly name: string;
  /** Never present: it ties the name to the type of the entries. */
  readonly summary?: Summary;
}

/** A pass that leaves a unit as it is, and writes a table about it. Summaries are plain data, which is stored. */
export interface Summariser<Summary, L extends LanguageTypes = LanguageTypes> extends TableName<Summary> {
  /** It reads the unit as this pass is given it. That pass and the later ones can ask about the unit's own routines. */
  readonly before: string;
  readonly from: Language<L>;
  summarise(unit: L["program"], setting: Setting): ReadonlyMap<string, Summary>;
}

export interface Table<Summary> {
  get(key: string): Summary | undefined;
}

/** All that is left of a unit once it has been through the route. */
export interface BuiltUnit {
  table<Summary>(name: TableName<Summary>): Table<Summary>;
}
