/** Properties that implement interfaces for their class. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { definitionOf, Frame } from "../../../shared/building/frame.ts";
import { exprOf, materialize, temporary, viewAs } from "../../../shared/building/nodes.ts";
import { fail, failAgain, unsupported } from "../../../shared/errors.ts";
import { Bool } from "../../../shared/types/standard.ts";
import { type Class, isObjectReference } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { performSystem } from "../conversions/calls.ts";
import { convert } from "../conversions/convert.ts";
import { typeNamed } from "../names/type-names.ts";
import { classOf, descendsFrom, implementationIn, type Property } from "../symbols/classes.ts";
import { conventionOf, defaultConvention, sameConvention } from "../symbols/conventions.ts";

const invalid = (message: string): never => fail("invalid-property", message);

function delegateOf(of: Class, { property: node }: syntax.Delegation): Property {
  const property = node.kind === "Property" ? of.members.entities.get(node.name.toLowerCase()) : null;
  if (property?.kind !== "property") return failAgain();
  const { name, type, reader, writer, parameters, index } = property;
  if (!isObjectReference(type)) invalid(`${name} must be an interface or an instance in order to implement anything`);
  if (!reader || writer) invalid(`${name} implements an interface, so it needs a \`read\` part and no \`write\` part`);
  if (parameters.length > 0 || index) invalid(`${name} implements an interface, so it cannot have an index`);
  if (reader?.kind === "routine" && !sameConvention(conventionOf(reader.routine), defaultConvention))
    invalid(`${name} implements an interface, so its getter cannot name a calling convention`);
  if (reader?.kind === "storage" && ![reader.root, ...reader.path].every((step) => "field" in step))
    unsupported("`implements` by a class var or an element of an array");
  return property;
}

function delegatedBy(cx: Context, of: Class, { name, type }: Property, written: syntax.Type): Class {
  const wanted = classOf(typeNamed(cx, written));
  if (wanted?.flavour !== "interface") return invalid(`${name} can implement only an interface`);
  const offers =
    type.kind === "interface"
      ? descendsFrom(type.of, wanted)
      : type.kind === "instance" && implementationIn(type.of, wanted);
  if (!offers) invalid(`${name} cannot implement ${wanted.name}, since ${type.name} does not`);
  if (!of.listed.includes(wanted)) invalid(`${of.name} does not list ${wanted.name}; add it to the heading`);
  return wanted;
}

/** The property that implements each interface, for those that have one. Null if a clause is refused. */
export function delegationsIn(cx: Context, of: Class, members: readonly syntax.Member[]): Map<Class, Property> | null {
  const delegates = new Map<Class, Property>();
  const resolved = new Set<Class | null>();
  const both = ({ name }: Class): never =>
    invalid(`${name} has a property that implements it, so it takes no method resolution`);

  function note(node: syntax.Member): void {
    if (node.kind === "Resolution") {
      const named = classOf(typeNamed(cx, node.interfaceType));
      if (named && delegates.has(named)) both(named);
      resolved.add(named);
    }
    if (node.kind !== "Delegation") return;
    const property = delegateOf(of, node);
    for (const written of node.interfaces) {
      const wanted = delegatedBy(cx, of, property, written);
      if (resolved.has(wanted)) both(wanted);
      if (delegates.has(wanted)) invalid(`another property implements ${wanted.name} already`);
      delegates.set(wanted, property);
    }
  }

  if (!members.some(({ kind }) => kind === "Delegation")) return delegates;
  return cx.attempt(() => {
    for (const node of members) cx.at(node.span, () => note(node));
    return delegates;
  });
}

/** The routine by which the runtime converts an instance to a delegated interface, as an assignment would. */
export function defineFinder(cx: Context, of: Class, wanted: Class, symbol: string): void {
  const frame = new Frame(symbol, null);
  cx.inSection({ ...cx.section, owner: symbol, isLocal: true }, frame, () => {
    const [self, counted] = [temporary(cx, "Self", of.type), temporary(cx, "counted", Bool)];
    const result = temporary(cx, "Result", cx.words.Pointer);
    frame.result = result;
    const handle = viewAs(cx, materialize(cx, convert(cx, self, wanted.type)), result.type);
    const body: tree.Stmt[] = [tree.Assign(exprOf(cx, handle), result.place)];
    if (wanted.isCounted) body.push(tree.If(exprOf(cx, counted), performSystem(cx, "InterfaceRetain", [result]), null));
    const parameters = [0, 1].map((local) => tree.ValueParameter(local, false));
    cx.addRoutine(frame, definitionOf(frame, "allowed", parameters, body, origin.span));
  });
}
