/** Each optimiser's own guarantee. The passes do more; this is the least that a replacement must do. */
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import {
  closure,
  definitionsOf,
  instructionsOf,
  nameOf,
  ofRoutines,
  operandsOf,
  reachableIn,
  routinesOf,
  sourcesOf,
  targetsOf,
} from "../../../languages/graph/check/checking.ts";
import { dominanceIn } from "../../../languages/graph/check/dominance.ts";
import { resultOf } from "../../../languages/graph/operands.ts";
import { none } from "../../../languages/graph/tables.ts";
import { cells, isInteger, isReal } from "../../../languages/graph/values.ts";
import { isVectorInstruction } from "../../../languages/graph/vectors.ts";

const operationKinds = ["Binary", "Unary", "Convert", "Compare", "Select"];

/** Computes from registers alone. */
const isOperation = (node: graph.Instruction): boolean =>
  operationKinds.includes(node.kind) || (isVectorInstruction(node) && !("address" in node));

/** An operation that gives a result whatever its operands are. */
const isTotal = (node: graph.Instruction): boolean =>
  isOperation(node) &&
  !(node.kind === "Binary" && /^[su](div|rem)$/.test(node.operator)) &&
  !(node.kind === "Convert" && ["trunc", "round"].includes(node.conversion));

const tinySize = 8;

const isTiny = ({ inlining, blocks, slots }: graph.Routine): boolean =>
  inlining !== "forbidden" &&
  slots.length === 0 &&
  blocks.length === 1 &&
  blocks[0].body.length <= tinySize &&
  blocks[0].body.every(({ kind }) => kind !== "Call");

export const tinyCallsInlined = ofRoutines(
  "tiny-calls-inlined",
  `No call remains of a routine of at most ${tinySize} instructions, with no branch, call or slot, that is defined before its first call.`,
  (program) => {
    const called = new Set<string>();
    const tiny = new Set<string>();
    for (const routine of routinesOf(program)) {
      if (!called.has(routine.name) && isTiny(routine)) tiny.add(routine.name);
      for (const node of instructionsOf(routine)) if (node.kind === "Call") called.add(node.name);
    }
    return function* (routine) {
      for (const node of instructionsOf(routine)) {
        if (node.kind === "Call" && tiny.has(node.name)) yield { message: `${node.name} is still called`, node };
      }
    };
  },
);

export const slotsPromoted = ofRoutines(
  "slots-promoted",
  "No slot remains whose address is used only to load and store separate fields inside it.",
  () =>
    function* (routine) {
      const definitions = definitionsOf(routine);
      const accesses = routine.slots.map((): (graph.Load | graph.Store)[] => []);
      const escaped = new Set<number>();
      for (const node of routine.blocks.flatMap(({ body, end }) => [...body, end])) {
        for (const [nth, operand] of operandsOf(node).entries()) {
          const address = definitions.get(operand);
          if (address?.kind !== "SlotAddress") continue;
          if (nth === 0 && (node.kind === "Load" || node.kind === "Store")) accesses[address.slot].push(node);
          else escaped.add(address.slot);
        }
      }
      for (const [slot, node] of routine.slots.entries()) {
        const ranges = accesses[slot]
          .map(({ offset, cell }) => [offset, offset + cells[cell].size])
          .sort(([a], [b]) => a - b);
        const isSeparate = ([start, end]: number[], index: number): boolean => {
          const [lastStart, lastEnd] = ranges[index - 1] ?? [0, 0];
          return end <= node.size && (start >= lastEnd || (start === lastStart && end === lastEnd));
        };
        if (!escaped.has(slot) && ranges.every(isSeparate))
          yield { message: `slot ${node.name} could be registers`, node };
      }
    },
);

export const constantsFolded = ofRoutines(
  "constants-folded",
  "No integer operation that cannot fault, and no branch, has only constant operands.",
  () =>
    function* (routine) {
      const definitions = definitionsOf(routine);
      const isConstant = (register: number): boolean => definitions.get(register)?.kind === "Int";
      for (const { body, end } of routine.blocks) {
        const operations = body.filter((node) => isTotal(node) && isInteger(routine.registerTypes[resultOf(node)]));
        for (const node of end.kind === "Branch" || end.kind === "Switch" ? [...operations, end] : operations) {
          if (operandsOf(node).every(isConstant)) yield { message: `a ${node.kind} has only constant operands`, node };
        }
      }
    },
);

