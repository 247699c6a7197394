/**
 * checked(checked(a * b) + c)  =>  r := a * b + c; if r is not finite then Signal(add, Signal(mul, a, b), c); r
 *
 * An operation that fails gives an infinity or a NaN, and so does every operation on one of those. So a whole formula
 * needs one test, and only then does the runtime repeat it step by step, to see which step failed, if any did, and
 * whether its error is masked. Only a divisor and a comparison can hide such a value, so they get tests of their own.
 *
 * This comes before `insert-checks`, which then sees only ordinals, and before any pass that could split a formula.
 */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import { type RealOperation, realOperations, signallingRoutines } from "../../../languages/facts/real-errors.ts";
import type * as checked from "../../../languages/generated/Appending.ts";
import {
  AndThen,
  Assign,
  Binary,
  Compare,
  Convert,
  Evaluate,
  type Expr,
  If,
  QuietReals,
  Real,
  type Stmt,
  Unary,
} from "../../../languages/generated/QuietReals.ts";
import { extendedSize } from "../../../languages/reals/extended.ts";
import type { Literal } from "../../../languages/reals/literals.ts";
import { after, byValue, callRuntime, compare, int, load, not } from "../kit/build.ts";
import { mayWrite } from "../kit/inspect.ts";
import { type Context, rewritingPass } from "../kit/rewriting-pass.ts";
import { saved, shared } from "../kit/sharing.ts";

/** Part of a formula, as it is normally computed and as the runtime repeats it. */
interface Term {
  readonly quiet: Expr;
  readonly signalling: Expr;
}

/** What the operation above a term does with an infinity or a NaN. */
type Use = "passes it on" | "hides it" | "compares it";

const isNumber = (value: Expr): Expr => compare("ge", value, value);
const isWithin = (limit: Literal, value: Expr): Expr =>
  compare("le", Unary("abs", value, value.type), Real(limit, value.type));

/** The runtime also looks at what lies between these and the ends of the range. */
const surelyFinite = "1e4932";
const surelyInt64 = 2 ** 62;

class Formula {
  private readonly context: Context<QuietReals>;
  private readonly save: typeof saved;
  private readonly operands: Stmt[] = [];
  private readonly results: Stmt[] = [];
  private readonly tests: Expr[] = [];

  constructor(context: Context<QuietReals>, root: checked.Expr) {
    this.context = context;
    this.save = mayWrite(root) ? saved : shared;
  }

  value(root: checked.Expr): Expr {
    const { quiet, signalling } = this.term(root, "hides it");
    return this.tested(quiet, Evaluate(signalling));
  }

  comparison({ relation, left, right, type }: checked.RealCompare): Expr {
    const [a, b] = [this.term(left, "compares it"), this.term(right, "compares it")];
    return this.tested(Compare(relation, a.quiet, b.quiet, type), Evaluate(this.signal("compare", a, b)));
  }

  /** When the error is masked, the runtime gives a value that can be converted in place of one that cannot. */
  wholeNumber({ operator, value, type }: checked.RealFunction): Expr {
    const operand = this.term(value, "passes it on");
    const real = this.context.editor.newLocal("real", value.type);
    this.results.push(Assign(operand.quiet, real));
    this.tests.push(isWithin(surelyInt64, load(real)));
    const replaced = Assign(this.signal(operator === "round" ? "round" : "trunc", operand), real);
    return this.tested(Unary(operator, load(real), type), replaced);
  }

  private tested(value: Expr, repetition: Stmt): Expr {
    if (this.tests.length === 0) return after(this.operands, value);
    const allHold = this.tests.reduce((earlier, test) => AndThen(earlier, test, builtin.Boolean));
    return after([...this.operands, ...this.results, If(not(allHold), repetition, null)], value);
  }

