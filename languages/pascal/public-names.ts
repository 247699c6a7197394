/** Among a routine's directives, `public name 'x'` and `alias: 'x'` are both `public x`. */
const prefix = "public ";

export const publicDirective = (name: string): string => prefix + name;

export const publicNamesIn = (directives: readonly string[]): string[] =>
  directives.flatMap((directive) => (directive.startsWith(prefix) ? directive.slice(prefix.length) : []));
