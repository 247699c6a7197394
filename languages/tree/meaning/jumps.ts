/** A jump unwinds frames as an exception does. The runtime only makes and frees the object that says where it goes. */
import { stuck } from "./code.ts";
import type { Expressions, Statements } from "./context.ts";
import { labelOf } from "./control.ts";
import { attempt, rethrow } from "./exceptions.ts";
import { callFunction, callProcedure } from "./runtime-calls.ts";

export const jumpStatements = {
  Landing({ marker, labels, body }, context) {
    const { code, landings } = context;
    const landing = { marker, sites: labels.map((label) => labelOf(context, label)), value: code.newRegister() };
    callProcedure(context, "System.LandingEntered", marker);
    landings.push(landing);
    attempt(
      context,
      () => context.statement(body),
      (thrown) => {
        const elsewhere = code.label();
        const site = callFunction(context, "System.JumpSite", () => thrown, marker);
        code.jumpUnless((frame) => Number(Number(site(frame)) >= 0), elsewhere);
        const value = callFunction(context, "System.JumpLanded", () => thrown, marker);
        code.step((frame) => {
          frame.registers[landing.value] = value(frame);
          frame.next =
            landing.sites[Number(site(frame))]?.position ??
            frame.machine.monitor.violate("makes-sense", "a jump names a site that its Landing lacks");
        });
        code.mark(elsewhere);
        rethrow(context, thrown);
      },
    );
    landings.pop();
  },
  OuterGoto: ({ marker, site }, context) => callProcedure(context, "System.JumpTo", marker, () => () => site),
} satisfies Statements;

export const jumpExpressions = {
  SetJump({ buffer }, context) {
    const { code, landings } = context;
    const { marker, sites, value } = landings.at(-1) ?? stuck("a SetJump is outside any Landing", code.span);
    const resumed = code.label();
    const site = sites.push(resumed) - 1;
    callProcedure(context, "System.NoteJumpSite", buffer, marker, () => () => site);
    code.step((frame) => {
      frame.registers[value] = 0;
    });
    code.mark(resumed);
    return code.save((frame) => frame.registers[value]);
  },
} satisfies Expressions;
