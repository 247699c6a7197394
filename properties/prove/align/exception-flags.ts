/**
 * Keeps in a register whether an exception is pending, and has each test for one read that. What the graph languages say
 * of exceptions then shows as constants: none is pending at the start, one is after RaiseError, and no pointer leads there.
 */
import { raiseErrorSymbol } from "../../../languages/facts/raising.ts";
import { threadBlock } from "../../../languages/facts/runtime.ts";
import { pointerSize } from "../../../languages/facts/target.ts";
import * as graph from "../../../languages/generated/AnyGraph.ts";
import { effects } from "../../../languages/generated/GraphForms.ts";
import { forEachOperand, resultOf } from "../../../languages/generated/GraphOperands.ts";
import type { BlockId, RegisterId } from "../../../languages/kit/ids.ts";
import type { Claim } from "../claim.ts";

const { pendingException, runtimeStart } = threadBlock;

/** The registers whose values are computed from the address of the thread's block. */
function derivedFromThreadBlock(nodes: readonly graph.Instruction[]): Set<RegisterId> {
  const users = new Map<RegisterId, RegisterId[]>();
  for (const node of nodes) {
    const { read, write, call } = effects[node.kind];
    if (read || write || call) continue;
    forEachOperand(node, (operand) => users.set(operand, [...(users.get(operand) ?? []), resultOf(node)]));
  }
  const derived = new Set(nodes.filter(({ kind }) => kind === "ThreadAddress").map(resultOf));
  for (const register of derived) for (const user of users.get(register) ?? []) derived.add(user);
  return derived;
}

/** Undefined unless the routine sets each register once. */
function withFlag(routine: graph.Routine, word: "i32" | "i64"): { routine: graph.Routine; tests: number } | undefined {
  const nodes = routine.blocks.flatMap(({ body }) => body);
  if (nodes.some(({ kind }) => kind === "Copy")) return undefined;
  const definitions = new Map(nodes.map((node) => [resultOf(node), node]));
  const derived = derivedFromThreadBlock(nodes);
  const isAtThreadBlock = (address: RegisterId): boolean => definitions.get(address)?.kind === "ThreadAddress";
  const mayChangeIt = (node: graph.Instruction): boolean =>
    node.kind === "Store"
      ? derived.has(node.address) && !(isAtThreadBlock(node.address) && node.offset >= runtimeStart)
      : effects[node.kind].call;

  function isTest(body: readonly graph.Instruction[], end: graph.Ending): end is graph.Branch {
    if (end.kind !== "Branch" || end.whenTrue === end.whenFalse || !["eq", "ne"].includes(end.relation)) return false;
    const [load, zero] = [definitions.get(end.left), definitions.get(end.right)];
    if (load?.kind !== "Load" || zero?.kind !== "Int" || zero.value !== 0) return false;
    const isOfPending = isAtThreadBlock(load.address) && load.offset === pendingException && load.cell === word;
    return isOfPending && body.indexOf(load) > body.findLastIndex(mayChangeIt);
  }

  const registerTypes = [...routine.registerTypes];
  const [thread, pending, nil, flag, no] = [word, word, word, "i32", "i32"].map(
    (type) => registerTypes.push(type === "i32" ? "i32" : "i64") - 1,
  );
  const setFlag = (value: 0 | 1): graph.Instruction => graph.Int(flag, "i32", value, 0);
  const reload = [
    graph.Load(pending, word, thread, pendingException, 0),
    graph.Compare(flag, "ne", word, pending, nil, 0),
  ];
  const followed = (node: graph.Instruction): graph.Instruction[] => {
    if (node.kind === "Call" && node.name === raiseErrorSymbol) return [node, setFlag(1)];
    return mayChangeIt(node) ? [node, ...reload] : [node];
  };

  const blocks = routine.blocks.map((block) => ({ ...block, body: block.body.flatMap(followed) }));
  /** A block on the edge, which notes the test's outcome. */
  function noting(source: BlockId, target: BlockId, value: 0 | 1): BlockId {
    const middle = blocks.push({ ...graph.Block([], graph.Jump(target, 0), 0), body: [setFlag(value)] }) - 1;
    const body = blocks[target].body.map((node) =>
      node.kind === "Phi" ? { ...node, sources: node.sources.map((each) => (each === source ? middle : each)) } : node,
    );
    blocks[target] = { ...blocks[target], body };
    return middle;
  }
  let tests = 0;
  for (const [number, { body, end }] of routine.blocks.entries()) {
    if (!isTest(body, end)) continue;
    const isRaisedIfTrue = end.relation === "ne";
    const whenTrue = noting(number, end.whenTrue, isRaisedIfTrue ? 1 : 0);
    const whenFalse = noting(number, end.whenFalse, isRaisedIfTrue ? 0 : 1);
    blocks[number] = {
      ...blocks[number],
      end: graph.Branch(end.relation, "i32", flag, no, whenTrue, whenFalse, end.span),
    };
    tests++;
  }
  const start = [graph.ThreadAddress(thread, 0), graph.Int(nil, word, 0, 0), graph.Int(no, "i32", 0, 0), setFlag(0)];
  blocks[0] = { ...blocks[0], body: [...start, ...blocks[0].body] };
  return { routine: { ...routine, registerTypes, blocks }, tests };
}

const branchesIn = ({ blocks }: graph.Routine): number => blocks.filter(({ end }) => end.kind === "Branch").length;

/** Undefined if `before` has no test. It is likely to be needed if the branches that have gone are all tests. */
export function withExceptionFlags(claim: Claim): { readonly claim: Claim; readonly isLikely: boolean } | undefined {
  const word = pointerSize(claim.context.target) === 8 ? "i64" : "i32";
  const before = withFlag(claim.before, word);
  const after = before?.tests ? withFlag(claim.after, word) : undefined;
  if (!before || !after) return undefined;
  const gone = before.tests - after.tests;
  return {
    claim: { ...claim, before: before.routine, after: after.routine, hasShortcuts: true },
    isLikely: gone > 0 && gone === branchesIn(claim.before) - branchesIn(claim.after),
  };
}
