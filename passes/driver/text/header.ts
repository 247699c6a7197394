/** The lines before a program's code, which say what a snapshot's fields do. Each may be left out. */
import { type Target, targets } from "../../../languages/facts/target.ts";
import { grammars } from "../../../languages/grammars.ts";
import { NodeParser } from "../../../languages/kit/text/parse-nodes.ts";
import { type Scanner, stringLiteral } from "../../../languages/kit/text/scanner.ts";
import { spansInText } from "../../../languages/kit/text/spans.ts";
import { defaultOptions, type Options } from "../options.ts";
import { ajv, describeSchemaError } from "../schemas.ts";
import { snapshotFormat } from "../snapshots/migrations.ts";
import { optionSchemas, type Snapshot } from "../snapshots/snapshot.ts";

/** No text was written in an earlier one. */
const firstFormat = 3;

const keywords = ["format", "language", "after", "plugin", "target", "option", "partial"] as const;

type Keyword = (typeof keywords)[number];

export interface Header {
  format: number;
  language?: string;
  pass?: string;
  readonly plugins: string[];
  target?: Target;
  readonly options: Partial<Options>;
  partial: boolean;
  /** Where each line is, for a complaint about it. */
  readonly lines: Map<Keyword, number>;
}

export function printHeader({ format, language, pass, plugins = [], target, options, partial }: Snapshot): string {
  const spell = (value: unknown): string => {
    if (Array.isArray(value)) return `[${value.map(spell).join(", ")}]`;
    return typeof value === "string" ? stringLiteral(value) : String(value);
  };
  const chosen = Object.entries(options).filter(
    ([name, value]) => Object.hasOwn(optionSchemas, name) && spell(value) !== spell(Reflect.get(defaultOptions, name)),
  );
  const lines = [
    `format ${format}`,
    `language ${language}`,
    ...(pass === undefined ? [] : [`after ${pass}`]),
    ...plugins.map((plugin) => `plugin ${spell(plugin)}`),
    `target ${target}`,
    ...chosen.map(([name, value]) => `option ${name} ${spell(value)}`),
    ...(partial ? ["partial"] : []),
  ];
  return `${lines.join("\n")}\n`;
}

export function parseHeader(scanner: Scanner): Header {
  const header: Header = { format: snapshotFormat, plugins: [], options: {}, partial: false, lines: new Map() };
  const readers: Record<Keyword, (span: number) => void> = {
    format(span) {
      header.format = scanner.expectInteger("a format's number");
      if (header.format < firstFormat || header.format > snapshotFormat)
        scanner.fail(`this nanopas reads text from format ${firstFormat} to format ${snapshotFormat}`, span);
    },
    language(span) {
      header.language = scanner.expect(/\w+/y, "a language's name");
      if (header.format === snapshotFormat && !grammars.has(header.language))
        scanner.fail(`there is no language named ${header.language}`, span);
    },
    after() {
      header.pass = scanner.expect(/[\w-]+(?:#\d+)?/y, "a pass's name");
    },
    plugin() {
      header.plugins.push(scanner.acceptString() ?? scanner.expected("a plug-in's name in double quotes"));
    },
    target() {
      header.target = scanner.acceptOneOf(targets, /[\w-]+/y) ?? scanner.expected(targets.join(" or "));
    },
    option() {
      const names = Object.keys(optionSchemas);
      const name = scanner.acceptOneOf(names) ?? scanner.expected(`an option (${names.join(", ")})`);
      const [span, value] = [scanner.span, new NodeParser(scanner, spansInText).parse()];
      if (!ajv.validate(optionSchemas[name], value))
        scanner.fail(`the option ${name}${(ajv.errors ?? []).slice(0, 1).map(describeSchemaError)}`, span);
      Object.assign(header.options, { [name]: value });
    },
    partial() {
      header.partial = true;
    },
  };

  scanner.skipLineBreaks();
  for (;;) {
    const [span, keyword] = [scanner.span, scanner.acceptOneOf(keywords)];
    if (keyword === undefined) return header;
    if (header.lines.has(keyword) && keyword !== "option" && keyword !== "plugin")
      scanner.fail(`there is already a \`${keyword}\` line`, span);
    header.lines.set(keyword, span);
    readers[keyword](scanner.span);
    scanner.endLine();
  }
}
