/** The typecasts that fpc refuses although their meaning is evident. Each rule gives what to write instead. */

import { isBorlandMode } from "../../../../../languages/pascal/modes.ts";
import type { Value } from "../../../shared/constants/values.ts";
import { fail, unsupported } from "../../../shared/errors.ts";
import type { Type } from "../../../shared/types/types.ts";
import { charactersOf, isHandle, isNumber, isOrdinal } from "../../../shared/types/types.ts";
import { descendsFrom } from "../symbols/classes.ts";
import type { Dialect } from "./ranks.ts";

/** Borland's modes convert no number to a real of another size, but for constants. Mode tp does convert reals. */
function adviceOnReal({ switches: { mode } }: Dialect, { kind, type: from }: Value): string | null {
  if (kind === "ordinal" || kind === "real" || !isNumber(from)) return null;
  const isRefused = from.kind === "integer" ? isBorlandMode(mode) : mode === "delphi";
  return isRefused ? `in mode ${mode}, assign it instead` : null;
}

function adviceOnSize(dialect: Dialect, value: Value, to: Type): string | null {
  const from = value.type;
  if (to.kind === "real") return adviceOnReal(dialect, value);
  if (isHandle(from) && isOrdinal(to) && to.size < from.size) return "use an element, or go by way of PtrInt";
  if (value.kind === "ordinal" || dialect.switches.mode === "delphi") return null;
  const isToPointer = isOrdinal(from) && from.kind !== "integer" && (to.kind === "pointer" || to.kind === "routine");
  return isToPointer || (from.kind === "pointer" && to.kind === "enum") ? "go by way of PtrInt" : null;
}

/** A constant number has no bytes of its own to be seen as a structure. */
function viewsConstant({ kind, type }: Value, to: Type): boolean {
  if (type.kind === "classref" || (type.kind === "char" && charactersOf(to))) return false;
  return (kind === "ordinal" || kind === "real") && (to.kind === "record" || to.kind === "array" || to.kind === "set");
}

const lacksInterface = ({ kind, type }: Value, to: Type): boolean =>
  kind !== "ordinal" &&
  type.kind === "instance" &&
  to.kind === "interface" &&
  !type.of.implementations.some(({ of }) => descendsFrom(of, to.of));

/** In fpc a safecall routine gives an HResult, and a cast can show that. */
function showsHResult(value: Value, to: Type): boolean {
  if (to.kind !== "routine") return false;
  const isToSafecall = to.convention === "safecall";
  if (value.kind === "routine")
    return value.overloads.every(({ directives }) => directives.has("safecall") !== isToSafecall);
  return value.type.kind === "routine" && (value.type.convention === "safecall") !== isToSafecall;
}

export function checkCast(dialect: Dialect, value: Value, to: Type): void {
  if (dialect.inRuntime) return;
  const refuse = (reason: string): never =>
    fail("illegal-cast", `cannot cast ${value.type.name} to ${to.name}${reason}`);
  if (showsHResult(value, to)) unsupported("a cast between safecall and another calling convention");
  if (viewsConstant(value, to)) refuse(", as it is a constant; store it in a variable first");
  if (lacksInterface(value, to)) refuse(", which it does not implement; use as");
  const advice = value.type.size !== to.size && adviceOnSize(dialect, value, to);
  if (advice) refuse(`, as their sizes differ; ${advice}`);
}
