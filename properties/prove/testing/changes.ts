/** Routines on either side of a pass, ready for the sandbox. */
import type { Compilation } from "../../../passes/driver/compilation.ts";
import { sameCode } from "../../invariants/same-code.ts";
import { legsOf } from "../prove-legs.ts";
import { Versions } from "../prove-versions.ts";

export function suspicionOn(first: Compilation, second: Compilation, name: string) {
  const versions = new Versions(first, second);
  const { before, after } = versions;
  return versions.suspicionOf(before.graphNamed(name), before.definitions.get(name), after.definitions.get(name));
}

export function* changedRoutines(start: Compilation) {
  let after = start;
  for (const { from, to } of legsOf(start.plan).filter(({ isCovered }) => isCovered)) {
    const before = after.advanceTo(from);
    after = before.advanceTo(to);
    const versions = new Versions(before, after);
    for (const name of versions.symbols) {
      if (sameCode(versions.before.definitions.get(name), versions.after.definitions.get(name))) continue;
      yield { pass: after.pass.name, name, suspicion: suspicionOn(before, after, name) };
    }
  }
}