  private term(node: checked.Expr, use: Use): Term {
    const { type } = node;
    if (this.context.types[type].kind !== "RealType") return this.operand(node, "passes it on");
    const around = (inner: Term, make: (value: Expr) => Expr): Term => ({
      quiet: make(inner.quiet),
      signalling: make(inner.signalling),
    });
    if (node.kind === "Overflowing" || node.kind === "Divide") {
      const operator = arithmetic(node);
      const left = this.term(node.left, "passes it on");
      const right = this.term(node.right, operator === "div" ? "hides it" : "passes it on");
      return this.result(Binary(operator, left.quiet, right.quiet, type), this.signal(operator, left, right), use);
    }
    if (node.kind === "RealFunction") {
      const square = this.term(node.value, "passes it on");
      return this.result(Unary("sqrt", square.quiet, type), this.signal("sqrt", square), use);
    }
    if (node.kind === "Narrow") {
      const wide = this.term(node.value, "passes it on");
      const narrowed = this.signal(this.context.types[type].size === 4 ? "toSingle" : "toDouble", wide);
      return this.result(Convert(wide.quiet, type), Convert(narrowed, type), use);
    }
    if (node.kind === "Convert") return around(this.term(node.value, use), (value) => Convert(value, type));
    if (node.kind === "Unary" && node.operator !== "sqrt")
      return around(this.term(node.value, use), (value) => Unary(node.operator, value, type));
    // The grammar names the forms that make up a formula. Any other is one of its operands.
    return this.operand(node, use);
  }

  private operand(node: checked.Expr, use: Use): Term {
    const { editor, rewrite } = this.context;
    const value = this.save(editor, this.operands, "operand", rewrite(node));
    const mayBeNan = value.kind !== "Real" || value.value === "NaN";
    if (use === "compares it" && mayBeNan) this.tests.push(isNumber(value));
    return { quiet: value, signalling: value };
  }

  private result(operation: Expr, signalling: Expr, use: Use): Term {
    if (use === "passes it on") return { quiet: operation, signalling };
    const quiet = saved(this.context.editor, this.results, "real", operation);
    this.tests.push(this.isFinite(quiet));
    return { quiet, signalling };
  }

  /** `x - x` is a number only if x is finite. That is the shortest test, except where subtraction is done in software. */
  private isFinite(value: Expr): Expr {
    const { editor, types } = this.context;
    if (types[value.type].size === extendedSize) return isWithin(surelyFinite, value);
    // It is computed only where it is tested, so that a back end can see the two together.
    const steps: Stmt[] = [];
    const zero = saved(editor, steps, "zero", Binary("sub", value, value, value.type));
    return after(steps, isNumber(zero));
  }

  private signal(operation: RealOperation, { signalling: first }: Term, second?: Term): Expr {
    const code = int(realOperations.indexOf(operation), builtin.LongInt);
    const routine = signallingRoutines[this.context.types[first.type].size];
    return callRuntime(routine, byValue(code, first, second?.signalling ?? Real(0, first.type)), first.type);
  }
}

function arithmetic({ operator }: checked.Overflowing | checked.Divide): "add" | "sub" | "mul" | "div" {
  if (operator === "add" || operator === "sub" || operator === "mul" || operator === "div") return operator;
  throw new Error(`reals have no ${operator}`);
}

export const insertRealChecks = rewritingPass({
  name: "insert-real-checks",
  summary: "Tests the result of each formula on reals, and lets the runtime find the error in one that is not finite.",
  to: QuietReals,
  rules(context) {
    const formulaAt = (root: checked.Expr): Formula => new Formula(context, root);
    const ifReal = {
      topDown: (node: checked.Expr, descend: () => Expr): Expr =>
        context.types[node.type].kind === "RealType" ? formulaAt(node).value(node) : descend(),
    };
    return {
      Overflowing: ifReal,
      Divide: ifReal,
      Narrow: ifReal,
      RealCompare: { topDown: (node) => formulaAt(node).comparison(node) },
      RealFunction: {
        topDown: (node) => (node.operator === "sqrt" ? formulaAt(node).value(node) : formulaAt(node).wholeNumber(node)),
      },
    };
  },
});
