import type * as tree from "../../generated/AnyTree.ts";
import { indented, type Line, line, phrase } from "../../kit/listing.ts";
import { type Names, symbolName } from "./names.ts";

export function printClassTable(names: Names, table: tree.ClassTable): Line[] {
  const { name, parent, instance, methods, interfaces, span } = table;
  const slots = (symbols: readonly string[]): Line[] =>
    symbols.map((symbol, slot) => line(`slot ${slot}: ${symbolName(names, symbol)};`));
  const implemented = interfaces.flatMap((part) =>
    part.kind === "DelegatedInterface"
      ? [line(phrase(part.span, `interface ${part.name} by ${symbolName(names, part.finder)};`))]
      : [line(phrase(part.span, `interface ${part.name} {+${part.offset}}`)), ...indented(slots(part.methods))],
  );
  const ancestry = parent === null ? "" : `(${symbolName(names, parent)})`;
  return [
    line(phrase(span, `class ${symbolName(names, name)}${ancestry} of ${names.types.name(instance)}`)),
    ...indented([...slots(methods), ...implemented]),
    line("end;"),
  ];
}
