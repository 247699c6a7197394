/** Faults in the passes for Fail, delegated interfaces and managed records. */

import { Assign, Block, Exit, Load, Manage } from "../../languages/generated/AnyTree.ts";
import { expandDelegations } from "../../passes/tree/objects/expand-delegations.ts";
import { expandFail } from "../../passes/tree/objects/expand-fail.ts";
import { expandManagement } from "../../passes/tree/objects/expand-management.ts";
import { passResultVariables } from "../../passes/tree/objects/pass-result-variables.ts";
import type { Mutant } from "./mutant.ts";
import { mutant } from "./trees.ts";

export const lifetimeMutants: readonly Mutant[] = [
  mutant({
    name: "fail-only-exits",
    of: expandFail,
    summary: "Fail ends the constructor, but its instance is handed out all the same.",
    input: { Fail: () => Exit() },
  }),
  mutant({
    name: "delegate-not-listed",
    of: expandDelegations,
    summary: "The table forgets the GUID of a delegated interface, so an assignment finds it but `as` does not.",
    input: { DelegatedInterface: (entry) => ({ ...entry, guid: "\0".repeat(16) }) },
  }),
  mutant({
    name: "result-variable-emptied",
    of: passResultVariables,
    summary: "The variable for a result is finalized before the call, and the function finds it so.",
    input: { Receive: (call) => Block([Manage("finalize", call.target), call]) },
  }),
  mutant({
    name: "copy-operator-skipped",
    of: expandManagement,
    summary: "A managed record is assigned like a plain one, without its Copy operator.",
    input: { ManagedCopy: ({ source, target }) => Assign(Load(source, source.type), target) },
  }),
];
