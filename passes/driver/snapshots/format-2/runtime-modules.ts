/** Before `elaborate`, a Pascal program held the interfaces of the runtime's units as modules. Now they are the library's. */
import type { Stored } from "../migrations.ts";

interface Unelaborated extends Stored {
  readonly program: { readonly modules: readonly ({ readonly fromRuntime?: unknown } | null)[] };
}

function isUnelaboratedPascal(stored: Stored & { language?: unknown; program?: unknown }): stored is Unelaborated {
  const { language, program } = stored;
  const hasModules = program instanceof Object && "modules" in program && Array.isArray(program.modules);
  return hasModules && ["Tokens", "Syntax", "Decoded"].includes(`${language}`);
}

export function withoutRuntimeModules(stored: Stored): Stored {
  if (!isUnelaboratedPascal(stored)) return stored;
  const modules = stored.program.modules.filter((module) => module?.fromRuntime !== true);
  const migrated: Unelaborated = { ...stored, program: { ...stored.program, modules } };
  return migrated;
}
