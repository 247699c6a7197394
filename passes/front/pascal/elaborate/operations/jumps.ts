/** Goto out of a routine, and SetJmp. Each gives the body that it lands in a `Landing`. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { misplacedSetJumps } from "../../../../../languages/tree/set-jumps.ts";
import type { Frame } from "../../../shared/building/frame.ts";
import { computed, type Value, type Variable } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { LongInt } from "../../../shared/types/standard.ts";
import type { Parameter, Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { type Declared, declared, type Label } from "../symbols/entities.ts";
import type { Landing, Zone } from "../symbols/landings.ts";
import { localAt, variableOf } from "./variables.ts";

/** Routines cannot reach the locals of a program's own body. */
function newMarker(cx: Context, frame: Frame): Declared {
  const { Pointer } = cx.words;
  if (frame !== cx.section.module.frame)
    return cx.inSection(cx.section, frame, () => localAt(cx, cx.addLocal("landing", Pointer), Pointer, false, null));
  const symbol = cx.symbols.claim(cx.section.module.name, "landing", cx.inRuntime);
  cx.addGlobal(symbol, Pointer, [], origin.span);
  return declared(Pointer, { kind: "global", symbol });
}

function landingOf(cx: Context, zone: Zone, frame: Frame): Landing {
  const landing = cx.landings.byZone.get(zone) ?? { marker: newMarker(cx, frame), labels: [] };
  cx.landings.byZone.set(zone, landing);
  cx.catches = true;
  return landing;
}

export function setJump(cx: Context, buffer: Variable): Value {
  landingOf(cx, cx.guard ?? cx.frame, cx.frame);
  return computed(tree.SetJump(buffer.place, builtin.LongInt), LongInt);
}

export function outerGoto(cx: Context, label: Label): tree.Stmt {
  const { module } = cx.section;
  let owner: Frame | null = cx.frame;
  for (; owner; owner = owner.parent) {
    cx.landings.crossed.set(owner, origin.span);
    if (owner.symbol === label.routine) break;
  }
  if (!owner && module.name !== "")
    fail("invalid-label", "a goto cannot reach the initialization of a unit; use Exit and a flag instead");
  owner ??= module.frame;
  const { marker, labels } = landingOf(cx, owner, owner);
  if (!labels.includes(label.index)) labels.push(label.index);
  // The label, too, must be outside any `try`.
  label.guards.add(null);
  return tree.OuterGoto(variableOf(cx, marker).place, labels.indexOf(label.index));
}

/** The finished statements of a zone, in a `Landing` if a jump may land among them. */
export function withLanding(cx: Context, zone: Zone, statements: tree.Stmt[]): tree.Stmt[] {
  const landing = cx.landings.byZone.get(zone);
  if (!landing) return statements;
  const body = tree.Block(statements);
  for (const { span } of misplacedSetJumps(body))
    cx.report("unsupported", "SetJmp inside a larger expression is not supported; assign its result first", span);
  return [tree.Landing(variableOf(cx, landing.marker).place, landing.labels, body)];
}

/** Whether the routine must release something when it ends: a value parameter, or a variable of its own that it uses. */
function ownsManaged(cx: Context, parameters: readonly Parameter[]): boolean {
  const isManaged = (type: Type): boolean => cx.isManaged(type.kind === "open" ? type.element : type);
  if (parameters.some(({ passing, type }) => passing === "value" && isManaged(type))) return true;
  const { result } = cx.frame;
  return [...cx.section.scope.names.entities].some(([key, entity]) => {
    if (entity.kind !== "declared" || parameters.some(({ name }) => name.toLowerCase() === key)) return false;
    const { storage, type } = entity;
    if (storage.kind !== "local" || (result?.place.kind === "Local" && result.place.local === storage.local))
      return false;
    return cx.landings.mentioned.has(storage) && isManaged(type);
  });
}

/** No switch keeps this directive, as nothing else depends on it. So it counts wherever it stands. */
const waivesCleanUps = ({ setting }: Context): boolean =>
  setting.sources.some(({ text }) => /\$implicitexceptions\s*(off|-)/i.test(text));

/** Called at the end of a routine. */
export function checkCrossings(cx: Context, parameters: readonly Parameter[]): void {
  const { landings, frame } = cx;
  const span = landings.crossed.get(frame);
  if (span === undefined) return;
  const report = (obstacle: string): void =>
    cx.report("invalid-label", `a goto cannot leave or enter a routine that has ${obstacle}`, span);
  if (landings.withTry.has(frame)) report("a try; raise an exception instead");
  else if (ownsManaged(cx, parameters) && !waivesCleanUps(cx))
    report("variables whose references are counted; use Exit and a flag instead");
}
