import type { ThreadvarFree } from "../../../languages/generated/ThreadvarFree.ts";
import type { TlsAssigned } from "../../../languages/generated/TlsAssigned.ts";
import type { Invariant } from "../../../languages/kit/invariant.ts";
import { findFault } from "../../../languages/tree/check/never.ts";

export const noThreadvarNamed: Invariant<TlsAssigned, ThreadvarFree> = {
  name: "no-threadvar-named",
  summary: "No threadvar is named anywhere, not even as a global.",
  check(program, { before }) {
    const threadvars = new Set(before.threads.slots.map(({ name }) => name));
    return findFault(
      program,
      (node) =>
        (node.kind === "ThreadIdent" || node.kind === "Global") &&
        threadvars.has(node.name) &&
        `the threadvar ${node.name} is still named`,
    );
  },
};
