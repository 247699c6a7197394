/**
 * Proves that a routine does what it would without its bypasses: each way through one comes to what some whole number
 * of the old loop's rounds come to. The routine without them is then held against the one before the pass, as any other
 * is.
 */
import type { Claim } from "../claim.ts";
import type { Oracle } from "../lockstep/oracle.ts";
import { Variables } from "../symbolic/variables.ts";
import { Version } from "../symbolic/version.ts";
import type { Terms } from "../terms/term.ts";
import { inAnyRound } from "./any-round.ts";
import { type Bypass, registersThatMatter, withoutBypasses } from "./bypasses.ts";
import { paceOfCopy } from "./copied-loop.ts";
import { entrancesOf } from "./entrance.ts";
import { proveByInduction } from "./induction.ts";
import { VectorLoop } from "./vector-loop.ts";
import { Walker } from "./walker.ts";

/** Throws `Unproved` unless it is so. */
export function proveBypasses(
  { after, context }: Claim,
  bypasses: readonly Bypass[],
  table: Terms,
  oracle: Oracle,
): void {
  const variables = new Variables(table, context);
  const version = new Version(
    "after",
    after,
    { table, variables, sharedSlots: after.slots.length },
    { computed: (value) => value, accessed() {} },
  );
  const walker = new Walker(version, registersThatMatter(withoutBypasses(after, bypasses)));
  for (const bypass of bypasses) {
    const setting = { bypass, walker, oracle, hasThreads: context.hasThreads };
    for (const entrance of entrancesOf(setting, inAnyRound(version, bypass.header, table)))
      proveByInduction(
        setting,
        entrance,
        bypass.handsBack ? new VectorLoop(setting, entrance) : paceOfCopy(setting, entrance),
      );
  }
}
