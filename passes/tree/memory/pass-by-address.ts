/**
 * procedure P(var s); Q(s)  =>  procedure P(s: Pointer); Q(@s^), which is Q(s)
 *
 * A by-reference argument is a place, so the only thing to do with it is to take its address. Forwarding a parameter
 * then loads its pointer, once, whether the call is direct or not.
 *
 * This comes late, so that every pass before it can tell a variable that is passed from a pointer.
 */
import { match, P } from "ts-pattern";
import { builtin } from "../../../languages/facts/builtin-types.ts";
import {
  ByAddress,
  ByValue,
  Deref,
  type Expr,
  Local,
  type Place,
  ValueParameter,
  Variable,
} from "../../../languages/generated/ByAddress.ts";
import { addressOf, load } from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";

const address = (place: Place): Expr =>
  match(place)
    .with({ kind: "Deref", pointer: P.select() }, (pointer) => pointer)
    .otherwise(addressOf);

export const passByAddress = rewritingPass({
  name: "pass-by-address",
  summary: "Passes each by-reference argument as the address of its place.",
  to: ByAddress,
  rules: () => ({
    ByRef: ({ place }) => ByValue(address(place)),
    Referent: ({ local, type }) => Deref(load(Local(local, builtin.Pointer)), type),
    RefParameter: ({ local }) => ValueParameter(local, false),
    Routine: {
      topDown({ parameters }, descend) {
        const routine = descend();
        const references = parameters.filter(({ kind }) => kind === "RefParameter");
        if (references.length === 0) return routine;
        const locals = [...routine.locals];
        for (const { local } of references)
          locals[local] = Variable(locals[local].name, builtin.Pointer, locals[local].span);
        return { ...routine, locals };
      },
    },
  }),
});
