/** Writes languages/generated from the definitions. Arguments, if any, name the families to write. */
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Grammar } from "../../languages/generator/define.ts";
import { emitFamily } from "../../languages/generator/emit-family.ts";

const definitions = new URL("../../languages/definitions/", import.meta.url);
const generated = new URL("../../languages/generated/", import.meta.url);

const named = process.argv.slice(2);
const all = readdirSync(definitions).filter((name) => existsSync(new URL(`${name}/index.ts`, definitions)));

mkdirSync(generated, { recursive: true });
for (const folder of named.length > 0 ? named : all) {
  const { family }: { family: readonly Grammar[] } = await import(new URL(`${folder}/index.ts`, definitions).href);
  for (const [name, text] of emitFamily(family)) {
    const file = new URL(name, generated);
    if (!existsSync(file) || readFileSync(file, "utf8") !== text) writeFileSync(file, text);
  }
}
