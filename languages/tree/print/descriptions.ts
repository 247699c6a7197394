/** Type information and side tables, as the facts that they state. */
import type * as tree from "../../generated/AnyTree.ts";
import { indented, type Line, line, phrase } from "../../kit/listing.ts";
import { quoted } from "../../kit/quote.ts";
import { type Names, symbolName } from "./names.ts";

const enclosed = (span: number, heading: string, facts: readonly string[]): Line[] => [
  line(phrase(span, heading)),
  ...indented(facts.map((fact) => line(`${fact};`))),
  line("end;"),
];

export function printDescription(names: Names, description: tree.TypeDescription): Line[] {
  const { name, typeKind, typeName, type, copy, details, span } = description;
  const heading = `description ${symbolName(names, name)}: ${typeKind} ${quoted(typeName)} of ${names.types.name(type)}`;
  return enclosed(span, heading, [
    ...(copy ? [`copy ${symbolName(names, copy)}`] : []),
    ...(details ? factsIn(names, details) : []),
  ]);
}

function factsIn(names: Names, details: tree.Details): string[] {
  const linked = (role: string, symbol: string | null): string[] =>
    symbol === null ? [] : [`${role} ${symbolName(names, symbol)}`];
  const unit = "unit" in details ? [`unit ${quoted(details.unit)}`] : [];
  switch (details.kind) {
    case "OrdinalDetails":
    case "ShortStringDetails":
      return [];
    case "EnumDetails":
      return [...linked("base", details.base), ...unit];
    case "SetDetails":
      return linked("element", details.element);
    case "RealDetails":
      return [`format ${details.format}`];
    case "AnsiStringDetails":
      return [`code page ${details.codePage}`];
    case "ArrayDetails":
      return [
        ...details.dimensions.flatMap((it) => linked("index", it)),
        ...linked(`${details.count} of`, details.element),
      ];
    case "DynamicArrayDetails":
      return [...linked("element", details.element), `variant type ${details.variantType}`, ...unit];
    case "RecordDetails":
      return details.fields.flatMap(({ offset, description }) => linked(`field {+${offset}}`, description));
    case "ClassDetails":
    case "HelperDetails": {
      const subject = "table" in details ? linked("class", details.table) : linked("helper for", details.extended);
      const properties = details.properties.map((property) => showProperty(names, property));
      const count = `${details.propertyCount} properties in all`;
      return [...subject, ...linked("parent", details.parent), ...unit, count, ...properties];
    }
    case "InterfaceDetails": {
      const identity = `identity ${quoted(details.guid ?? details.corbaName)}`;
      return [...linked("parent", details.parent), identity, ...unit, `${details.methodCount} methods`];
    }
    case "RoutineDetails": {
      const parameters = details.parameters.map(({ flags, parameterName, typeName }) =>
        [...flags, `${parameterName}:`, quoted(typeName)].join(" "),
      );
      return [details.convention, ...parameters, ...linked("result", details.result)];
    }
    case "TargetDetails":
      return linked("target", details.pointee);
  }
}

function showProperty(names: Names, property: tree.PublishedProperty): string {
  const { propertyName, position, description, index, reader, writer, stored, isStored, defaultValue } = property;
  return [
    `property ${position} ${propertyName}: ${symbolName(names, description)}`,
    ...(index === null ? [] : [`index ${index}`]),
    ...(reader ? [`read ${showAccessor(names, reader)}`] : []),
    ...(writer ? [`write ${showAccessor(names, writer)}`] : []),
    `stored ${stored ? showAccessor(names, stored) : isStored}`,
    `default ${defaultValue}`,
  ].join(" ");
}

function showAccessor(names: Names, accessor: tree.Accessor): string {
  const thunk = symbolName(names, accessor.thunk);
  switch (accessor.kind) {
    case "FieldAccessor":
      return `${thunk}{+${accessor.offset}}`;
    case "StaticAccessor":
      return `${thunk}{${symbolName(names, accessor.method)}}`;
    case "VirtualAccessor":
      return `${thunk}{slot ${accessor.slot}}`;
  }
}

export function printSideTable(names: Names, { name, contents, span }: tree.SideTable): Line[] {
  const table = (holds: string, rows: readonly string[]): Line[] =>
    enclosed(span, `${holds} ${symbolName(names, name)}`, rows);
  const row = ({ key, method }: tree.MethodByText | tree.MethodByNumber): string =>
    `${typeof key === "string" ? quoted(key) : key}: ${symbolName(names, method)}`;
  switch (contents.kind) {
    case "Directory":
      return table("directory", [
        ...contents.entries.map((entry) => `${symbolName(names, entry.table)}: ${symbolName(names, entry.value)}`),
        ...contents.further.map((directory) => `then ${symbolName(names, directory)}`),
      ]);
    case "PublishedMethods":
      return table("published methods", contents.methods.map(row));
    case "StringMessages":
      return table("string messages", contents.methods.map(row));
    case "NumberedMethods":
      return table("numbered methods", contents.methods.map(row));
    case "PublishedFields":
      return table(
        "published fields",
        contents.fields.map((field) => `${field.fieldName}: ${symbolName(names, field.table)} {+${field.offset}}`),
      );
  }
}
