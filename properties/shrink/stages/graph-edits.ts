/** Smaller versions of a control-flow graph, in which a removal must mend the registers and edges around it. */
import * as graph from "../../../languages/generated/AnyGraph.ts";
import { operandsOf, reachableIn, sourcesOf } from "../../../languages/graph/check/checking.ts";
import { mapTargets, successorsOf } from "../../../languages/graph/flow.ts";
import { mapOperands, remake, resultOf, useCountsOf } from "../../../languages/graph/operands.ts";
import { isReal } from "../../../languages/graph/values.ts";
import { isVector } from "../../../languages/graph/vectors.ts";
import { type BlockId, none, type RegisterId } from "../../../languages/kit/ids.ts";
import { type Edit, withoutRuns } from "./node-edits.ts";

type RoutineEdits = (routine: graph.Routine) => Edit<graph.Routine>[];

const inEachRoutine =
  (editsOf: RoutineEdits) =>
  (program: graph.Program): Edit<graph.Program>[] =>
    program.definitions.flatMap((definition, index) =>
      (definition.kind === "Routine" ? editsOf(definition) : []).map((edit) => () => {
        const edited = edit();
        return edited && { ...program, definitions: program.definitions.with(index, edited) };
      }),
    );

const isConstant = ({ kind }: graph.Instruction): boolean => kind === "Int" || kind === "Real";

function numberIn({ registerTypes }: graph.Routine, to: RegisterId, value: number, span: number): graph.Instruction {
  const type = registerTypes[to];
  if (isVector(type)) return graph.Steps(to, type, value, span);
  return (isReal(type) ? graph.Real : graph.Int)(to, type, value, span);
}

/** Keeps phis at the start, where one has become another instruction. */
function withBody(routine: graph.Routine, block: BlockId, body: readonly graph.Instruction[]): graph.Routine {
  const ordered = [...body.filter(({ kind }) => kind === "Phi"), ...body.filter(({ kind }) => kind !== "Phi")];
  return { ...routine, blocks: routine.blocks.with(block, { ...routine.blocks[block], body: ordered }) };
}

/** Drops the blocks that nothing reaches, and the phis' values for edges that have gone. */
function withEnding(routine: graph.Routine, block: BlockId, end: graph.Ending): graph.Routine {
  const edited = { ...routine, blocks: routine.blocks.with(block, { ...routine.blocks[block], end }) };
  const kept = [...reachableIn(edited)].sort((a, b) => a - b);
  const [numbers, predecessors] = [new Map(kept.map((old, index) => [old, index])), sourcesOf(edited)];
  const renumbered = (old: BlockId): BlockId => numbers.get(old) ?? none;
  const blocks = kept.map((old) => {
    const { body, end, span } = edited.blocks[old];
    const isEdge = (source: BlockId): boolean => numbers.has(source) && predecessors[old].has(source);
    const mended = body.map((node) => {
      if (node.kind !== "Phi") return node;
      const values = node.values.filter((_, index) => isEdge(node.sources[index]));
      return { ...node, sources: node.sources.filter(isEdge).map(renumbered), values };
    });
    return graph.Block(mended, mapTargets(end, renumbered), span);
  });
  return { ...routine, blocks };
}

const withOperands = (routine: graph.Routine, rename: (register: RegisterId) => RegisterId): graph.Routine => ({
  ...routine,
  blocks: routine.blocks.map(({ body, end, span }) => {
    const renamed = body.map((node) => mapOperands(node, rename));
    return graph.Block(renamed, mapOperands(end, rename), span);
  }),
});

/** A block returns at once, or always goes one way. */
const simplerEndings: RoutineEdits = (routine) =>
  routine.blocks.flatMap(({ body, end }, block) => {
    const targets = successorsOf(end);
    if (targets.length === 0) return [];
    function returning(): graph.Routine {
      const { result, registerTypes, registerNames } = routine;
      if (result === null) return withEnding(routine, block, graph.Return(null, end.span));
      const to = registerTypes.length;
      const wider = { ...routine, registerTypes: [...registerTypes, result], registerNames: [...registerNames, ""] };
      const withResult = withBody(wider, block, [...body, numberIn(wider, to, 0, end.span)]);
      return withEnding(withResult, block, graph.Return(to, end.span));
    }
    const jumps = targets.map((target) => () => withEnding(routine, block, graph.Jump(target, end.span)));
    return end.kind === "Jump" ? [returning] : [returning, ...jumps];
  });

