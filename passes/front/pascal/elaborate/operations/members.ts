/** What a member means, once it is selected from a receiver. */

import type { Value } from "../../../shared/constants/values.ts";
import { failAgain } from "../../../shared/errors.ts";
import type { Context } from "../context.ts";
import { searchOrder } from "../names/helpers.ts";
import { findMember, memberNamed } from "../names/members.ts";
import type { Access, Receiver } from "../symbols/classes.ts";
import type { Entity, Routines, TypeName } from "../symbols/entities.ts";
import { fieldIn, variableOf } from "./variables.ts";

export type MemberMeaning = Value | TypeName | Routines | Access;

export function meaningOfMember(cx: Context, entity: Entity, receiver: Receiver | null): MemberMeaning {
  switch (entity.kind) {
    case "field":
      return fieldIn(cx, receiver, entity);
    case "property":
      return { kind: "access", property: entity, receiver, indices: entity.parameters.length > 0 ? null : [] };
    case "routines":
      return receiver ? { ...entity, receiver } : entity;
    case "declared":
      return variableOf(cx, entity);
    case "constant":
      return entity.value;
    case "type":
      return entity;
    case "faulty":
    case "lacked":
    case "member":
    case "unit":
    case "label":
    case "templates":
    case "intrinsic":
      return failAgain();
  }
}

export const memberOf = (cx: Context, receiver: Receiver, name: string): Entity | undefined =>
  findMember(cx, receiver.of, name, searchOrder(cx, receiver));

export const selectMember = (cx: Context, receiver: Receiver, name: string): MemberMeaning =>
  meaningOfMember(cx, memberNamed(cx, receiver.of, name, searchOrder(cx, receiver)), receiver);
