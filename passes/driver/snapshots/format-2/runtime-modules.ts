/** Before `elaborate`, a Pascal program held the interfaces of the runtime's units as modules. Now they are the library's. */
import { produce } from "immer";
import { isMatching, P } from "ts-pattern";
import type { Stored } from "../migrations.ts";

const unelaboratedPascal = { language: P.union("Tokens", "Syntax", "Decoded"), program: { modules: P.array() } };

export function withoutRuntimeModules(stored: Stored): Stored {
  if (!isMatching(unelaboratedPascal, stored)) return stored;
  return produce(stored, ({ program }) => {
    program.modules = stored.program.modules.filter((module) => !isMatching({ fromRuntime: true }, module));
  });
}
