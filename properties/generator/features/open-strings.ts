/** OpenString parameters, which are given more than their argument has room for. */
import type { Feature } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { type Lines, performed } from "../text.ts";
import { aShortStringType } from "./short-strings.ts";

const overfillings = [
  "S := S + ' and more'",
  "S := 'a new text'",
  "Insert('inserted', S, 2)",
  "WriteStr(S, High(S), ' of ', SizeOf(S))",
  "ReadStr('a line of text', S)",
];

function overfill(scope: Scope): Lines | undefined {
  const { dice, draft, here } = scope;
  if (here.effects === "none" || here.repeats > 3) return undefined;
  const [type, fill] = [aShortStringType(draft), draft.fresh("Fill")];
  const steps = dice.several(1, 2, () => dice.pick(overfillings));
  draft.main.routineLines.push(`procedure ${fill}(var S: OpenString); begin ${steps.join("; ")} end;`);
  const target = scope.flat.target(type);
  return [performed(fill, target), ...scope.print(type, target)];
}

export const openStrings: Feature = { name: "open-strings", statements: [overfill] };
