/** The switches of a Pascal program gained {$bitpacking}, {$zerobasedstrings} and a code page, which were always off, and {$calling}. */
import { produce } from "immer";
import { isMatching, P } from "ts-pattern";
import type { Stored } from "../migrations.ts";

const withSwitches = { program: { switches: P.array({ kind: "Switches" }) } };

export function withNewSwitches(stored: Stored): Stored {
  if (!isMatching(withSwitches, stored)) return stored;
  return produce(stored, ({ program }) => {
    for (const switches of program.switches)
      Object.assign(switches, { bitPacking: false, codePage: 0, zeroBasedStrings: false, calling: "register" });
  });
}
