/**
 * F(n): ...; r := call F(m); return r   =>   F(n0): n := phi(n0, m); ...; if rounds are left, go round; r := call F(m); return r
 *
 * The call stays, and is made once in so many rounds: a recursion that never ends must still overflow the stack. A routine
 * that calls another or follows a pointer is left alone, since it could report an error whose backtrace lacked the calls.
 *
 * It follows `remove-dead-code`, by when the checks that cannot fail have gone.
 */
import * as ssa from "../../../languages/generated/Ssa.ts";
import { TailLooped } from "../../../languages/generated/TailLooped.ts";
import { successorsOf } from "../../../languages/graph/flow.ts";
import { none } from "../../../languages/graph/tables.ts";
import type { BlockId, RegisterId } from "../../../languages/kit/ids.ts";
import { streamingPass } from "../../driver/pass.ts";
import { baseOf } from "../analysis/aliasing.ts";
import { type Definitions, definitionsOf } from "../analysis/definitions.ts";
import { isOperation, isRemovable } from "../analysis/effects.ts";
import { flowOf, isReentered } from "../analysis/flow.ts";
import { renameSource } from "../kit/edges.ts";
import { dropUnreachable, inputFrom, phisOf, Registers, withBlocks } from "../kit/editing.ts";
import { fits } from "../kit/expand-calls.ts";
import { eachRoutine } from "../kit/routine-pass.ts";

export const loopTailCalls = streamingPass({
  name: "loop-tail-calls",
  summary: "Makes a loop of a routine's calls of itself whose result it only returns.",
  from: ssa.Ssa,
  to: TailLooped,
  start: (tables) =>
    eachRoutine(tables, (routine: ssa.Routine) => {
      const sites = tailCallsOf(routine);
      return sites.length === 0 ? routine : withLoop(routine, sites);
    }),
});

const roundsPerFrame = 32;

interface Site {
  readonly block: BlockId;
  readonly call: ssa.Call;
}

function tailCallsOf(routine: ssa.Routine): Site[] {
  const { name, slots, blocks } = routine;
  const isOwnCall = (node: ssa.Instruction): node is ssa.Call => node.kind === "Call" && node.name === name;
  // A slot's address may be an argument, so each call needs its own.
  if (slots.length > 0 || !blocks.some(({ body }) => body.some(isOwnCall))) return [];
  const [definitions, flow] = [definitionsOf(routine), flowOf(blocks)];
  const reportsNothing = (node: ssa.Instruction): boolean =>
    node.kind === "Load" || node.kind === "Store"
      ? baseOf(node.address, definitions) !== undefined
      : node.kind === "Phi" || isOperation(node) || isOwnCall(node);
  if (flow.order.some((block) => isReentered(flow, block) || !blocks[block].body.every(reportsNothing))) return [];

  const returns = returnsOnly(routine, definitions);
  return flow.order.flatMap((block) => {
    const call = blocks[block].body.findLast(isOwnCall);
    const isTail =
      call && fits(call, routine, routine) && returns(block, blocks[block].body.indexOf(call) + 1, call.to ?? none);
    return isTail ? [{ block, call }] : [];
  });
}

/** Whether every way on from a place in a routine without loops returns a value, or `none`, and does nothing else. */
function returnsOnly(
  { blocks }: ssa.Routine,
  definitions: Definitions,
): (block: BlockId, start: number, value: RegisterId) => boolean {
  const known = new Map<string, boolean>();
  function returns(block: BlockId, start: number, value: RegisterId): boolean {
    const { body, end } = blocks[block];
    if (!body.slice(start).every((node) => isRemovable(node, definitions))) return false;
    if (end.kind === "Return" || end.kind === "Unreachable")
      return end.kind === "Return" && (end.value ?? none) === value;
    return successorsOf(end).every((next) => {
      const carrier = phisOf(blocks[next]).find((phi) => inputFrom(phi, block) === value)?.to ?? value;
      const key = `${next} ${carrier}`;
      if (!known.has(key)) known.set(key, returns(next, 0, carrier));
      return known.get(key) === true;
    });
  }
  return returns;
}

/** The old entry becomes the loop's header, and the old parameters its phis. */
function withLoop(routine: ssa.Routine, sites: readonly Site[]): ssa.Routine {
  const { span } = routine;
  const registers = new Registers(routine);
  const parameters = routine.parameters.map((parameter) => registers.like(parameter));
  const [allowed, zero, one] = [roundsPerFrame, 0, 1].map((value) => ssa.Int(registers.add("i32"), "i32", value, span));
  const rounds = registers.add("i32", "rounds");
  const blocks = routine.blocks.slice();

  /** Moves the end of a block, from one of its instructions on, to a new block. */
  function split(
    block: BlockId,
    at: number,
    body: readonly ssa.Instruction[],
    end: (rest: BlockId) => ssa.Ending,
  ): BlockId {
    const old = blocks[block];
    const rest = blocks.push(ssa.Block(old.body.slice(at), old.end, old.span)) - 1;
    for (const next of successorsOf(old.end)) renameSource(blocks, next, block, rest);
    blocks[block] = ssa.Block([...old.body.slice(0, at), ...body], end(rest), old.span);
    return rest;
  }

  const isConstant = ({ kind }: ssa.Instruction): boolean => kind === "Int" || kind === "SymbolAddress";
  const constants = blocks[0].body.filter(isConstant);
  blocks[0] = { ...blocks[0], body: [...constants, ...blocks[0].body.filter((node) => !isConstant(node))] };
  const header = split(0, constants.length, [allowed, zero, one], (rest) => ssa.Jump(rest, span));
  const latches = sites.map(({ block, call }) => {
    const [latch, left] = [block === 0 ? header : block, registers.like(rounds)];
    const count = ssa.Binary(left, "sub", "i32", rounds, one.to, call.span);
    split(latch, blocks[latch].body.indexOf(call), [count], (rest) =>
      ssa.Branch("ne", "i32", left, zero.to, header, rest, call.span),
    );
    return { latch, values: [...call.args, left] };
  });
  const phis = [...routine.parameters, rounds].map((to, at) =>
    ssa.Phi(
      to,
      [0, ...latches.map(({ latch }) => latch)],
      [parameters.at(at) ?? allowed.to, ...latches.map(({ values }) => values[at])],
      span,
    ),
  );
  blocks[header] = { ...blocks[header], body: [...phis, ...blocks[header].body] };
  return { ...withBlocks(routine, dropUnreachable(blocks), registers), parameters };
}
