/** Edits that drop declarations, with whatever must go at the same time. Names are matched by their spelling alone. */

import type { Declaration, Module, Node } from "../../languages/generated/AnySyntax.ts";
import { partsOfOwner } from "../../languages/pascal/generics.ts";
import { type Edit, nodesIn, replacing, withoutChunks } from "./edits.ts";

type IsUsed = (name: string) => boolean;

export function usesIn(root: Node): IsUsed {
  const mention = (node: Node): string[] => {
    if (node.kind === "Name" || node.kind === "NamedType" || node.kind === "Select") return [node.name];
    if (node.kind === "Specialise" || node.kind === "SpecialisedType" || node.kind === "MemberType") return [node.name];
    // A helper is used without being named.
    if (node.kind === "TypeDefinition" && node.type.kind === "HelperType") return [node.name];
    return node.kind === "Goto" || node.kind === "Labelled" ? [node.label] : [];
  };
  const names = new Set(
    nodesIn(root)
      .flatMap(mention)
      .map((name) => name.toLowerCase()),
  );
  return (name) => names.has(name.toLowerCase());
}

function usedPart(node: Declaration, isUsed: IsUsed): Declaration[] {
  const hasUsedMember = (inner: Node): boolean => inner.kind === "EnumMember" && isUsed(inner.name);
  if (node.kind === "TypeSection") {
    const definitions = node.definitions.filter((each) => isUsed(each.name) || nodesIn(each).some(hasUsedMember));
    if (definitions.length === node.definitions.length) return [node];
    return definitions.length > 0 ? [{ ...node, definitions }] : [];
  }
  // A method stays as long as its type, and an operator is used without being named.
  if (node.kind === "Routine" && node.owners.length > 0) return isUsed(partsOfOwner(node.owners[0]).name) ? [node] : [];
  if (node.kind === "Routine" && node.role === "operator") return [node];
  if (node.kind === "GenericRoutine") return usedPart(node.routine, isUsed).length > 0 ? [node] : [];
  if (!("names" in node)) return isUsed(node.name) ? [node] : [];
  const names = node.names.filter(({ name }) => isUsed(name));
  if (names.length === node.names.length) return [node];
  return names.length > 0 ? [{ ...node, names }] : [];
}

function usedOnly(declarations: readonly Declaration[], isUsed: IsUsed): readonly Declaration[] {
  const remaining = declarations
    .flatMap((each) => usedPart(each, isUsed))
    .map((each) => {
      if (each.kind !== "Routine" || !each.body) return each;
      const inner = usedOnly(each.body.declarations, usesIn(each.body));
      return inner === each.body.declarations ? each : { ...each, body: { ...each.body, declarations: inner } };
    });
  return declarations.every((each, index) => each === remaining[index]) ? declarations : remaining;
}

/** Without all that nothing mentions; the same module if there is none. */
export function tidied(module: Module): Module {
  const implementationDeclarations = usedOnly(module.implementationDeclarations, usesIn(module));
  return implementationDeclarations === module.implementationDeclarations
    ? module
    : tidied({ ...module, implementationDeclarations });
}

/** Drops a field that nothing selects, from its record and from the record's constants. */
function fewerFields(list: Node & { kind: "FieldList" }, module: Module): Edit[] {
  const isUsed = usesIn(module);
  const constants = nodesIn(module).filter((node) => node.kind === "RecordConstant");
  return [...list.fixed, ...(list.variantPart ? [list.variantPart] : [])].flatMap((part) => {
    const names = nodesIn(part).flatMap((node) => (node.kind === "Identifier" ? [node.name] : []));
    if (names.some(isUsed)) return [];
    const shorter = {
      ...list,
      fixed: list.fixed.filter((each) => each !== part),
      variantPart: part === list.variantPart ? null : list.variantPart,
    };
    const values = constants.map((each): [Node, Node] => [
      each,
      { ...each, fields: each.fields.filter(({ name }) => !names.includes(name)) },
    ]);
    return [new Map<Node, Node>([[list, shorter], ...values])];
  });
}

type WithMembers = Node & { kind: "ObjectType" | "RecordType" | "HelperType" };

const hasMembers = (node: Node): node is WithMembers =>
  node.kind === "ObjectType" || node.kind === "RecordType" || node.kind === "HelperType";

/** Drops a field, or a method from every type that has one of its name. */
function fewerMembers(type: WithMembers, module: Module): Edit[] {
  const types = nodesIn(module).filter(hasMembers);
  return type.members.map((member): Edit => {
    const isNamesake = (other: Node): boolean =>
      member.kind === "Inner" &&
      member.declaration.kind === "Routine" &&
      other.kind === "Routine" &&
      other.name === member.declaration.name;
    const stays = (other: Node): boolean =>
      other !== member && !isNamesake(other.kind === "Inner" ? other.declaration : other);
    return new Map<Node, Node>([
      [module, { ...module, implementationDeclarations: module.implementationDeclarations.filter(stays) }],
      ...types.map((each): [Node, Node] => [each, { ...each, members: each.members.filter(stays) }]),
    ]);
  });
}

/** No name tells whether an operator is used, so each is tried. */
function fewerOperators(declarations: readonly Declaration[]): Declaration[][] {
  const operators: Declaration[] = declarations.filter(
    (each) => each.kind === "Routine" && each.role === "operator" && each.owners.length === 0,
  );
  return withoutChunks(operators).map((kept) =>
    declarations.filter((each) => kept.includes(each) || !operators.includes(each)),
  );
}

/** The same goes for a helper, which takes its methods with it. */
function fewerHelpers(declarations: readonly Declaration[]): Declaration[][] {
  const definitions = declarations.flatMap((each) => (each.kind === "TypeSection" ? each.definitions : []));
  return definitions
    .filter(({ type }) => type.kind === "HelperType")
    .map((helper) =>
      declarations.flatMap((each) =>
        each.kind === "TypeSection" || (each.kind === "Routine" && each.owners.length > 0)
          ? usedPart(each, (name) => name !== helper.name)
          : each,
      ),
    );
}

export function fewerDeclarations(node: Node, module: Module): Edit[] {
  // Only when the fault needs some unused declarations are there any left to try one by one.
  const fewerOf = (all: readonly Declaration[]): Declaration[][] =>
    tidied(module) === module ? [] : withoutChunks(all);
  switch (node.kind) {
    case "Module":
      return replacing(node, [
        ...withoutChunks(node.implementationUses).map((implementationUses) => ({ ...node, implementationUses })),
        ...[fewerOf, fewerOperators, fewerHelpers]
          .flatMap((fewer) => fewer(node.implementationDeclarations))
          .map((implementationDeclarations) => ({
            ...node,
            implementationDeclarations,
          })),
      ]);
    case "Block":
      return replacing(
        node,
        fewerOf(node.declarations).map((declarations) => ({ ...node, declarations })),
      );
    case "ObjectType":
      return [
        ...fewerMembers(node, module),
        ...replacing(
          node,
          withoutChunks(node.ancestors).map((ancestors) => ({ ...node, ancestors })),
        ),
      ];
    case "RecordType":
    case "HelperType":
      return fewerMembers(node, module);
    case "FieldList":
      return fewerFields(node, module);
    default:
      return [];
  }
}
