/**
 * y := x + F(s + t)  =>  old := x; scope joined do begin joined := s + t; result := F(joined); y := old + result end
 *
 * This fixes the order of evaluation. What an expression does goes ahead of it as statements, and a scalar that is
 * read while such a statement is still to come is read into a local first. It comes after every pass that puts a call
 * in an expression, and lets those after it repeat or move any expression.
 */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import { isHandle, isManaged, scalarOf } from "../../../languages/facts/representation.ts";
import type { Node } from "../../../languages/generated/AnyTree.ts";
import {
  Assign,
  type Computation,
  Compute,
  type Expr,
  Finalize,
  If,
  type Local,
  Named,
  Scope,
  type Stmt,
  StringElement,
  Temporary,
  Unshare,
  Variable,
} from "../../../languages/generated/Named.ts";
import * as before from "../../../languages/generated/OutFree.ts";
import type { LocalId, TypeId } from "../../../languages/kit/ids.ts";
import { block, bool, inOrder, int, load, zero } from "../kit/build.ts";
import { declaredRange } from "../kit/inspect.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { effectsIn, effectsInOperands, type OrderSensitive } from "./hoisting.ts";

/** Statements that evaluate nothing themselves, and the two that have rules of their own. */
type Special = "Block" | "Loop" | "Region" | "Leave" | "Label" | "Goto" | "TryFinally" | "Catch" | "Evaluate" | "If";

export const nameTemporaries = rewritingPass({
  name: "name-temporaries",
  summary: "Gives each call, and each new managed or aggregate value, a statement and a local.",
  to: Named,
  rules({ types, editor, scratch, rewrite }) {
    /** What the current statement has become so far, and the managed temporaries that it needs. */
    let current: { steps: Stmt[]; temporaries: LocalId[] } = { steps: [], temporaries: [] };
    /** Among the operands being rewritten: how many effects are still to come, and whether an address is taken. */
    let operands = { effectsToCome: 0, escape: false };

    function withOperands<T>(effectsToCome: number, rewriteThem: () => T): T {
      const outer = operands;
      operands = { effectsToCome, escape: false };
      const result = rewriteThem();
      operands = outer;
      return result;
    }

    function statement(node: Node, effectsToCome: number, last: () => Stmt | null): Stmt {
      scratch.begin(node);
      const outer = current;
      current = { steps: [], temporaries: [] };
      const final = scratch.inExpression(() => withOperands(effectsToCome, last));
      const { steps, temporaries } = current;
      current = outer;
      if (final) steps.push(final);
      return temporaries.length === 0 ? inOrder(steps) : Scope(temporaries, block(...steps));
    }

    function effect(step: Stmt): void {
      current.steps.push(step);
      operands.effectsToCome--;
    }

    function temporary(name: string, type: TypeId): Local {
      if (!isManaged(types, type)) return scratch.local(Variable(name, type));
      const local = scratch.local(Temporary(name, type));
      current.temporaries.push(local.local);
      return local;
    }

    function named(value: Expr, local: Local): Local {
      current.steps.push(Assign(value, local));
      return local;
    }

    /** A managed temporary whose address or handle is taken must outlive its statement. */
    function outliving(local: Local): Local {
      if (!operands.escape || !isManaged(types, local.type)) return local;
      const lasting = named(load(local), editor.newLocal("lasting", local.type));
      current.steps.push(Finalize(local));
      return lasting;
    }

    const read = (value: Expr): Expr =>
      operands.effectsToCome > 0 ? load(named(value, editor.newLocal("old", value.type))) : value;

    function escaping(descend: () => Expr): Expr {
      const outer = operands.escape;
      operands.escape = true;
      const address = descend();
      operands.escape = outer;
      return read(address);
    }

    const computed = (name: string) => ({
      topDown(node: Node, descend: () => Computation): Expr {
        const computation = withOperands(effectsInOperands(node), descend);
        const result = computation.type === builtin.Void ? null : temporary(name, computation.type);
        effect(Compute(computation, result));
        return result ? load(outliving(result)) : int(0, builtin.Void);
      },
    });

    const simple = {
      topDown: (node: Node, descend: () => Stmt): Stmt => statement(node, effectsInOperands(node), descend),
    };

    const operandsFirst: Record<Exclude<before.Stmt["kind"], Special>, typeof simple> = {
      ...{ Assign: simple, Throw: simple, JumpTable: simple, Initialize: simple, Finalize: simple, Dispose: simple },
      ...{ Append: simple, ResizeString: simple, InsertString: simple, DeleteString: simple, Unshare: simple },
      ...{ ResizeArray: simple, InsertElements: simple, DeleteElements: simple },
    };

    const readInTurn: Record<OrderSensitive, typeof read> = {
      // A handle or an aggregate is read only when the operation that uses it happens.
      Load: (node) =>
        operands.effectsToCome > 0 && scalarOf(types[node.type]) && !isHandle(types[node.type]) ? read(node) : node,
      Length: read,
      ArrayLength: read,
      Guarded: read,
    };

    return {
      Call: computed("result"),
      MakeClosure: computed("closure"),
      Concat: computed("joined"),
      Substring: computed("part"),
      Transcode: computed("converted"),
      StringCompare: computed("holds"),
      NewArray: computed("array"),
      Subarray: computed("part"),
      JoinArrays: computed("joined"),
      New: computed("fresh"),
      ArrayValue: {
        topDown({ elements, type }) {
          const array = temporary("elements", type);
          const { low } = declaredRange(types, type);
          const fill = elements.map((value, at) =>
            before.Assign(value, before.Index(array, int(low + BigInt(at)), value.type)),
          );
          effect(rewrite(before.Block(fill)));
          return load(outliving(array));
        },
      },
      RecordValue: {
        topDown({ cells, type }) {
          const record = temporary("fields", type);
          const fill = cells.map(({ offset, value }) =>
            before.Assign(value, before.Field(record, `at${offset}`, offset, value.type)),
          );
          effect(rewrite(before.Block([before.Assign(zero(type), record), ...fill])));
          return load(outliving(record));
        },
      },
      Sequence: {
        topDown({ first, value }) {
          effect(rewrite(first));
          return rewrite(value);
        },
      },
      Materialized: ({ value }) =>
        value.kind === "Load" ? value.place : outliving(named(value, temporary("value", value.type))),
      UniqueElement({ string, index, tag, type }) {
        effect(Unshare(string, tag));
        return StringElement(load(string), index, type);
      },

      ...readInTurn,
      AddressOf: { topDown: (_, descend) => escaping(descend) },
      Characters: { topDown: (_, descend) => escaping(descend) },
      Convert: { topDown: ({ value }, descend) => (isHandle(types[value.type]) ? escaping(descend) : descend()) },

      Evaluate: {
        topDown: (node) =>
          statement(node, effectsIn(node.value), () => {
            const rest = rewrite(node.value);
            return rest.kind === "Guarded" ? Assign(rest, editor.newLocal("passed", rest.type)) : null;
          }),
      },
      If: {
        topDown(node) {
          let condition: Expr = bool(true);
          const test = statement(node, effectsIn(node.condition), () => {
            condition = rewrite(node.condition);
            // The condition's temporaries are released before either branch runs.
            if (current.temporaries.length > 0)
              condition = load(named(condition, editor.newLocal("holds", builtin.Boolean)));
            return null;
          });
          const choice = If(condition, rewrite(node.whenTrue), node.whenFalse && rewrite(node.whenFalse));
          return test.kind === "Block" && test.body.length === 0 ? choice : block(test, choice);
        },
      },
      ...operandsFirst,
    };
  },
});
