/** What a pass can import in the page: each of the package's exports, but of "nanopas" itself only what needs no Node. */
import * as pluginKit from "../../../api/plugin-kit.ts";
import * as graph from "../../../graph.ts";
import * as x86 from "../../../x86.ts";
import type { Kits } from "./translate.ts";

// The query makes copies of the modules, so that the compiler's own bundle need not keep every constructor.
const languages = import.meta.glob<object>("../../../../languages/generated/*.ts", { eager: true, query: "?kit" });

export const kits: Kits = new Map([
  ["nanopas", pluginKit],
  ["nanopas/graph", graph],
  ["nanopas/x86", x86],
  ...Object.entries(languages).map(
    ([path, kit]) => [path.replace(/.*\/(\w+)\.ts$/, "nanopas/languages/$1"), kit] as const,
  ),
]);
