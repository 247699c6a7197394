/**
 * case x of 1: A; 2..4: B; ... end  =>  goto [arm1, arm2, arm2, arm2, ...][x - 1]; arm1: A; leave done; ...
 *
 * A dense run of labels gets a jump table, and sparse ones a binary search. Strings, and a handful of labels, are
 * tested in turn, which needs no gotos.
 *
 * This comes after `lower-loops`, whose regions it uses, and before `lower-short-circuit`, as its tests have `or else`.
 */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import {
  AndThen,
  Block,
  CaseFree,
  type Expr,
  Finalize,
  Goto,
  If,
  JumpTable,
  Label,
  Leave,
  type Member,
  OrElse,
  Region,
  type Relation,
  type Stmt,
  StringCompare,
} from "../../../languages/generated/CaseFree.ts";
import type { LabelId } from "../../../languages/kit/ids.ts";
import { block, compare, convert, int } from "../kit/build.ts";
import { type Range, rangeOf } from "../kit/inspect.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { saved, shared } from "../kit/sharing.ts";
import { distanceFrom, within } from "../kit/within.ts";

const mostTestsInTurn = 3;
const tableEntriesPerLabel = 8n;
/** WebAssembly engines refuse a longer `br_table`. */
const mostTableEntries = 65_520n;

interface Arm {
  readonly labels: readonly Member[];
  readonly body: Stmt;
}

interface Choice extends Range {
  readonly label: LabelId;
}

export const lowerCase = rewritingPass({
  name: "lower-case",
  summary: "Turns `case` into jump tables and comparisons.",
  to: CaseFree,
  rules({ types, editor }) {
    const rangeOfLabel = (label: Member): Range =>
      label.kind === "Single"
        ? rangeOf(types, label.value)
        : { low: rangeOf(types, label.low).low, high: rangeOf(types, label.high).high };

    function matches(selector: Expr, label: Member): Expr {
      if (types[selector.type].kind !== "StringType") return within(types, selector, rangeOfLabel(label));
      const is = (relation: Relation, text: Expr): Expr => StringCompare(relation, selector, text, builtin.Boolean);
      return label.kind === "Single"
        ? is("eq", label.value)
        : AndThen(is("ge", label.low), is("le", label.high), builtin.Boolean);
    }

    /** `chosen` runs as soon as the tests are over. */
    function inTurn(selector: Expr, arms: readonly Arm[], otherwise: Stmt, chosen: readonly Stmt[]): Stmt {
      return arms.reduceRight<Stmt>(
        (rest, { labels, body }) => {
          const tests = labels.map((label) => matches(selector, label));
          return If(
            tests.reduce((left, right) => OrElse(left, right, builtin.Boolean)),
            Block([...chosen, body]),
            rest,
          );
        },
        Block([...chosen, otherwise]),
      );
    }

    function dispatch(selector: Expr, choices: readonly Choice[], otherwise: LabelId): Stmt {
      if (choices.length <= mostTestsInTurn) {
        const tests = choices.map((choice) => If(within(types, selector, choice), Goto(choice.label), null));
        return Block([...tests, Goto(otherwise)]);
      }
      const all = { low: choices[0].low, high: choices[choices.length - 1].high };
      const entries = all.high - all.low + 1n;
      if (entries <= tableEntriesPerLabel * BigInt(choices.length) && entries <= mostTableEntries) {
        const table = new Array<LabelId>(Number(entries)).fill(otherwise);
        for (const { low, high, label } of choices)
          table.fill(label, Number(low - all.low), Number(high - all.low) + 1);
        const index = convert(distanceFrom(types, selector, all.low), builtin.LongWord);
        return If(within(types, selector, all), JumpTable(index, table), Goto(otherwise));
      }
      const middle = choices.length >> 1;
      const [below, above] = [choices.slice(0, middle), choices.slice(middle)];
      const isBelow = compare("lt", selector, int(above[0].low, selector.type));
      return If(isBelow, dispatch(selector, below, otherwise), dispatch(selector, above, otherwise));
    }

    function byJumps(selector: Expr, arms: readonly Arm[], otherwise: Stmt): Stmt {
      const [done, other] = [editor.newLabel("done"), editor.newLabel("other")];
      const starts = arms.map(() => editor.newLabel("arm"));
      const choices = arms
        .flatMap(({ labels }, arm) => labels.map((label) => ({ ...rangeOfLabel(label), label: starts[arm] })))
        .sort((a, b) => (a.low < b.low ? -1 : 1));
      const bodies = arms.flatMap(({ body }, arm) => [Label(starts[arm]), body, Leave(done)]);
      return Region(done, Block([dispatch(selector, choices, other), ...bodies, Label(other), otherwise]));
    }

    return {
      Case({ selector, arms, otherwise }) {
        const setUp: Stmt[] = [];
        const rest = otherwise ?? block();
        if (types[selector.type].kind === "StringType") {
          const text = saved(editor, setUp, "selector", selector);
          return Block([...setUp, inTurn(text, arms, rest, text.kind === "Load" ? [Finalize(text.place)] : [])]);
        }
        const value = shared(editor, setUp, "selector", selector);
        const isShort = arms.flatMap(({ labels }) => labels).length <= mostTestsInTurn;
        return Block([...setUp, isShort ? inTurn(value, arms, rest, []) : byJumps(value, arms, rest)]);
      },
    };
  },
});
