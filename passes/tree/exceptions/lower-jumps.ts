/**
 * goto m[n]                 =>  JumpTo(m, n)
 * landing m: L do S         =>  site := -1; again: try case site of 0: goto L end; S; ... catch e: site := JumpSite(e, m) ...
 * if SetJump(b) = 0 then S  =>  NoteJumpSite(b, m, 1); value := 0; resumed: if value = 0 then S
 *
 * A jump is thrown like an exception, so it needs nothing of the target. No goto may enter a `Catch`, so a landing that
 * has caught its jump starts its body again, and goes to the site from inside.
 *
 * It follows `lower-handlers`, which brings `Catch`, and comes before the loops are taken apart.
 */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import {
  Assign,
  Block,
  Break,
  ByRef,
  Case,
  CaseArm,
  Catch,
  type Expr,
  Goto,
  If,
  JumpFree,
  Label,
  type Local,
  type Place,
  Single,
  type Stmt,
  Throw,
  While,
} from "../../../languages/generated/JumpFree.ts";
import type { LabelId } from "../../../languages/kit/ids.ts";
import { block, bool, byValue, callRuntime, compare, evaluateRuntime, int, load, not } from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";

const { LongInt, Pointer } = builtin;

interface Landing {
  readonly marker: Place;
  readonly sites: LabelId[];
  /** What its `SetJump`s give. */
  readonly value: Local;
}

const number = (value: number): Expr => int(value, LongInt);
const inFront = (steps: Stmt[], statement: Stmt): Stmt => block(...steps, statement);
const forever = (...round: Stmt[]): Stmt => While(bool(true), Block(round));
const stopIf = (condition: Expr): Stmt => If(condition, Break(), null);

export const lowerJumps = rewritingPass({
  name: "lower-jumps",
  summary: "Turns a jump out of a routine into a throw, and its landing into a catch and a goto.",
  to: JumpFree,
  optional: true,
  rules({ editor, rewrite }) {
    const landings: Landing[] = [];
    /** What must go ahead of the statement at hand, if that starts with a `SetJump`. */
    let ahead: Stmt[] = [];

    function withAhead<S extends Stmt>(descend: () => S, join: (steps: Stmt[], statement: S) => Stmt): Stmt {
      const outer = ahead;
      ahead = [];
      const statement = descend();
      const steps = ahead;
      ahead = outer;
      return steps.length > 0 ? join(steps, statement) : statement;
    }

    function catching({ marker, sites, value }: Landing, body: Stmt): Stmt {
      const [site, thrown] = [editor.newLocal("site", LongInt), editor.newLocal("thrown", Pointer)];
      const again = editor.newLabel("again");
      const ask = (routine: string): Expr => callRuntime(routine, [...byValue(load(thrown)), ByRef(marker)], LongInt);
      const arms = sites.map((label, at) =>
        CaseArm([Single(number(at))], block(Assign(number(-1), site), Goto(label))),
      );
      const land = block(
        Assign(ask("JumpSite"), site),
        If(compare("lt", load(site), number(0)), Throw(load(thrown)), null),
        Assign(ask("JumpLanded"), value),
      );
      return block(
        evaluateRuntime("LandingEntered", ByRef(marker)),
        Assign(number(-1), site),
        Label(again),
        Catch(block(Case(load(site), arms, null), body), thrown, land),
        If(compare("ge", load(site), number(0)), Goto(again), null),
      );
    }

    return {
      Landing: {
        topDown({ marker, labels, body }) {
          const landing = { marker: rewrite(marker), sites: [...labels], value: editor.newLocal("value", LongInt) };
          landings.push(landing);
          const lowered = rewrite(body);
          landings.pop();
          return catching(landing, lowered);
        },
      },
      OuterGoto: ({ marker, site }) => evaluateRuntime("JumpTo", ByRef(marker), ...byValue(number(site))),
      SetJump({ buffer }) {
        const { marker, sites, value } = landings[landings.length - 1];
        const resumed = editor.newLabel("resumed");
        const site = number(sites.push(resumed) - 1);
        const note = evaluateRuntime("NoteJumpSite", ByRef(buffer), ByRef(marker), ...byValue(site));
        ahead.push(note, Assign(number(0), value), Label(resumed));
        return load(value);
      },

      Assign: { topDown: (_, descend) => withAhead(descend, inFront) },
      If: { topDown: (_, descend) => withAhead(descend, inFront) },
      Case: { topDown: (_, descend) => withAhead(descend, inFront) },
      Evaluate: { topDown: (_, descend) => withAhead(descend, (steps) => Block(steps)) },
      While: {
        topDown: (_, descend) =>
          withAhead(descend, (steps, { condition, body }) => forever(...steps, stopIf(not(condition)), body)),
      },
      Repeat: {
        topDown: (_, descend) =>
          withAhead(descend, (steps, { body, until }) => {
            // The test moves to the top of the next round, where Continue also reaches it.
            const first = editor.newLabel("first");
            return block(Goto(first), forever(...steps, stopIf(until), Label(first), body));
          }),
      },
    };
  },
});