export const noRepeatedOperation = ofRoutines(
  "no-repeated-operation",
  "No operation on registers repeats one that dominates it, unless it gives an f80.",
  () =>
    function* (routine) {
      const dominates = dominanceIn(routine);
      const blocksWith = new Map<string, number[]>();
      for (const [block, { body }] of routine.blocks.entries()) {
        for (const node of body.filter(isOperation)) {
          if (routine.registerTypes[resultOf(node)] === "f80") continue;
          const key = JSON.stringify(
            Object.entries(node)
              .filter(([field]) => field !== "to" && field !== "span")
              .sort(),
          );
          const others = blocksWith.get(key) ?? [];
          if (others.some((other) => dominates(other, block) || dominates(block, other))) {
            yield { message: `${nameOf(routine, resultOf(node))} is computed twice`, node };
          }
          blocksWith.set(key, [...others, block]);
        }
      }
    },
);

export const noDeadCode = ofRoutines(
  "no-dead-code",
  "Every result is needed, directly or not, by a call, a store, an ending, or a load or division that may fault.",
  () =>
    function* (routine) {
      const definitions = definitionsOf(routine);
      const isRemovable = (node: graph.Instruction): boolean => {
        if (node.kind === "Load") return definitions.get(node.address)?.kind.endsWith("Address") ?? false;
        return node.kind === "Binary"
          ? isTotal(node)
          : !["Store", "VectorLoad", "VectorStore", "Call", "CallIndirect"].includes(node.kind);
      };
      const roots = routine.blocks.flatMap(({ body, end }) => [...body.filter((node) => !isRemovable(node)), end]);
      const needed = closure(roots.flatMap(operandsOf), (register) => {
        const definition = definitions.get(register);
        return definition ? operandsOf(definition) : [];
      });
      for (const node of instructionsOf(routine).filter(isRemovable)) {
        if (!needed.has(resultOf(node))) yield { message: `nothing needs ${nameOf(routine, resultOf(node))}`, node };
      }
    },
);

export const noEmptyChoice = ofRoutines(
  "no-empty-choice",
  "No branch on integers has two empty arms that meet, only to choose the value of one integer.",
  () =>
    function* (routine) {
      const { blocks, registerTypes } = routine;
      const sources = sourcesOf(routine);
      const pastEmpty = (arm: number): number => {
        const { body, end } = blocks[arm];
        return body.length === 0 && end.kind === "Jump" && sources[arm].size === 1 ? end.target : arm;
      };
      for (const block of reachableIn(routine)) {
        const node = blocks[block].end;
        if (node.kind !== "Branch" || isReal(node.type) || node.whenTrue === node.whenFalse) continue;
        const join = pastEmpty(node.whenTrue);
        const phis = blocks[join].body.filter((instruction) => instruction.kind === "Phi");
        if (join === pastEmpty(node.whenFalse) && phis.length === 1 && isInteger(registerTypes[phis[0].to])) {
          yield { message: `a branch only chooses ${nameOf(routine, phis[0].to)}`, node };
        }
      }
    },
);

export const noInvariantInLoop = ofRoutines(
  "no-invariant-in-loop",
  "No loop holds an operation that cannot fault and whose operands all come from outside it.",
  () =>
    function* (routine) {
      const { blocks } = routine;
      const [dominates, sources] = [dominanceIn(routine), sourcesOf(routine)];
      for (const [latch, { end }] of blocks.entries()) {
        for (const header of targetsOf(end).filter((target) => dominates(target, latch))) {
          const latches = [...sources[header]].filter((source) => dominates(header, source));
          const loop = closure([header, ...latches], (block) => (block === header ? [] : sources[block]));
          const inside = [...loop].flatMap((block) => blocks[block].body);
          const varying = new Set(inside.map(resultOf).filter((to) => to !== none));
          for (const node of inside.filter(isTotal)) {
            if (operandsOf(node).some((operand) => varying.has(operand))) continue;
            yield {
              message: `${nameOf(routine, resultOf(node))} is the same in every round of the loop at block ${header}`,
              node,
            };
          }
        }
      }
    },
);
