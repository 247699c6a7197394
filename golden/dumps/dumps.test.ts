/** Each program has a folder with a dump for each pass that it takes, and `order.txt`. `make docs` rewrites them. */
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { passIds } from "../../passes/driver/compilation.ts";
import { filesIn } from "../../tools/host/files.ts";
import { openSource, show } from "../../tools/index.ts";

test.each(["tour", "primes"])("%s after every pass", async (name) => {
  const folder = join(import.meta.dirname, name);
  const start = openSource(`${name}.pas`, { target: "x86_64-linux", files: filesIn(import.meta.dirname) });
  const ids = passIds(start.plan.steps.map(({ pass }) => pass.name));
  const order: string[] = [];
  // The last pass is left out: the image's map would change with every edit of the runtime.
  for (let stage = start.nextTaken(); !stage.isFinished; stage = stage.nextTaken()) {
    const id = ids[stage.done - 1];
    order.push(id);
    await expect(show(stage)).toMatchFileSnapshot(join(folder, `${id}.txt`));
  }
  await expect(`${order.join("\n")}\n`).toMatchFileSnapshot(join(folder, "order.txt"));

  const stale = readdirSync(folder).filter((file) => ![...order, "order"].some((id) => file === `${id}.txt`));
  if (process.env.NANOPAS_UPDATE) for (const file of stale) rmSync(join(folder, file));
  else expect(stale, "dumps of passes that the program does not take").toEqual([]);
});
