/**
 * repeat S until c  =>  break: loop begin continue: S; if c then leave break end
 * while c do S      =>  if c then repeat S until not c
 *
 * Testing at the bottom saves a jump each round, at the price of a second copy of the condition; a long one is
 * tested at the top. Break, Continue and Exit leave a region, which exists only if something leaves it.
 *
 * This comes before `lower-case` and `lower-short-circuit`, which are written with its regions.
 */
import { forEachNode } from "../../../languages/generated/AnyTree.ts";
import type * as before from "../../../languages/generated/ForFree.ts";
import { type Expr, If, Leave, Loop, OneLoop, Region, type Stmt } from "../../../languages/generated/OneLoop.ts";
import type { LabelId } from "../../../languages/kit/ids.ts";
import { block, not } from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";

const longestCopiedCondition = 40;

function sizeOf(condition: Expr): number {
  let nodes = 0;
  forEachNode(condition, () => nodes++);
  return nodes;
}

type Way = "break" | "continue" | "exit";

export const lowerLoops = rewritingPass({
  name: "lower-loops",
  summary: "Leaves one endless loop; Break, Continue and Exit leave labelled regions.",
  to: OneLoop,
  rules({ rewrite, editor }) {
    /** The label of the innermost region of each kind, once something has left it. */
    const labels: Record<Way, LabelId | null> = { break: null, continue: null, exit: null };

    function leave(way: Way): Stmt {
      const label = labels[way] ?? editor.newLabel(way);
      labels[way] = label;
      return Leave(label);
    }

    function region(way: Way, makeBody: () => Stmt): Stmt {
      const outer = labels[way];
      labels[way] = null;
      const body = makeBody();
      const label = labels[way];
      labels[way] = outer;
      return label === null ? body : Region(label, body);
    }

    const round = (body: before.Stmt): Stmt => region("continue", () => rewrite(body));
    const stopIf = (condition: Expr): Stmt => If(condition, leave("break"), null);
    const loop = (makeBody: () => Stmt): Stmt => region("break", () => Loop(makeBody()));

    return {
      Routine(routine) {
        const label = labels.exit;
        labels.exit = null;
        return label === null ? routine : { ...routine, body: Region(label, routine.body) };
      },
      Repeat: { topDown: ({ body, until }) => loop(() => block(round(body), stopIf(rewrite(until)))) },
      While: {
        topDown({ condition, body }) {
          const test = rewrite(condition);
          if (sizeOf(test) > longestCopiedCondition) return loop(() => block(stopIf(not(test)), round(body)));
          return If(
            test,
            loop(() => block(round(body), stopIf(not(test)))),
            null,
          );
        },
      },
      Break: () => leave("break"),
      Continue: () => leave("continue"),
      Exit: () => leave("exit"),
    };
  },
});
