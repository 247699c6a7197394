/** What is kept beside the classes' tables, and the directories that lead to it. */

import {
  classDirectoryOf,
  sideTableKinds,
  systemDirectoryOf,
} from "../../../../../languages/facts/type-information.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import type { Class } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { lineageOf } from "../symbols/classes.ts";
import { dispatchingMethods } from "../symbols/reflection.ts";
import { descriptionOf } from "./naming.ts";
import { isPublished, ownMembersOf } from "./published-properties.ts";

function publishedMethods(of: Class): tree.SideContents {
  const methods = ownMembersOf(of)
    .flatMap(([, member]) => (member.kind === "routines" ? member.overloads : []))
    .filter(({ method, directives }) => method?.visibility.level === "published" && !directives.has("abstract"));
  return tree.PublishedMethods(methods.map(({ name, symbol }) => tree.MethodByText(name, symbol)));
}

function publishedFields(of: Class): tree.SideContents {
  const fields = ownMembersOf(of).flatMap(([key, it]) => (it.kind === "field" && isPublished(of, key) ? it.field : []));
  return tree.PublishedFields(
    fields.flatMap(({ name, offset, type }) =>
      type.kind === "instance" ? tree.PublishedField(name, offset, type.of.symbol) : [],
    ),
  );
}

const numberedMessages = ({ messages = [] }: Class): tree.SideContents =>
  tree.NumberedMethods(
    messages.flatMap(({ key, routine }) => (typeof key === "number" ? tree.MethodByNumber(key, routine.symbol) : [])),
  );

const stringMessages = ({ messages = [] }: Class): tree.SideContents =>
  tree.StringMessages(
    messages.flatMap(({ key, routine }) => (typeof key === "string" ? tree.MethodByText(key, routine.symbol) : [])),
  );

/** The first override of one of TObject's dispatching methods has opened a slot, and so differs from a new namesake. */
function overrides(of: Class): tree.SideContents {
  const opener = (slot: number): Class | undefined => lineageOf(of).findLast(({ slots }) => slot < slots.length);
  const rows = of.slots.flatMap(({ name, symbol, method }, slot) => {
    const key = method?.owner === of ? dispatchingMethods.indexOf(name.toLowerCase()) : -1;
    return key >= 0 && opener(slot)?.slots[slot].directives.has("override") ? tree.MethodByNumber(key, symbol) : [];
  });
  return tree.NumberedMethods(rows);
}

const contentsByKind = {
  Method: publishedMethods,
  Field: publishedFields,
  Message: numberedMessages,
  StringMessage: stringMessages,
  Override: overrides,
};

const isEmpty = (contents: tree.SideContents): boolean =>
  ("fields" in contents ? contents.fields : "methods" in contents ? contents.methods : contents.entries).length === 0;

export function defineMemberTables(cx: Context): void {
  for (const kind of sideTableKinds) {
    const entries = [...cx.reflection.classes].flatMap(([of, span]) =>
      cx.at(span, () => {
        const [name, contents] = [`${of.symbol}$${kind}s`, contentsByKind[kind](of)];
        if (isEmpty(contents)) return [];
        cx.tables.push(tree.SideTable(name, contents));
        return tree.DirectoryEntry(of.symbol, name);
      }),
    );
    if (entries.length > 0) cx.tables.push(tree.SideTable(systemDirectoryOf(kind), tree.Directory(entries, [])));
  }
}

/** Leads from each class of a module to its description, and on to the classes of the units that were built ahead. */
export function defineClassDirectory(cx: Context, symbol: string, storedUnits: readonly string[]): void {
  const entries = [...cx.reflection.classes.keys()].map((of) =>
    tree.DirectoryEntry(of.symbol, descriptionOf(cx, of.type)),
  );
  cx.tables.push(tree.SideTable(symbol, tree.Directory(entries, storedUnits.map(classDirectoryOf))));
}
