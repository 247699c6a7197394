/** Declaring templates, and keeping the bodies of their routines. Nothing in either is elaborated yet. */

import { forEachChild, type Node as SyntaxNode } from "../../../../../../languages/generated/AnySyntax.ts";
import * as syntax from "../../../../../../languages/generated/Decoded.ts";
import { parameterNames, partsOfOwner, routineIn } from "../../../../../../languages/pascal/generics.ts";
import { fail, failAgain, unsupported } from "../../../../shared/errors.ts";
import type { Class } from "../../../../shared/types/types.ts";
import type { Context } from "../../context.ts";
import { classOf } from "../../symbols/classes.ts";
import { bind, type Names } from "../../symbols/names.ts";
import { arityOf, type Excerpt, type Template, templateName } from "../../symbols/templates.ts";
import { placeOf } from "../../symbols/uses.ts";
import { nameOf, ownerOf } from "../routines.ts";
import { typeOf } from "../types.ts";
import { checkParameters, checkSameParameters, checkVariants, sameHeading } from "./headings.ts";

function excerptOf<Node extends syntax.TypeDefinition | syntax.Routine>(cx: Context, node: Node): Excerpt<Node> {
  if (!cx.inRuntime) return { node, provenance: null };
  const { switches } = cx;
  if (cx.withSwitchesAfter(node, () => cx.switches) !== switches)
    unsupported("a switch that changes within a template of the runtime");
  return { node, provenance: { switches, place: placeOf(cx.setting.sources, node.span) ?? "" } };
}

function templatesIn(names: Names, name: string): readonly Template[] {
  const entity = names.entities.get(templateName(name).toLowerCase());
  if (entity?.kind === "faulty") failAgain();
  return entity?.kind === "templates" ? entity.templates : [];
}

function addTemplate(cx: Context, node: Template["node"], parameters: Template["parameters"]): Template {
  const { section } = cx;
  if (section.module.specialisation) fail("invalid-type", "a generic cannot be declared in another; move it out");
  checkParameters(cx, parameters, node.kind === "Routine" ? node.signature.parameters : []);
  const outer = section.within ?? null;
  const template: Template = {
    ...excerptOf(cx, node),
    symbol: cx.symbolFor(templateName(node.name)),
    unit: section.module.name,
    outer,
    visibility: outer?.members.visibility ?? { level: "public", strict: false },
    parameters,
  };
  const { names } = cx.scope;
  bind(names, templateName(node.name), { kind: "templates", templates: [...templatesIn(names, node.name), template] });
  cx.templates.set(template, { section, bodies: new Map() });
  return template;
}

function addBody(cx: Context, template: Template, path: string, node: syntax.Routine): void {
  const { bodies } = cx.templates.get(template) ?? failAgain();
  bodies.set(path, [...(bodies.get(path) ?? []), { ...excerptOf(cx, node), section: cx.section }]);
}

const mayBeGeneric = /^(Object|Record|Array|DynamicArray|Routine|Bitpacked)Type$/;

export function declareGenericType(cx: Context, node: syntax.TypeDefinition, generic: syntax.GenericType): void {
  const { parameters, type } = generic;
  if (!mayBeGeneric.test(type.kind))
    fail("invalid-type", "only a class, object, interface, record, array or procedural type can be generic", type.span);
  const { names } = cx.scope;
  const count = parameterNames(parameters).length;
  const namesakes = templatesIn(names, node.name);
  const isTaken =
    cx.switches.mode === "delphi" || cx.inRuntime
      ? namesakes.some((other) => arityOf(other) === count)
      : namesakes.length > 0 || names.entities.has(node.name.toLowerCase());
  if (isTaken) fail("duplicate", `${node.name} is already declared here; choose another name`);
  addTemplate(cx, { ...node, type }, parameters);
  survey(cx, type, true);
  checkVariants(cx, type, parameters);
}

