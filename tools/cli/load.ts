/** Loads the bundled command with V8's code cache. */
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";
import { importModule } from "../host/import-module.ts";

export const files = { bundle: "command.cjs", cache: "command.cache" } as const;

interface Command {
  main(args: readonly string[]): Promise<number>;
}

/** `launcher` is the URL of the file that starts the command. V8 ignores a cache that another version made. */
export function loadCommand(launcher: string): Command & { readonly script: Script } {
  const [bundle, cache] = [files.bundle, files.cache].map((name) => fileURLToPath(new URL(name, launcher)));
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const script = new Script(readFileSync(bundle, "latin1"), { filename: bundle, cachedData });
  const require = createRequire(launcher);
  const lend = (name: string): unknown => (name.endsWith("/import-module.ts") ? { importModule } : require(name));
  return { script, main: script.runInThisContext()(lend, launcher).main };
}
