/** Helpers add members to a type that exists already. A unit's table of names holds its last helper for each type. */

import { type Class, isObjectReference, type Type } from "../../../shared/types/types.ts";
import { classOf, type Method, newClass } from "./classes.ts";
import { bind } from "./names.ts";

const keyPrefix = "helper for ";

/** An alias shares its type's helper, and a copy made with `type` does not. No name has a space in it. */
export const helperKeyOf = ({ symbol, name }: Type): string => keyPrefix + (symbol ?? `the plain ${name}`);

export const isHelperKey = (key: string): boolean => key.startsWith(keyPrefix);

/** The helper that a type's name stands for, if it is one. */
export const helperNamedBy = (type: Type): Class | null =>
  type.kind === "record" && type.of?.extension ? type.of : null;

const standIns = new WeakMap<Type, Class>();

/** The class that a helper adds to. A type that has none gets a stand-in, whose members are its fields, if any. */
export function hostOf(type: Type): Class {
  const known = classOf(type) ?? standIns.get(type);
  if (known) return known;
  const { name, symbol = name, size } = type;
  const host: Class = { ...newClass({ flavour: "record", name, symbol, unit: "", outer: null }, size), type };
  if (type.kind === "record")
    for (const field of type.fields.values()) bind(host.members, field.name, { kind: "field", owner: host, field });
  standIns.set(type, host);
  return host;
}

/** The class whose instance or reference Self is, in the methods of this one. */
export const subjectOf = (of: Class): Class => (of.extension ? hostOf(of.extension.extended) : of);

/** Whether it is a helper's method that gets the address of its subject, and so can change it. */
export const helpsByAddress = ({ owner: { extension }, receives }: Method): boolean =>
  extension !== undefined && receives === "instance" && !isObjectReference(extension.extended);
