/** LongJmp from within a routine, and goto out of one. */
import type { Feature } from "../feature.ts";
import { callStatement, define, usualBody } from "../routine.ts";
import type { Scope } from "../scope.ts";
import { assignment, branch, type Lines, performed, under } from "../text.ts";
import { aCondition } from "./basics.ts";
import { protectedBy } from "./exceptions.ts";
import { gotos } from "./gotos.ts";

/** fpc skips the clean-ups of a `try` or of managed variables that a jump leaves, and then takes them for still open. */
const mayJump = ({ canNest, here, draft }: Scope): boolean =>
  canNest && here.effects === "any" && !draft.dialect.portable;

/** Calls a new routine inside the caller's, which does some work and then often jumps. */
function leaving(scope: Scope, jump: string): Lines {
  const inner = scope.sealed.but({ nesting: scope.here.nesting - 1 });
  const routine = define(inner, scope.here.frame, { parameters: [], effects: "any" }, (body, signature) => [
    ...usualBody(body, signature),
    ...(scope.dice.percent(70) ? [jump] : branch(aCondition(body), [jump])),
  ]);
  return [...callStatement(inner, routine), "Write('stayed ');"];
}

function pastHandler(scope: Scope, lines: Lines): Lines {
  if (scope.dice.percent(40)) return lines;
  return protectedBy(lines, scope.dice.pick(["finally", "except"]), ["Write('passed ');"]);
}

function longJump(scope: Scope): Lines | undefined {
  if (!mayJump(scope)) return undefined;
  const [buffer, got] = [scope.hidden("j", "jmp_buf"), scope.hidden("n", "LongInt")];
  const jump = performed("LongJmp", buffer, scope.dice.pick(["0", "2", "-7"]));
  const attempt = pastHandler(scope, leaving(scope, jump));
  return [assignment(got, `SetJmp(${buffer})`), `Write(${got}, ' ');`, ...under(`if ${got} = 0 then`, attempt)];
}

/** fpc allows no `try` around such a goto or its label, so a routine of its own holds both. */
function outerGoto(scope: Scope): Lines | undefined {
  const { draft, dice, here } = scope;
  if (here.effects !== "any") return undefined;
  // Under this switch, fpc 3.2.2 often refuses the main program's own gotos.
  if (draft.dialect.portable && draft.features.includes(gotos)) return undefined;
  draft.directives.add("{$modeswitch nonlocalgoto}");
  const [name, first, second] = [draft.fresh("Outer"), draft.fresh("L"), draft.fresh("L")];
  const depth = dice.between(0, 2);
  here.frame.routineLines.push(
    `procedure ${name}(Turn: LongInt); label ${first}, ${second};`,
    "  procedure Inner(Depth: LongInt); begin",
    `    if Depth > 0 then Inner(Depth - 1) else if Turn = 1 then goto ${first} else if Turn = 2 then goto ${second};`,
    "    Write('back ')",
    "  end;",
    `begin ${first}: Write(Turn, ' '); Inc(Turn); Inner(${depth}); Write('stayed '); ${second}: WriteLn(Turn) end;`,
  );
  return [performed(name, dice.pick(["0", "0", "1", "2"]))];
}

export const jumps: Feature = { name: "jumps", statements: [longJump, longJump, outerGoto] };