/** A run of instructions goes. A result of theirs that is still read becomes zero. */
const fewerInstructions: RoutineEdits = (routine) =>
  routine.blocks.flatMap(({ body }, block) => {
    const working = body.filter((node) => !isConstant(node));
    return withoutRuns(working).map((shorter) => () => {
      const kept = new Set<graph.Instruction>(shorter());
      const emptied = body.flatMap((node) => {
        if (isConstant(node) || kept.has(node)) return [node];
        return resultOf(node) === none ? [] : [numberIn(routine, resultOf(node), 0, node.span)];
      });
      return withoutUnusedConstants(withBody(routine, block, emptied));
    });
  });

function withoutUnusedConstants(routine: graph.Routine): graph.Routine {
  const uses = useCountsOf(routine.blocks, routine.registerTypes.length);
  const isWanted = (node: graph.Instruction): boolean => !isConstant(node) || uses[resultOf(node)] > 0;
  return { ...routine, blocks: routine.blocks.map((block) => ({ ...block, body: block.body.filter(isWanted) })) };
}

/** A result becomes one of its instruction's operands, or 1, since 0 hides many faults. */
const plainerResults: RoutineEdits = (routine) =>
  routine.blocks.flatMap(({ body }, block) =>
    body.flatMap((node, index) => {
      const to = resultOf(node);
      if (to === none) return [];
      const without = (): graph.Routine => withBody(routine, block, body.toSpliced(index, 1));
      if (isConstant(node)) return [() => (useCountsOf(routine.blocks, to + 1)[to] === 0 ? without() : undefined)];
      const alike = operandsOf(node).filter(
        (each) => each !== to && routine.registerTypes[each] === routine.registerTypes[to],
      );
      return [
        ...alike.map((operand) => () => withOperands(without(), (each) => (each === to ? operand : each))),
        () => withBody(routine, block, body.with(index, numberIn(routine, to, 1, node.span))),
      ];
    }),
  );

/** A block takes in the one that only it jumps to. */
const fewerBlocks: RoutineEdits = (routine) =>
  routine.blocks.flatMap(({ body, end }, block) => {
    if (end.kind !== "Jump" || end.target === block) return [];
    return () => {
      const next = routine.blocks[end.target];
      if (sourcesOf(routine)[end.target].size > 1 || next.body.some(({ kind }) => kind === "Phi")) return undefined;
      const moved = (node: graph.Instruction): graph.Instruction =>
        node.kind === "Phi"
          ? { ...node, sources: node.sources.map((each) => (each === end.target ? block : each)) }
          : node;
      const blocks = routine.blocks.map((each) => ({ ...each, body: each.body.map(moved) }));
      return withEnding(withBody({ ...routine, blocks }, block, [...body.map(moved), ...next.body]), block, next.end);
    };
  });

const fewerRegisters: RoutineEdits = (routine) => [
  () => {
    const { parameters, blocks, registerTypes, registerNames } = routine;
    const named = blocks
      .flatMap(({ body, end }) => [...body, end])
      .flatMap((node) => [resultOf(node), ...operandsOf(node)]);
    const kept = [...new Set([...parameters, ...named])].filter((register) => register !== none).sort((a, b) => a - b);
    if (kept.length === registerTypes.length) return undefined;
    const numbers = new Map(kept.map((old, index) => [old, index]));
    const rename = (old: RegisterId): RegisterId => numbers.get(old) ?? none;
    return {
      ...routine,
      parameters: parameters.map(rename),
      registerTypes: kept.map((old) => registerTypes[old]),
      registerNames: kept.map((old) => registerNames[old]),
      blocks: blocks.map(({ body, end, span }) => {
        const renamed = body.map((node) => remake(node, rename, rename(resultOf(node))));
        return graph.Block(renamed, mapOperands(end, rename), span);
      }),
    };
  },
];

/** Those that can remove most come first. */
export const graphPhases = [simplerEndings, fewerInstructions, plainerResults, fewerBlocks, fewerRegisters].map(
  inEachRoutine,
);
