import { configDefaults, defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const stripTypes = new URL("tools/build/strip-types.js", import.meta.url).href;

const inBrowser = "**/*.browser.test.ts";
const online = "tools/build/installs.test.ts";
/** Only `make test-thorough` runs these. */
const slow = [
  "docs/course/*.test.ts",
  "passes/*/new-{form,type,target}.test.ts",
  "passes/tree/desugar/large-case.test.ts",
  "passes/back/x86/dwarf/index.test.ts",
  "passes/driver/runtime.test.ts",
  "properties/aimed.test.ts",
  "properties/generator/generator.test.ts",
  "properties/generator/requests.test.ts",
  "properties/token-mutation.test.ts",
  "runtime/backtraces.test.ts",
  "tools/cli/cli.test.ts",
  "tools/cli/fuzz.test.ts",
  "tools/cli/grading/grade.test.ts",
  "tools/cli/verdicts.test.ts",
  "tools/explorer/site/export.test.ts",
  "tools/stepper/stepper.test.ts",
];
/** Both it and `make test` run a part of these: see properties/testing/effort.ts. */
const shared = [
  "docs/docs.test.ts",
  "golden/{builds,passes}-*.test.ts",
  "golden/modules.test.ts",
  "properties/mutants/mutants.test.ts",
  "properties/mutants/never-proved.test.ts",
  "properties/passes.test.ts",
  "properties/prove/**/*.test.ts",
  "passes/driver/cache/cache.test.ts",
  "passes/driver/snapshots/snapshot.test.ts",
  "passes/driver/text/round-trip.test.ts",
  "properties/shrink/stages/reduce-stage.test.ts",
  "properties/stored/stored.test.ts",
  "tools/cli/prove.test.ts",
];

const filesByMode: Record<string, object | undefined> = {
  chromium: { include: [inBrowser] },
  installs: { include: [online] },
  thorough: { include: [...slow, ...shared] },
};

const longest = /(golden\/(builds|passes)-.*|course|mutants)\.test\.ts$/;

/** A long file that starts late leaves the other cores idle at the end. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (longest.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig(({ mode }) => ({
  test: {
    ...(filesByMode[mode] ?? { exclude: [...configDefaults.exclude, inBrowser, online, ...slow] }),
    // Files in one worker share the runtime, which is compiled once for each stage. The slow ones would fill its heap.
    isolate: mode === "thorough",
    // Node loads the modules itself, since the compiler runs faster so.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    // The deepest nesting allowed fits Node's usual stack only once V8 has optimised the parser.
    execArgv: ["--stack-size=2000", "--max-semi-space-size=64", "--enable-source-maps", "--import", stripTypes],
    env: {
      // A test of the cache names a folder of its own.
      NANOPAS_CACHE: "off",
      // Node parses this file each time it starts, and only one mode uses the network.
      ...(mode === "installs" ? {} : { NODE_EXTRA_CA_CERTS: "" }),
    },
    maxWorkers: "100%",
    sequence: { sequencer: LongestFirst },
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
}));
