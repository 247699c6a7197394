/** Edits that drop statements, or keep only their insides. */
import { Compound, Empty, type Node, type Stmt } from "../../languages/generated/AnySyntax.ts";
import { withoutChunks } from "./edits.ts";

/** What could stand in place of a statement. */
function insides(node: Stmt): Stmt[] {
  switch (node.kind) {
    case "If":
      return node.whenFalse ? [node.whenTrue, node.whenFalse, { ...node, whenFalse: null }] : [node.whenTrue];
    case "Case":
      return [...node.arms.map(({ body }) => body), ...(node.otherwise ? [node.otherwise] : [])];
    case "Repeat":
      return [Compound(node.body)];
    case "TryFinally":
      return [Compound([...node.body, ...node.cleanup])];
    case "TryExcept":
      return [
        Compound(node.body),
        ...node.handlers.map(({ body }) => body),
        ...(node.otherwise ? [node.otherwise] : []),
      ];
    case "While":
    case "For":
    case "ForIn":
    case "With":
    case "Labelled":
      return [node.body];
    default:
      return [];
  }
}

const flattened = (body: readonly Stmt[]): Stmt[] =>
  body.flatMap((each) => (each.kind === "Compound" ? flattened(each.body) : each.kind === "Empty" ? [] : [each]));

/** Applies a change to each list of statements that a node has. */
function withLists(node: Node, change: (body: readonly Stmt[]) => Stmt[][]): Node[] {
  if (node.kind === "Module") return change(node.initialization).map((initialization) => ({ ...node, initialization }));
  if (node.kind === "TryFinally")
    return [
      ...change(node.body).map((body) => ({ ...node, body })),
      ...change(node.cleanup).map((cleanup) => ({ ...node, cleanup })),
    ];
  if (node.kind === "Block" || node.kind === "Compound" || node.kind === "Repeat" || node.kind === "TryExcept")
    return change(node.body).map((body) => ({ ...node, body }));
  return [];
}

export function fewerStatements(node: Node): Node[] {
  if (node.kind !== "Case") return withLists(node, withoutChunks);
  return [{ ...node, otherwise: null }, ...withoutChunks(node.arms, 1).map((arms) => ({ ...node, arms }))];
}

export function shallowerStatements(node: Node): Node[] {
  const lifted = withLists(node, (body) => [
    flattened(body),
    ...body.flatMap((each, index) => insides(each).map((inside) => flattened(body.with(index, inside)))),
  ]);
  switch (node.kind) {
    case "Compound":
      return node.body.length === 1 ? [node.body[0], ...lifted] : lifted;
    case "If":
      return [...insides(node), { ...node, whenTrue: Empty() }];
    case "While":
    case "For":
    case "ForIn":
    case "With":
      return [node.body, { ...node, body: Empty() }];
    case "TryExcept":
      return [
        { ...node, handlers: [], otherwise: Compound([]) },
        ...withoutChunks(node.handlers, 1).map((handlers) => ({ ...node, handlers })),
        ...lifted,
      ];
    case "Handler":
      return [{ ...node, body: Empty() }];
    case "CaseArm":
      return [{ ...node, body: Empty() }, ...withoutChunks(node.labels, 1).map((labels) => ({ ...node, labels }))];
    default:
      return lifted;
  }
}
