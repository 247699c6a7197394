/** Writes languages/generated from the grammars. */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { families } from "../../languages/grammars.ts";
import { emitFamily } from "../../languages/kit/emit-family.ts";

const generated = new URL("../../languages/generated/", import.meta.url);
const modules = new Map(families.flatMap((family) => [...emitFamily(family)]));

mkdirSync(generated, { recursive: true });
for (const name of readdirSync(generated)) if (!modules.has(name)) rmSync(new URL(name, generated));
for (const [name, text] of modules) {
  const file = new URL(name, generated);
  if (!existsSync(file) || readFileSync(file, "utf8") !== text) writeFileSync(file, text);
}
