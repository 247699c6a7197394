/** From a module in TypeScript to the body of a function, with every statement still on its line. */
import { tsPlugin } from "@sveltejs/acorn-typescript";
import { type AnyNode, type Node, type Options, Parser, type Program } from "acorn";
import { ancestor, fullAncestor } from "acorn-walk";
import { closest } from "fastest-levenshtein";
import { transform } from "sucrase";

/** Modules by the names that they are imported by. */
export type Kits = ReadonlyMap<string, object>;

export class ErrorAtLine extends Error {
  readonly line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}

/** What translated code calls, by the name `$watch`. */
export interface Watch {
  /** As a loop begins. The result is called on each turn, and may throw. */
  loop(line: number): () => void;
  /** Gives the value back. Unless it is an Error, it has no stack to say where it was thrown. */
  thrown(line: number, value: unknown): unknown;
}

const lineOf = ({ loc }: Node): number => loc?.start.line ?? 1;

function checkImports({ body }: Program, kits: Kits): void {
  for (const statement of body) {
    if (statement.type !== "ImportDeclaration") continue;
    const source = String(statement.source.value);
    const kit = kits.get(source);
    if (!kit) {
      const hint = source.startsWith("nanopas")
        ? `did you mean "${closest(source, [...kits.keys()])}"?`
        : "in the page, a pass can import only from nanopas";
      throw new ErrorAtLine(`there is no module "${source}"; ${hint}`, lineOf(statement));
    }
    for (const specifier of statement.specifiers) {
      if (specifier.type === "ImportNamespaceSpecifier") continue;
      const imported = specifier.type === "ImportSpecifier" ? specifier.imported : undefined;
      const name = imported?.type === "Identifier" ? imported.name : String(imported?.value ?? "default");
      if (name in kit) continue;
      const names = Object.keys(kit);
      const hint = names.length > 8 ? `did you mean ${closest(name, names)}?` : `here it has ${names.join(", ")}`;
      throw new ErrorAtLine(`"${source}" does not export ${name}; ${hint}`, lineOf(specifier));
    }
  }
}

function checkAwaits(program: Program): void {
  ancestor(program, {
    AwaitExpression(node, _, ancestors) {
      if (!ancestors.some(({ type }) => type.includes("Function")))
        throw new ErrorAtLine("in the page, a pass cannot use `await` outside a function", lineOf(node));
    },
  });
}

const loops = ["WhileStatement", "DoWhileStatement", "ForStatement", "ForInStatement", "ForOfStatement"] as const;

const isLoop = (node: AnyNode): node is Extract<AnyNode, { type: (typeof loops)[number] }> =>
  loops.some((type) => type === node.type);

/** while (c) s  =>  { const $turn = $watch.loop(7); while (c) if ($turn()); else s } */
function withWatch(code: string, program: Program): string {
  type Insertion = readonly [at: number, text: string];
  const openers: Insertion[] = [];
  const closers: Insertion[] = [];
  fullAncestor(program, (node, _, ancestors) => {
    if (node.type === "ThrowStatement") {
      openers.push([node.argument.start, ` $watch.thrown(${lineOf(node)}, (`]);
      closers.push([node.argument.end, "))"]);
    } else if (isLoop(node)) {
      // `continue` needs its label right at the loop.
      const outside = ancestors.slice(0, -1).findLastIndex(({ type }) => type !== "LabeledStatement");
      openers.push([node.body.start, " if ($turn()); else "]);
      openers.push([ancestors[outside + 1].start, `{ const $turn = $watch.loop(${lineOf(node)}); `]);
      closers.push([node.end, " }"]);
    }
  });
  // The walk comes to inner nodes first, and at one place they close first and open last.
  const insertions = [...closers, ...openers.toReversed()].toSorted(([a], [b]) => a - b);
  const pieces = insertions.map(([at, text], index) => text + code.slice(at, insertions[index + 1]?.[0]));
  return code.slice(0, insertions[0]?.[0]) + pieces.join("");
}

const syntax: Options = { ecmaVersion: "latest", sourceType: "module", locations: true };

function withoutTypes(text: string): string {
  try {
    return transform(text, { transforms: ["typescript"], disableESTransforms: true }).code;
  } catch (error) {
    // Sucrase blames an arrow for any error in its function, so a parser that does not backtrack so is asked.
    Parser.extend(tsPlugin()).parse(text, syntax);
    throw error;
  }
}

/** The body takes `require`, `exports` and `$watch`. Throws `ErrorAtLine` for bad syntax or a wrong import. */
export function translate(text: string, kits: Kits): string {
  try {
    const code = withoutTypes(text);
    const program = Parser.parse(code, syntax);
    checkImports(program, kits);
    checkAwaits(program);
    return transform(withWatch(code, program), { transforms: ["imports"], disableESTransforms: true }).code;
  } catch (error) {
    // The parsers end their messages with the place.
    const [, message, line] = (error instanceof SyntaxError && /^(.*) \((\d+):\d+\)$/s.exec(error.message)) || [];
    throw line ? new ErrorAtLine(message, Number(line)) : error;
  }
}
