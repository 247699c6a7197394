/** All of making a routine's graph but its control flow, for `build-cfg` and for a plug-in that replaces it. */

import { scalarOf } from "../../../languages/facts/representation.ts";
import { failSymbol } from "../../../languages/facts/runtime.ts";
import * as cfg from "../../../languages/generated/Cfg.ts";
import * as tree from "../../../languages/generated/Framed.ts";
import { asScalar } from "../../../languages/graph/vectors.ts";
import type { BlockId, RegisterId } from "../../../languages/kit/ids.ts";
import { mapRoutines } from "../kit/routine-pass.ts";
import { Expressions, type Scalars } from "./flatten-expressions.ts";
import { GraphBuilder } from "./graph-builder.ts";
import { valueTypeOf } from "./scalar-operations.ts";

export class RoutineBuilder {
  private readonly routine: tree.Routine;
  private readonly scalars: Scalars;
  private readonly out: GraphBuilder;
  private readonly expressions: Expressions;
  private readonly parameters: readonly RegisterId[];

  constructor(routine: tree.Routine, scalars: Scalars) {
    this.routine = routine;
    this.scalars = scalars;
    this.out = new GraphBuilder(routine.span);
    this.expressions = new Expressions(this.out, scalars, routine.locals);
    this.parameters = routine.parameters.map(({ local }) => this.expressions.home(local));
  }

  /** A block that can be jumped to now, and started later. */
  newBlock(): BlockId {
    return this.out.newBlock();
  }

  /** Goes on in a block, falling into it from the current one unless that has ended. */
  start(block: BlockId, span: number): void {
    this.out.start(block, span);
  }

  /** Ends the current block. What is added before the next one starts cannot be reached, and is dropped. */
  end(ending: cfg.Ending): void {
    this.out.end(ending);
  }

  /** Ends the current block by going one of two ways. */
  branch(condition: tree.Expr, whenTrue: BlockId, whenFalse: BlockId): void {
    this.expressions.branch(condition, whenTrue, whenFalse);
  }

  /** Computes an expression, and gives the register that holds its value. */
  value(expr: tree.Expr): RegisterId {
    return this.expressions.value(expr);
  }

  /** Adds a statement that holds no others and jumps nowhere. */
  perform(stmt: tree.Store | tree.Compute): void {
    if (stmt.kind === "Store") this.expressions.store(stmt.target, this.value(stmt.value), stmt.span);
    else this.call(stmt);
  }

  /** Returns from the current block, and drops the blocks that are empty or unreachable. */
  finish(): cfg.Routine {
    const { out, parameters } = this;
    const { name, inlining, result, span } = this.routine;
    const returned = result && this.value(tree.Load(result, result.type, span));
    out.end(cfg.Return(returned, span));
    const { types, names } = out.registers;
    const resultType = returned === null ? null : asScalar(types[returned]);
    const { slots } = this.expressions;
    return cfg.Routine(name, inlining, parameters, resultType, types, names, slots, out.finish(), span);
  }

  private call({ computation: { callee, args, type, span }, target }: tree.Compute): void {
    const { out, expressions } = this;
    const address = callee.kind === "Indirect" ? expressions.value(callee.address) : 0;
    const values = args.map((argument) => expressions.value(argument.value));
    const to = this.scalars[type] === null ? null : out.registers.add(valueTypeOf(expressions.scalar(type)));
    out.emit(
      callee.kind === "Direct" ? cfg.Call(to, callee.name, values, span) : cfg.CallIndirect(to, address, values, span),
    );
    if (target !== null && to !== null) expressions.store(target, to, span);
    if (callee.kind === "Direct" && callee.name === failSymbol) out.end(cfg.Unreachable(span));
  }
}

/** Turns a whole program into graphs. `addBody` puts each routine's statements into its builder. */
export function buildGraphs(
  program: tree.Program,
  addBody: (routine: tree.Routine, out: RoutineBuilder) => void,
): cfg.Program {
  const scalars = program.types.map(scalarOf);
  return mapRoutines(program, (routine: tree.Routine) => {
    const out = new RoutineBuilder(routine, scalars);
    addBody(routine, out);
    return out.finish();
  });
}
