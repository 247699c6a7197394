/** Smaller versions of a Modula-2 program. As for Pascal, the edits know nothing of types: the compiler judges them. */
import { forEachNode, type Node } from "../../languages/generated/AnyModulaSyntax.ts";
import { ModulaSyntax } from "../../languages/generated/ModulaSyntax.ts";
import { Program as SourceProgram } from "../../languages/generated/Source.ts";
import { render } from "../../languages/kit/listing.ts";
import type { Node as AnyNode } from "../../languages/kit/node.ts";
import { printModulaSyntax } from "../../languages/modula/print/index.ts";
import type { Setting } from "../../passes/driver/setting.ts";
import { lex } from "../../passes/front/modula/lex.ts";
import { parse } from "../../passes/front/modula/parse.ts";
import { withoutChunks } from "./edits.ts";

/** The lists of statements that a statement holds. */
function bodiesOf(node: Node): (readonly Node[])[] {
  if (node.kind === "If") return [...node.branches.map(({ body }) => body), node.otherwise];
  if (node.kind === "Case") return [...node.arms.map(({ body }) => body), node.otherwise?.body ?? []];
  return "body" in node ? [node.body] : [];
}

/** The node with some items gone from one of its lists, a statement unwrapped, or an operation dropped. */
function replacementsOf(node: Node): AnyNode[] {
  if (node.kind === "Binary") return [node.left, node.right];
  return Object.entries(node).flatMap(([field, items]) => {
    if (!Array.isArray(items)) return [];
    const holdsStatements = field === "body" || (node.kind === "If" && field === "otherwise");
    const unwrapped = holdsStatements
      ? items.flatMap((item, at) => bodiesOf(item).map((body) => items.toSpliced(at, 1, ...body)))
      : [];
    return [...withoutChunks(items), ...unwrapped].map((shorter) => ({ ...node, [field]: shorter }));
  });
}

function replaced<Root extends AnyNode>(root: Root, old: Node, replacement: AnyNode): Root {
  const rewrite = (node: AnyNode): AnyNode =>
    node === old ? replacement : ModulaSyntax.traversal.map[node.kind](node, rewrite);
  return rewrite(root) as Root;
}

/** Only the main file is reduced. Gives nothing if it fails the test as it is printed. */
export function reduceModula(
  path: string,
  setting: Setting,
  passes: (text: string) => boolean,
  isLate: () => boolean,
): string | undefined {
  const own = { ...setting, sources: [], remarks: undefined };
  const whole = parse.run(lex.run(SourceProgram(path, 0), own), own);
  let best = { ...whole, modules: whole.modules.slice(-1) };
  const textOf = (program: typeof whole): string => render(printModulaSyntax(program));
  const tried = new Set<string>();
  const isAccepted = (text: string): boolean => !isLate() && !tried.has(text) && tried.add(text) && passes(text);
  if (!isAccepted(textOf(best))) return undefined;

  // The search stays at a node for as long as it succeeds there, and ends after a full round of failures.
  for (let at = 0, failures = 0; !isLate(); ) {
    const nodes: Node[] = [];
    forEachNode(best.modules[0], (node) => nodes.push(node));
    if (failures >= nodes.length) break;
    const [from, node] = [best, nodes[at % nodes.length]];
    const replacement = replacementsOf(node).find((each) => isAccepted(textOf(replaced(from, node, each))));
    if (replacement) [best, failures] = [replaced(from, node, replacement), 0];
    else [at, failures] = [(at + 1) % nodes.length, failures + 1];
  }
  return textOf(best);
}