/** What is done once for a generic type, however often it is specialised. */
function survey(cx: Context, node: SyntaxNode, isNamed: boolean): void {
  if (node.kind === "GenericType" || node.kind === "GenericRoutine")
    fail("invalid-type", "a generic cannot be declared in another; move it out", node.span);
  if (node.kind === "EnumType" && !isNamed && node.members.every(({ value }) => value === null) && !cx.inRuntime) {
    const members = node.members.map(({ name, span }) => syntax.EnumMember(name, null, span));
    cx.sharedEnums.set(node, typeOf(cx, syntax.EnumType(members, node.span)));
  }
  forEachChild(node, (child) => survey(cx, child, node.kind === "TypeDefinition"));
}

/** Only mode delphi lets a plain type have the name of a generic. So does the runtime, whose System holds ObjPas too. */
export function refuseTemplateName(cx: Context, name: string): void {
  if (cx.switches.mode !== "delphi" && !cx.inRuntime && cx.scope.names.entities.has(templateName(name).toLowerCase()))
    fail("duplicate", `${name} is already declared here; choose another name`);
}

const lacksBody = (cx: Context, template: Template): boolean => cx.templates.get(template)?.bodies.size === 0;

/** A heading, the body of an earlier heading, or both at once. */
export function declareGenericRoutine(cx: Context, generic: syntax.GenericRoutine): void {
  const node = routineIn(generic);
  const { parameters } = generic;
  if (cx.section.isLocal) fail("invalid-type", "a nested routine cannot be generic; move it out");
  if (node.role !== "routine") fail("invalid-member", `a ${node.role} cannot be generic`);
  const dispatched = node.directives.find((word) => /^(virtual|dynamic|override|abstract|external)$/.test(word));
  if (dispatched) fail("invalid-member", `a generic routine cannot be ${dispatched}`);
  if (templateOwning(cx, node)) fail("invalid-type", "a generic cannot be declared in another; move it out");
  const owner = node.owners.length > 0 ? ownerOf(cx, node) : null;
  const count = parameterNames(parameters).length;
  const namesakes = templatesIn(owner?.members ?? cx.scope.names, node.name).filter((it) => arityOf(it) === count);
  const earlier = namesakes.find((template) => sameHeading(cx, template, generic));
  if (earlier && node.body && lacksBody(cx, earlier)) {
    checkSameParameters(earlier, parameterNames(parameters));
    if (cx.switches.mode !== "delphi" && parameters.some(({ kinds, ancestors }) => kinds.length + ancestors.length > 0))
      fail("heading-mismatch", "constraints belong in the first heading alone; remove them here");
    addBody(cx, earlier, "", node);
    return;
  }
  if (owner) fail("heading-mismatch", `${owner.name} has no such generic method ${node.name} in need of a body`);
  if (earlier || namesakes.some((other) => other.node.kind !== "Routine"))
    fail("duplicate", `${node.name} is already declared with these parameters; rename it, or change them`);
  const template = addTemplate(cx, { ...node, body: null }, parameters);
  if (node.body) addBody(cx, template, "", node);
}

/** The generic type that a method's body belongs to, and the nested types between the two. */
export function templateOwning(cx: Context, { owners }: syntax.Routine): { template: Template; rest: string[] } | null {
  if (cx.section.module.specialisation) return null;
  let names: Names = cx.scope.names;
  for (const [at, owner] of owners.entries()) {
    const { name, parameters } = partsOfOwner(owner);
    const isNamed = (template: Template): boolean =>
      template.node.kind === "TypeDefinition" &&
      (cx.switches.mode !== "delphi" || arityOf(template) === parameters.length);
    const template = templatesIn(names, name).find(isNamed);
    if (template && parameters.length > 0) checkSameParameters(template, parameters);
    if (template) return { template, rest: owners.slice(at + 1) };
    if (parameters.length > 0) fail("not-generic", `no generic type ${owner} is declared here`);
    const entity = names.entities.get(name.toLowerCase());
    const of: Class | null = entity?.kind === "type" ? classOf(entity.type) : null;
    if (!of) return null;
    names = of.members;
  }
  return null;
}

/** Keeps the body of a method if its type is generic, and tells whether it is. */
export function keepMethod(cx: Context, node: syntax.Routine): boolean {
  const found = templateOwning(cx, node);
  if (!found) return false;
  const { template, rest } = found;
  addBody(cx, template, [...rest, nameOf(node)].join(".").toLowerCase(), { ...node, owners: rest });
  return true;
}
