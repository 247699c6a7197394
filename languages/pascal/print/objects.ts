import type { Delegation, HelperType, Member, ObjectType, Property, Storage } from "../../generated/AnySyntax.ts";
import { indented, type Listing, line, phrase, separated } from "../../kit/listing.ts";
import { printDeclarations } from "./declarations.ts";
import { showExpr, showOptional } from "./expressions.ts";
import { spellName } from "./spelling.ts";
import { between, printType, showNames, showParameterList, showType } from "./types.ts";

export function printObjectType({ flavour, packed, modifiers, ancestors, guid, members, span }: ObjectType): Listing {
  const heading = phrase(
    span,
    [...(packed ? ["packed"] : []), flavour, ...modifiers].join(" "),
    ...(ancestors.length > 0 ? ["(", ...separated(ancestors.map(showType), ", "), ")"] : []),
    ...(guid ? [" [", showExpr(guid), "]"] : []),
  );
  return [line(heading), ...printMembers(members), line("end")];
}

export function printHelperType({ word, parent, extended, members, span }: HelperType): Listing {
  const heading = phrase(
    span,
    `${word} helper`,
    ...(parent ? ["(", showType(parent), ")"] : []),
    " for ",
    showType(extended),
  );
  return [line(heading), ...printMembers(members), line("end")];
}

export const printMembers = (members: readonly Member[]): Listing =>
  members.flatMap((member, at) => printMember(member, members[at - 1], members[at + 1]));

function printMember(member: Member, previous?: Member, next?: Member): Listing {
  const followsSection = previous !== undefined && /^(Inner|Storage|Message)$/.test(previous.kind);
  const { span } = member;
  switch (member.kind) {
    case "Visibility":
      return [line(phrase(span, member.strict ? "strict " : "", member.level))];
    case "InstanceFields": {
      const names = [followsSection ? "var " : "", ...showNames(member.names), ": "];
      return indented(between(span, names, printType(member.type), ";"));
    }
    case "Inner": {
      const { declaration } = member;
      if (declaration.kind === "Property" && next?.kind === "Storage")
        return indented(printProperty(declaration, [], next));
      const prefix = declaration.kind.endsWith("Variables") ? "class " : "";
      return indented(between(span, [prefix], printDeclarations([declaration])));
    }
    case "Delegation": {
      const { property, interfaces } = member;
      return indented(
        property.kind === "Property" ? printProperty(property, interfaces) : printDeclarations([property]),
      );
    }
    case "Storage":
      return [];
    case "Message":
      return indented(indented([line(phrase(span, "message ", showExpr(member.key), ";"))]));
    case "Resolution": {
      const { isFunction, interfaceType, method, implementer } = member;
      const clause = `.${spellName(method)} = ${spellName(implementer)};`;
      return indented([line(phrase(span, isFunction ? "function " : "procedure ", showType(interfaceType), clause))]);
    }
  }
}

export function printProperty(node: Property, interfaces: Delegation["interfaces"] = [], storage?: Storage): Listing {
  const text = phrase(
    node.span,
    `${node.isClass ? "class " : ""}property ${spellName(node.name)}`,
    ...showParameterList("[", node.parameters, "]"),
    ...(node.type ? [": ", showType(node.type)] : []),
    ...showOptional(" index ", node.index),
    ...showOptional(" read ", node.reader),
    ...showOptional(" write ", node.writer),
    ...showOptional(" stored ", storage?.stored ?? null),
    ...showOptional(" default ", storage?.defaultValue ?? null),
    storage?.isNoDefault ? " nodefault" : "",
    ...interfaces.flatMap((type, at) => [at === 0 ? " implements " : ", ", showType(type)]),
    ";",
    ...node.directives.map((directive) => ` ${directive};`),
  );
  return [line(text)];
}
