import { join } from "node:path";
import { expect, test } from "vitest";
import { filesIn } from "../../tools/host/files.ts";
import { openSource, show } from "../../tools/index.ts";

// `make docs` rewrites the dumps.
test.each(["tour", "primes"])("%s after every pass", async (name) => {
  let stage = openSource(`${name}.pas`, { target: "x86_64-linux", files: filesIn(import.meta.dirname) });
  // The image's map would change with every edit of the runtime.
  while (stage.done < stage.plan.steps.length - 1) {
    stage = stage.next();
    const file = `${String(stage.done).padStart(2, "0")}-${stage.pass?.name}.txt`;
    await expect(show(stage)).toMatchFileSnapshot(join(import.meta.dirname, name, file));
  }
});
