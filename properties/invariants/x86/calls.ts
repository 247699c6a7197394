/** Until the calling convention is imposed, a routine's `Receive` and `Return`s say what it takes and gives. */

import type * as x86 from "../../../languages/generated/Selected.ts";
import type { Selected } from "../../../languages/generated/Selected.ts";
import { isReal } from "../../../languages/x86/registers.ts";
import type { LanguageInvariant } from "../invariant.ts";
import { inDefinition, reject, violationOf } from "../rejection.ts";

const bankOf = (type: x86.MachineType): string => (isReal(type) ? "real" : "integer");

function parametersOf({ blocks }: x86.Routine): string[] {
  const first = blocks[0].body.at(0);
  if (first?.kind !== "Receive") return [];
  return first.parameters.map((register) => bankOf(register.kind === "Virtual" ? register.type : "i64"));
}

export const callsAgree: LanguageInvariant<Selected> = {
  name: "calls-agree",
  summary: "A direct call passes as many integers and reals as its callee receives, in the same order.",
  check: (program, context) =>
    violationOf(() => {
      const own = new Map(program.definitions.map((definition) => [definition.name, definition]));
      function checkCall(call: x86.Invoke, name: string): void {
        const callee = own.get(name) ?? context.runtime().find(name);
        if (callee?.kind !== "Routine") return;
        const [given, taken] = [call.types.map(bankOf).join(", "), parametersOf(callee).join(", ")];
        if (given !== taken) reject(call, `Invoke gives ${name} (${given}), but it takes (${taken})`);
      }
      for (const routine of program.definitions) {
        if (routine.kind !== "Routine") continue;
        inDefinition(routine, () => {
          for (const node of routine.blocks.flatMap(({ body }) => body))
            if (node.kind === "Invoke" && node.target.kind === "SymbolAddress") checkCall(node, node.target.name);
        });
      }
    }),
};
