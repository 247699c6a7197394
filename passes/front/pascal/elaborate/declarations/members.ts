/** The members of a type, in the order in which they are written. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import { parameterNames } from "../../../../../languages/pascal/generics.ts";
import { fail } from "../../../shared/errors.ts";
import type { RecordLayout } from "../../../shared/types/layout.ts";
import type { Class, Field } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { declare } from "../names/lookup.ts";
import { checkNames } from "../names/members.ts";
import { checkDelphiVariable } from "../names/type-names.ts";
import { bind, memberScope, newScope } from "../symbols/names.ts";
import { declareOne, overloadedIn, singlesOf } from "./declarations.ts";
import { declareMessage, declareStorage } from "./published.ts";
import { storedType } from "./types.ts";

/** A generic type's parameters are members too, so that they hide what it inherits and no member takes their names. */
function bindTypeParameters(cx: Context, { outer, members }: Class): void {
  const { template, args = [] } = cx.section.module.specialisation ?? {};
  if (!template || outer !== template.outer || cx.section.isLocal) return;
  for (const [at, name] of parameterNames(template.parameters).entries()) {
    bind(members, name, { kind: "type", type: args[at] });
    members.visibilities.set(name.toLowerCase(), { level: "private", strict: true });
  }
}

/** Does some work where declarations become members of the class. */
export function inClass(cx: Context, of: Class, work: () => void): void {
  bindTypeParameters(cx, of);
  const inherited = memberScope(cx.scope, { of, self: null, how: "named" });
  cx.inSection({ ...cx.section, owner: of.symbol, within: of, scope: newScope(inherited, of.members) }, cx.frame, work);
}

export function addField(cx: Context, of: Class, field: Field, span: number): void {
  const key = field.name.toLowerCase();
  if (of.parent) checkNames(cx, of.parent, [{ name: field.name, span }]);
  declare(cx, field.name, { kind: "field", owner: of, field }, span);
  const { fields } = of.record;
  const hidden = fields.get(key);
  if (hidden) fields.set(`${key}@${hidden.offset}`, hidden);
  fields.set(key, field);
}

function declareFields(cx: Context, of: Class, node: syntax.InstanceFields, layout: RecordLayout): void {
  cx.attempt(() => checkDelphiVariable(cx, node.type));
  const type = cx.attempt(() => storedType(cx, node.type));
  if (type && type.kind !== "instance" && of.members.visibility.level === "published") {
    cx.report(
      "invalid-member",
      "only a field that holds an instance can be published; publish a property instead",
      node.span,
    );
  }
  const isPublished = of.publishes && of.members.visibility.level === "published";
  if (type?.kind === "instance" && isPublished && !type.of.publishes && cx.switches.mode !== "delphi")
    cx.report(
      "invalid-member",
      `${type.name} is not declared under {$M+}, so this field cannot be published`,
      node.span,
    );
  for (const { name, span } of node.names) {
    if (type) addField(cx, of, { name, type, ...cx.at(node.type.span, () => layout.placeField(type)) }, span);
    else bind(of.members, name, { kind: "faulty" });
  }
}

function checkPlace(of: Class, node: syntax.Member, isLocal: boolean): void {
  const kind = node.kind === "Inner" ? node.declaration.kind : node.kind;
  if (kind === "Delegation" && of.flavour !== "class")
    fail("invalid-member", "only a class can implement an interface");
  if (of.flavour === "interface" && kind !== "Routine" && kind !== "Property" && kind !== "Storage") {
    fail("invalid-member", "an interface has only methods and properties, all public; move this to a class");
  }
  if (of.flavour === "helper" && (kind === "InstanceFields" || kind === "Resolution"))
    fail("invalid-member", "a helper adds nothing to a value's memory; use a class var, or move this to the type");
  if (of.flavour !== "record") return;
  if (node.kind === "Inner" && (isLocal || of.name === "record")) {
    const { span } = node.declaration.kind === "TypeSection" ? node.declaration.definitions[0] : node;
    fail(
      "invalid-member",
      "a local or nameless record has only fields; define this one in the unit's type section",
      span,
    );
  }
  if (node.kind === "Visibility" && (node.level === "protected" || node.level === "published")) {
    fail("invalid-member", `a record has no descendants, so nothing in it is ${node.level}; use private or public`);
  }
}

export function declareMembers(cx: Context, of: Class, nodes: readonly syntax.Member[], layout: RecordLayout): void {
  const overloaded = overloadedIn(nodes.flatMap((node) => (node.kind === "Inner" ? node.declaration : [])));
  for (const node of nodes) {
    cx.attempt(() =>
      cx.at(node.span, () => {
        checkPlace(of, node, cx.section.isLocal);
        if (node.kind === "Visibility") of.members.visibility = node;
        if (node.kind === "Delegation")
          for (const single of singlesOf(node.property)) declareOne(cx, single, overloaded);
        if (node.kind === "Storage") declareStorage(cx, of, node);
        if (node.kind === "Message") declareMessage(cx, of, node);
        if (node.kind === "InstanceFields") declareFields(cx, of, node, layout);
        if (node.kind === "Inner" && node.declaration.kind === "Constant" && of.parent)
          checkNames(cx, of.parent, [node.declaration]);
        if (node.kind === "Inner") for (const single of singlesOf(node.declaration)) declareOne(cx, single, overloaded);
      }),
    );
  }
}
