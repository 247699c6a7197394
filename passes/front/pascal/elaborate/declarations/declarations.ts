/** Lists of declarations. One that is refused leaves its names faulty, so that their uses raise no more errors. */

import { match, P } from "ts-pattern";
import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import { routineIn } from "../../../../../languages/pascal/generics.ts";
import { fail } from "../../../shared/errors.ts";
import { ShortString } from "../../../shared/types/standard.ts";
import type { Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { namedConstant } from "../expressions/compile-time.ts";
import { declare, findName } from "../names/lookup.ts";
import { refuseOwnNames } from "../names/type-names.ts";
import { classOf } from "../symbols/classes.ts";
import type { Label } from "../symbols/entities.ts";
import { bind } from "../symbols/names.ts";
import type { Routine } from "../symbols/routines.ts";
import { templateName } from "../symbols/templates.ts";
import { declareAbsolute } from "./absolute.ts";
import { declareForward, defineClass, impliedDescendant } from "./classes.ts";
import { declareGenericRoutine, declareGenericType, keepMethod, refuseTemplateName } from "./generics/templates.ts";
import { defineHelper } from "./helpers.ts";
import { declareProperty } from "./properties.ts";
import { declareRoutine, defineMethod, nameOf } from "./routines.ts";
import { distinctType, typeOf } from "./types.ts";
import { declareExternal, declareThreadVariables, declareTypedConstant, declareVariables } from "./variables.ts";

export type SingleDeclaration = Exclude<syntax.Declaration, { kind: "TypeSection" }> | syntax.TypeDefinition;

export function namesIn(node: SingleDeclaration): string[] {
  if ("names" in node) return node.names.map(({ name }) => name);
  if (node.kind === "GenericRoutine") return [templateName(routineIn(node).name)];
  if (node.kind === "TypeDefinition" && node.type.kind === "GenericType") return [templateName(node.name)];
  return [node.kind === "Routine" ? nameOf(node) : node.name];
}

function defineType(cx: Context, node: syntax.TypeDefinition): void {
  const { name } = node;
  if (node.type.kind !== "GenericType") refuseTemplateName(cx, name);
  const written = impliedDescendant(cx, node) ?? node.type;
  if (written.kind === "GenericType") declareGenericType(cx, node, written);
  else if (written.kind === "ObjectType") defineClass(cx, name, written);
  else if (written.kind === "HelperType") defineHelper(cx, name, written);
  else if (written.kind === "ForwardType") declareForward(cx, name, written);
  else definePlainType(cx, node);
}

function definePlainType(cx: Context, { name, distinct, type: written, span }: syntax.TypeDefinition): void {
  const { names } = cx.scope;
  if (names.entities.has(name.toLowerCase()))
    fail("duplicate", `${name} is already declared here; choose another name`);

  const isRecord = (written.kind === "BitpackedType" ? written.type : written).kind === "RecordType";
  if (!isRecord) refuseOwnNames(written, [{ name }]);
  const found = typeOf(cx, written, name);
  const type = distinct && !isRecord ? distinctType(cx, found, name) : found;
  // `string[255]` is another name for ShortString.
  if (distinct || !(isAlias(written) || found === ShortString)) {
    type.symbol ??= cx.typeSymbolFor(name);
    type.unit = cx.section.module.name;
  }
  // A record has declared itself, for the sake of its fields.
  if (!isRecord) declare(cx, name, { kind: "type", type }, span);
}

/** Whether it names a type that exists already. */
const isAlias = (node: syntax.Type): boolean =>
  match(node)
    .with({ kind: P.union("NamedType", "SpecialisedType", "MemberType", "CodePageType") }, () => true)
    .with({ kind: "StringType", capacity: null }, { kind: "FileType", element: null }, () => true)
    .otherwise(() => false);

function declareLabels(cx: Context, { names, span: end }: syntax.Labels): void {
  const { frame } = cx;
  for (const { name, span } of names) {
    declare(
      cx,
      name,
      {
        kind: "label",
        routine: frame.symbol,
        index: frame.labels.push(name) - 1,
        placed: false,
        end,
        wantedAt: null,
        reachedAt: null,
        isRuledOut: false,
        guards: new Set(),
      },
      span,
    );
  }
}

function declareHere(cx: Context, node: SingleDeclaration, overloaded: ReadonlySet<string>): void {
  switch (node.kind) {
    // They name variables that are declared later.
    case "ProgramParameters":
      break;
    case "Labels":
      declareLabels(cx, node);
      break;
    case "Constant":
      declare(cx, node.name, { kind: "constant", value: namedConstant(cx, node.value) }, node.span);
      break;
    case "TypedConstant":
      declareTypedConstant(cx, node);
      break;
    case "TypeDefinition":
      defineType(cx, node);
      break;
    case "Variables":
      declareVariables(cx, node);
      break;
    case "ThreadVariables":
      declareThreadVariables(cx, node);
      break;
    case "AbsoluteVariable":
      declareAbsolute(cx, node);
      break;
    case "ExternalVariable":
      declareExternal(cx, node);
      break;
    case "Routine":
      if (node.owners.length === 0) declareRoutine(cx, node, overloaded.has(nameOf(node).toLowerCase()));
      else if (!keepMethod(cx, node)) defineMethod(cx, node);
      break;
    case "GenericRoutine":
      declareGenericRoutine(cx, node);
      break;
    case "Property":
      declareProperty(cx, node);
      break;
  }
}

const isUnfinished = (type: Type): boolean =>
  type.kind === "record" ? !type.complete : type.kind !== "classref" && classOf(type)?.record.complete === false;

export function declareOne(cx: Context, node: SingleDeclaration, overloaded: ReadonlySet<string>): void {
  if (cx.rehearsal) cx.rehearsal.apart(() => declareOrSpoil(cx, node, overloaded));
  else declareOrSpoil(cx, node, overloaded);
  cx.specialiser.settle();
}

function declareOrSpoil(cx: Context, node: SingleDeclaration, overloaded: ReadonlySet<string>): void {
  try {
    cx.at(node.span, () => declareHere(cx, node, overloaded));
  } catch (error) {
    cx.recover(error);
    if (cx.rehearsal) cx.rehearsal.isLost = true;
    if (node.kind === "Routine" && node.owners.length > 0) return;
    const { names } = cx.scope;
    for (const name of namesIn(node)) {
      const entity = names.entities.get(name.toLowerCase());
      const isHalfMade = entity?.kind === "type" && node.kind === "TypeDefinition" && isUnfinished(entity.type);
      if (entity?.kind === "routines") for (const routine of entity.overloads) cx.section.awaited.delete(routine);
      if (!entity || isHalfMade) bind(names, name, { kind: "faulty" });
    }
  }
}

/** The names that several routines of a list share. A forward heading and its body are one routine. */
export function overloadedIn(nodes: readonly syntax.Declaration[]): Set<string> {
  const [seen, repeated] = [new Set<string>(), new Set<string>()];
  for (const node of nodes) {
    if (node.kind !== "Routine" || node.owners.length > 0 || node.directives.includes("forward")) continue;
    const key = nameOf(node).toLowerCase();
    (seen.has(key) ? repeated : seen).add(key);
  }
  return repeated;
}

export const singlesOf = (node: syntax.Declaration): readonly SingleDeclaration[] =>
  node.kind === "TypeSection" ? node.definitions : [node];

/** In mode delphi, a forward class is defined in its own type section. */
function checkForwardsDefined(cx: Context, { definitions }: syntax.TypeSection): void {
  if (cx.switches.mode !== "delphi") return;
  for (const { name, type, span } of definitions) {
    const entity = type.kind === "ForwardType" ? findName(cx, name) : undefined;
    if (entity?.kind === "type" && classOf(entity.type)?.forwardAt) {
      cx.report(
        "missing-body",
        `${name} is not defined in this type section, as mode delphi needs; define it there`,
        span,
      );
    }
  }
}

export function declareAll(cx: Context, nodes: readonly syntax.Declaration[]): void {
  const overloaded = overloadedIn(nodes);
  for (const node of nodes) {
    if (node.kind === "TypeSection") cx.typeSection = { end: node.span, pointers: new Set() };
    for (const single of singlesOf(node)) declareOne(cx, single, overloaded);
    cx.typeSection = null;
    for (const resolve of cx.unresolved.splice(0)) cx.attempt(resolve);
    if (node.kind === "TypeSection") cx.at(node.definitions[0].span, () => checkForwardsDefined(cx, node));
  }
}

export function reportMissingBodies(cx: Context, routines: Iterable<Routine> = cx.section.awaited): void {
  // After another error, a body that seems to be missing may only have been misread.
  for (const { name: own, method, span } of cx.hasErrors ? [] : routines) {
    const name = method ? `${method.owner.name}.${own}` : own;
    cx.report("missing-body", `${name} is declared but has no body; write one with exactly this heading`, span);
  }
}

/** Reports the headings without a body, the forward classes without a definition, and the labels without a place. */
export function closeSection(cx: Context): void {
  reportMissingBodies(cx);
  for (const [name, entity] of cx.section.scope.names.entities) {
    const forward = entity.kind === "type" && entity.type.kind !== "classref" ? classOf(entity.type) : null;
    if (forward && forward.forwardAt !== null && !cx.hasErrors) {
      cx.report("missing-body", `${forward.name} is declared but never defined; define it`, forward.forwardAt);
    }
    if (entity.kind === "label") checkPlaced(cx, name, entity);
  }
}

function checkPlaced(cx: Context, name: string, { wantedAt, reachedAt, placed, isRuledOut, end }: Label): void {
  if (wantedAt !== null && !placed)
    cx.report("invalid-label", `no statement of this block has the label ${name}; put \`${name}:\` before one`, end);
  if (reachedAt !== null && isRuledOut)
    cx.report("invalid-label", `the label ${name} is in a branch that a constant rules out; move it out`, reachedAt);
}
