/** The switches of a Pascal program gained {$M}, which nothing could ask about before. */
import { produce } from "immer";
import { isMatching, P } from "ts-pattern";
import type { Stored } from "../migrations.ts";

const withSwitches = { program: { switches: P.array({ kind: "Switches" }) } };

export function withPublishing(stored: Stored): Stored {
  if (!isMatching(withSwitches, stored)) return stored;
  return produce(stored, ({ program }) => {
    for (const switches of program.switches) Object.assign(switches, { publishing: false });
  });
}
