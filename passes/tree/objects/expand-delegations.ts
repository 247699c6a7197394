/**
 * interface IShape by TFrame.IShape  =>  interface IShape {+0} slot 0: TFrame.IShape
 *
 * Offset 0 of an instance holds its class, so no interface is there. The runtime takes that for a sign to call the table's
 * method, and not to hand out a word of the instance. This comes before `lower-classes`, which lays the tables out.
 */
import { DelegationFree, InterfaceTable } from "../../../languages/generated/DelegationFree.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";

export const expandDelegations = rewritingPass({
  name: "expand-delegations",
  summary: "Lists each interface that a property implements as a table that holds its finder.",
  to: DelegationFree,
  optional: true,
  rules: () => ({
    DelegatedInterface: ({ name, guid, finder }) => InterfaceTable(name, guid, 0, [finder]),
  }),
});
