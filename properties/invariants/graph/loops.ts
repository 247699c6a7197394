/**
 * The guarantees of the passes on loops. Which loops are worth changing is a matter of judgement, so all but the first name
 * only a plain case that any such pass must take.
 */
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import {
  definitionsOf,
  type Graph,
  instructionsOf,
  ofRoutines,
  routinesOf,
} from "../../../languages/graph/check/checking.ts";
import type { Invariant } from "../../../languages/kit/invariant.ts";
import { countOf, isCanonical, type Loop, loopsIn } from "./loop-shapes.ts";

export const loopsAreCanonical = ofRoutines(
  "loops-are-canonical",
  "Each natural loop is entered by one jump, and goes round by one edge.",
  () =>
    function* (routine) {
      for (const { header } of loopsIn(routine).filter((loop) => !isCanonical(loop)))
        yield { message: `the loop at block ${header} has no one preheader and latch`, node: routine.blocks[header] };
    },
);

/** `isMissed` gets the innermost loop of each routine that had just one nest of `depth` loops, and the routine as it is now. */
function takes(
  name: string,
  summary: string,
  depth: number,
  isMissed: (loop: Loop, now: graph.Routine) => boolean,
): Invariant<Graph, Graph> {
  return {
    name,
    summary,
    check(program, { before }) {
      const routines = new Map(routinesOf(program).map((routine) => [routine.name, routine]));
      for (const routine of routinesOf(before)) {
        const [loops, now] = [loopsIn(routine), routines.get(routine.name)];
        const loop = loops.find(({ header }) => loops.every(({ blocks }) => blocks.has(header)));
        if (loop && now && loops.length === depth && isMissed(loop, now))
          return {
            message: `in ${routine.name}, the loop at block ${loop.header} is not changed as it must be`,
            node: now,
          };
      }
      return undefined;
    },
  };
}

const branchesOf = ({ routine, blocks }: Loop): graph.Branch[] =>
  [...blocks].map((block) => routine.blocks[block].end).filter((end) => end.kind === "Branch");

const isInvariant = (loop: Loop, { type, left, right }: graph.Branch): boolean =>
  type.startsWith("i") && loop.isOutside(left) && loop.isOutside(right);

/** So it may have many rounds. */
const goesToParameter = (loop: Loop): boolean => countOf(loop)?.last === null;

const stillHas = (now: graph.Routine, isIt: (node: graph.Instruction) => boolean): boolean =>
  loopsIn(now).some(({ body }) => body.some(isIt));

export const counterChecksDecided = takes(
  "counter-checks-decided",
  "If a routine's one loop is plain and counts between constants, no test remains that the counter is at most a greater constant.",
  1,
  (loop, now) => {
    const { counter, last = null } = countOf(loop) ?? {};
    const definitions = definitionsOf(loop.routine);
    const isNeedless = (end: graph.Ending): boolean => {
      const limit =
        end.kind === "Branch" && end.relation === "ule" && end.left === counter && definitions.get(end.right);
      return last !== null && !!limit && limit.kind === "Int" && Number(limit.value) >= last;
    };
    return branchesOf(loop).some(isNeedless) && loopsIn(now).flatMap(branchesOf).some(isNeedless);
  },
);

export const shortLoopsUnrolled = takes(
  "short-loops-unrolled",
  "If a routine's two loops are nested, and the inner is plain and counts through at most 3 constants, that one is gone.",
  2,
  (loop, now) => {
    const { first = 0, last = null } = countOf(loop) ?? {};
    return last !== null && last - first < 3 && loopsIn(now).length > 1;
  },
);

export const invariantBranchUnswitched = takes(
  "invariant-branch-unswitched",
  "If a routine's one loop is plain and counts up to a parameter, and chooses between two of its blocks by integers from outside, there are now two loops.",
  1,
  (loop, now) => {
    const chooses = (branch: graph.Branch): boolean =>
      isInvariant(loop, branch) && loop.blocks.has(branch.whenTrue) && loop.blocks.has(branch.whenFalse);
    return goesToParameter(loop) && branchesOf(loop).some(chooses) && loopsIn(now).length < 2;
  },
);

export const fillsVectorised = takes(
  "fills-vectorised",
  "If a routine's one loop is plain and counts up to a parameter, and only fills an array of i32 with one value, there is now a vector store.",
  1,
  (loop, now) => {
    const count = countOf(loop);
    const definitions = definitionsOf(loop.routine);
    const [store, ...others] = loop.body.filter((node) => node.kind === "Store");
    if (count?.last !== null || loop.blocks.size > 1 || store?.cell !== "i32" || others.length > 0) return false;
    const sum = definitions.get(store.address);
    const scaled =
      sum?.kind === "Binary" && sum.operator === "add" && loop.isOutside(sum.left)
        ? definitions.get(sum.right)
        : undefined;
    if (scaled?.kind !== "Binary" || scaled.operator !== "shl" || !loop.isOutside(store.value)) return false;
    const [index, shift] = [definitions.get(scaled.left), definitions.get(scaled.right)];
    const isExtended = index?.kind === "Convert" && index.conversion === "sext32" && index.value === count.counter;
    // The counter's phi and sum, the address's three steps, and the store.
    const isFill = isExtended && shift?.kind === "Int" && shift.value === 2 && loop.body.length === 6;
    return isFill && !instructionsOf(now).some(({ kind }) => kind === "VectorStore");
  },
);

export const invariantCheckVersioned = takes(
  "invariant-check-versioned",
  "If a routine's one loop is tiny, counts up to a parameter, and starts with a check of integers from outside, some loop now has no such check.",
  1,
  (loop, now) => {
    const hasCheck = (some: Loop): boolean => {
      const { blocks } = some.routine;
      const { end } = blocks[some.header];
      return (
        end.kind === "Branch" &&
        isInvariant(some, end) &&
        some.blocks.has(end.whenTrue) &&
        blocks[end.whenFalse].end.kind === "Unreachable"
      );
    };
    return (
      goesToParameter(loop) &&
      loop.body.length + loop.blocks.size <= 8 &&
      hasCheck(loop) &&
      loopsIn(now).every(hasCheck)
    );
  },
);

export const countersWidened = takes(
  "counters-widened",
  "If a routine's one loop is plain and counts up to a parameter, and all that it extends to an i64 is its counter, it now extends nothing.",
  1,
  (loop, now) => {
    const isExtension = (node: graph.Instruction): node is graph.Convert =>
      node.kind === "Convert" && node.conversion === "sext32";
    const counter = countOf(loop)?.counter;
    const extensions = loop.body.filter(isExtension);
    return (
      goesToParameter(loop) &&
      extensions.length > 0 &&
      extensions.every(({ value }) => value === counter) &&
      stillHas(now, isExtension)
    );
  },
);

export const productsReduced = takes(
  "products-reduced",
  "If a routine's one loop is plain and counts up to a parameter, and stores its one product, of the counter and a value from outside, it now has none.",
  1,
  (loop, now) => {
    const isProduct = (node: graph.Instruction): node is graph.Binary =>
      node.kind === "Binary" && node.operator === "mul";
    const [product, ...others] = loop.body.filter(isProduct);
    if (!product || others.length > 0 || product.left !== countOf(loop)?.counter || !loop.isOutside(product.right))
      return false;
    return (
      goesToParameter(loop) &&
      loop.body.some((node) => node.kind === "Store" && node.value === product.to) &&
      stillHas(now, isProduct)
    );
  },
);
