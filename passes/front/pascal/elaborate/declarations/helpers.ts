/** The definitions of class, record and type helpers. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { fail } from "../../../shared/errors.ts";
import { RecordLayout } from "../../../shared/types/layout.ts";
import { type Class, isObjectReference, type Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { lastHelperIn } from "../names/helpers.ts";
import { declare } from "../names/lookup.ts";
import { refuseHelper, typeNamed } from "../names/type-names.ts";
import { descendsFrom } from "../symbols/classes.ts";
import { helperKeyOf, helperNamedBy } from "../symbols/helpers.ts";
import { areMembers, type Names, outwards } from "../symbols/names.ts";
import { classNamed } from "./classes.ts";
import { declareMembers, inClass } from "./members.ts";

const unhelpable: ReadonlySet<Type["kind"]> = new Set(["routine", "file", "classref", "void"]);

/** Mode delphi also says `record helper` for a simple type. */
function extendedType(cx: Context, { word, extended }: syntax.HelperType): Type {
  const type = typeNamed(cx, extended);
  const refuse = (reason: string): never => fail("invalid-type", reason);
  refuseHelper(type);
  if (extended.kind === "SpecialisedType")
    fail("invalid-type", "give this specialisation a name in a type section, and extend that", extended.span);
  if (unhelpable.has(type.kind) || (type.kind === "record" && type.of?.flavour === "object"))
    refuse(`${type.name} cannot have a helper`);
  if (type.kind === "record" && !type.complete) refuse(`${type.name} is not yet complete; define its helper after it`);
  const isRecordLike = type.kind === "record" || (cx.switches.mode === "delphi" && !isObjectReference(type));
  if (word === "class" ? type.kind !== "instance" : word === "record" && !isRecordLike)
    refuse(`${type.name} is not a ${word}; write "${type.kind === "instance" ? "class" : "type"} helper"`);
  return type;
}

function parentOf(cx: Context, word: syntax.HelperWord, node: syntax.Type, extended: Type): Class {
  const refuse = (reason: string, span = origin.span): never => fail("invalid-ancestor", reason, span);
  if (word === "record" && cx.switches.mode === "delphi")
    refuse("in mode delphi, a record helper has no parent", node.span);
  const type = typeNamed(cx, node);
  const parent = helperNamedBy(type);
  if (!parent?.extension) return refuse(`${type.name} is not a helper, so no helper can descend from it`, node.span);
  const inherited = parent.extension.extended;
  const fits =
    isObjectReference(extended) && isObjectReference(inherited)
      ? descendsFrom(extended.of, inherited.of)
      : helperKeyOf(extended) === helperKeyOf(inherited);
  return fits ? parent : refuse(`${parent.name} extends ${inherited.name}, and so must a helper that descends from it`);
}

/** Even a helper that is nested in a class is in force throughout its unit. */
const unitNames = ({ scope }: Context): Names =>
  ([...outwards(scope)].find(({ names, opened }) => !opened && !areMembers(names)) ?? scope).names;

export function defineHelper(cx: Context, name: string, node: syntax.HelperType): void {
  const { word, parent, members, span } = node;
  if (cx.section.isLocal) fail("invalid-type", `a routine cannot declare the helper ${name}; move it out`, span);
  const extended = cx.at(span, () => extendedType(cx, node));
  const [names, key] = [unitNames(cx), helperKeyOf(extended)];
  const of = classNamed(cx, "helper", name);
  of.parent = parent && cx.at(span, () => parentOf(cx, word, parent, extended));
  of.extension = { word, extended, visibility: of.outer?.members.visibility ?? null, hides: lastHelperIn(names, key) };
  Object.assign(of.record, { size: cx.words.size, complete: true });
  const entity = { kind: "type", type: of.type } as const;
  declare(cx, name, entity, origin.span);
  names.entities.set(key, entity);
  cx.helperKeys.add(key);
  inClass(cx, of, () => declareMembers(cx, of, members, new RecordLayout(1)));
}
