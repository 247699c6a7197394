/**
 * count.Clamp(9)    =>  TCountHelper.Clamp(@count, 9)
 * (n + 1).Show      =>  (subject := n + 1; TCountHelper.Show(@subject))
 * Integer.Make(7)   =>  (subject := 0; TCountHelper.Make(@subject, 7); subject)
 *
 * A helper's method may assign to Self, so it is passed an address, and a value first needs a variable of its own.
 */
import { builtin } from "../../../languages/facts/builtin-types.ts";
import {
  type Argument,
  Assign,
  ByValue,
  Call,
  Direct,
  Evaluate,
  HelperFree,
  type Place,
  type Stmt,
} from "../../../languages/generated/HelperFree.ts";
import { addressOf, after, load } from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { pinned } from "../kit/sharing.ts";

const isEmptied = ({ kind }: Argument): boolean => kind === "ByOut" || kind === "OutElements";

export const expandHelpers = rewritingPass({
  name: "expand-helpers",
  summary: "Passes a helper's method the address of its variable, or of a copy of its value.",
  to: HelperFree,
  optional: true,
  rules({ editor }) {
    function variableFor(receiver: Argument, steps: Stmt[]): Place {
      if (receiver.kind === "ByRef") return receiver.place;
      if (receiver.kind !== "ByValue") throw new Error(`a helper's receiver cannot be a ${receiver.kind}`);
      const copy = editor.newLocal("subject", receiver.value.type);
      steps.push(Assign(receiver.value, copy));
      return copy;
    }
    return {
      CallHelper({ receiver, name, args, constructs, type }) {
        const steps: Stmt[] = [];
        const variable = variableFor(receiver, steps);
        // Self is found once, and before the call empties its `out` arguments.
        const self = constructs || args.some(isEmptied) ? pinned(editor, steps, "subject", variable) : variable;
        const call = Call(Direct(name), [ByValue(addressOf(self)), ...args], constructs ? builtin.Void : type);
        return constructs ? after([...steps, Evaluate(call)], load(self)) : after(steps, call);
      },
    };
  },
});
