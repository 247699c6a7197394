/**
 * procedure P(var a; n); S  =>  procedure P(var a; n); homes[3] := @a; homes[4] := @n; S
 *
 * A variable whose address is taken stays in memory. And each later pass that moves a variable, into a frame that nested
 * routines share or behind a pointer, rewrites `@a` as it does any use. So the table is right, though none knows of it.
 */

import { fillingSpanOf, homes } from "../../../../languages/data/debug-info.ts";
import { builtin } from "../../../../languages/facts/builtin-types.ts";
import * as tree from "../../../../languages/generated/Typed.ts";
import type { LocalId, TypeId } from "../../../../languages/kit/ids.ts";
import { mapChildren, type Node } from "../../../../languages/kit/node.ts";
import { atSpan } from "../origin.ts";

const { Pointer, Int64 } = builtin;

export interface Listed {
  readonly local: LocalId;
  readonly isIndirect: boolean;
}

export interface Surroundings {
  /** The local of the routine around this one that points to its table. */
  readonly outerTable: LocalId | null;
  readonly firstThreadvar: tree.ThreadVariable | undefined;
  /** The type of an array of so many pointers. */
  tableType(words: number): TypeId;
}

export interface Housed {
  readonly routine: tree.Routine;
  /** For each of the listed variables, the word that has its address. */
  readonly words: readonly number[];
  /** The local that points to the table, for the routines inside. */
  readonly table: LocalId;
}

const isJump = ({ kind }: Node): boolean => ["Break", "Continue", "Exit", "Goto"].includes(kind);

/** A jump may come to no instruction at all, and then a debugger could not stop at its line. */
function withStops(body: tree.Stmt, stopAt: (span: number) => tree.Stmt): tree.Stmt {
  const visit = (node: tree.Stmt): tree.Stmt =>
    isJump(node) ? tree.Block([stopAt(node.span), node], node.span) : mapChildren(tree.Typed.traversal, node, visit);
  return visit(body);
}

export function withHomes(routine: tree.Routine, listed: readonly Listed[], around: Surroundings): Housed {
  const { locals, parameters, body, span } = routine;
  const passing = new Map(parameters.map(({ local, kind }) => [local, kind]));

  /** A variable's address, and an open array's high bound. */
  function wordsFor({ local, isIndirect }: Listed): tree.Expr[] {
    const [{ type }, kind = "ValueParameter"] = [locals[local], passing.get(local)];
    const place = kind === "ValueParameter" ? tree.Local(local, type) : tree.Referent(local, type);
    if (isIndirect) return [tree.Load(place, type)];
    const address = tree.AddressOf(place, Pointer);
    return kind === "OpenParameter" ? [address, tree.Convert(tree.OpenHigh(place, Int64), Pointer)] : [address];
  }

  return atSpan(fillingSpanOf(span), () => {
    const { outerTable, firstThreadvar: first } = around;
    const values: tree.Expr[] = [];
    const words = listed.map((variable) => {
      const word = homes.variables + values.length;
      values.push(...wordsFor(variable));
      return word;
    });
    const array = tree.Local(locals.length, around.tableType(homes.variables + values.length));
    const pointer = tree.Local(locals.length + 1, Pointer);
    const set = (word: number, value: tree.Expr): tree.Stmt =>
      tree.Assign(value, tree.Index(array, tree.Int(word, Int64), Pointer));
    const nil = (): tree.Expr => tree.Int(0, Pointer);
    const filling = [
      tree.Assign(tree.AddressOf(array, Pointer), pointer),
      set(homes.parent, outerTable === null ? nil() : tree.Load(tree.Outer(1, outerTable, Pointer), Pointer)),
      ...(first ? [set(homes.threadvars, tree.AddressOf(tree.ThreadGlobal(first.name, first.type), Pointer))] : []),
      ...values.map((value, at) => set(homes.variables + at, value)),
    ];
    const stoppable = withStops(body, (jump) => atSpan(jump, () => set(homes.spare, nil())));
    const added = [tree.Variable(homes.name, array.type), tree.Variable("debug.table", Pointer)];
    return {
      routine: { ...routine, locals: [...locals, ...added], body: tree.Block([...filling, stoppable], span) },
      words,
      table: pointer.local,
    };
  });
}
