/** A fault in code that a pass shares with its check would be in both, and so would not show. */
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const root = join(import.meta.dirname, "../..");

/** Every value that the sources of some folders import by name from another folder. */
async function importsOf(...folders: string[]) {
  const files = folders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file)),
  );
  const found = new Map<string, { file: string; value: unknown }>();
  for (const file of files.filter((path) => path.endsWith(".ts") && !/\.test\.ts$|\/testing\//.test(path))) {
    const text = readFileSync(join(root, file), "utf8");
    for (const [, names, path] of text.matchAll(/^import (?:\{([^}]*)\}|\* as \w+) from "(\.[^"]*)"/gm)) {
      const from = join(dirname(file), path);
      if (
        folders.some((folder) => from.startsWith(folder)) ||
        /^languages\/(kit|generated|invariants)|^passes\/driver/.test(from)
      )
        continue;
      const exported = await import(join(root, from));
      for (const name of names?.split(",").map((each) => each.trim().split(" as ")[0]) ?? Object.keys(exported))
        if (name in exported) found.set(`${from} ${name}`, { file, value: exported[name] });
    }
  }
  return found;
}

const checks = await importsOf(
  "properties/invariants",
  "languages/machine",
  ...["data/check", "tree/check", "graph/check", "x86/check", "wasm/check"].map((folder) => `languages/${folder}`),
  ...["tree", "graph", "x86", "wasm"].map((family) => `languages/${family}/meaning`),
);

test("checks and interpreters import nothing from the passes but the passes that guarantees are tied to", () => {
  const isPass = (value) => typeof value === "object" && "from" in value && "to" in value;
  const fromPasses = [...checks].filter(([name]) => name.startsWith("passes/"));
  expect(fromPasses.length).toBeGreaterThan(20);
  expect(
    fromPasses.filter(([, { file, value }]) => !isPass(value) || dirname(file) !== "properties/invariants"),
  ).toEqual([]);
});

/** These say what a form, a type or a number is, or spell one. None rewrites or analyses a program. */
const definitions = {
  "facts/blocks": "shiftOfTag",
  "facts/builtin-types": "builtinTypes",
  "facts/code-pages": "upperHalfOf",
  "facts/numbers": "alignUp littleEndian toInteger",
  "facts/raising": "isPrimitive stopsJumps",
  "facts/real-errors": "isSignalling",
  "facts/runtime": "isMachineCode",
  "facts/representation": "hasOperators isAggregate isHandle isManaged scalarOf",
  "facts/target": "pointerSize",
  "facts/type-information": "classDirectoryOf isDirectorySymbol systemDirectoryOf",
  "facts/variants": "isVariantType",
  "graph/flow": "targetsOf",
  // What a span means. runtime/backtraces.test.ts holds these to the source itself.
  "data/inlined-calls": "inlinedCallsIn",
  "data/places": "baseNameOf placesAt",
  "graph/operands": "forEachOperand resultOf",
  "graph/tables": "identityTable",
  "graph/values": "isInteger isOffset isReal widthOf",
  "graph/vectors": "asScalar bitsOfBytes hasRealLanes isVector isVectorInstruction",
  // What the hardware and JavaScript do for Doubles. arithmetic.test.ts holds these to the x87 itself.
  "reals/arithmetic": "add divide int64Of integerRoot multiply negate order squareRoot subtract wholeOf",
  "reals/extended":
    "bitLength fromDoubleBits fromInteger fromNumber isNan isNegative isOrdinary isZero largest magnitude narrowed nearest partsOf signed toNumber",
  "reals/literals": "fromLiteral numberOf",
  "tree/calls": "argumentsOf isFunctionCall",
  "tree/effects": "may",
  "tree/set-jumps": "misplacedSetJumps",
  "wasm/byte-writer": "ByteWriter",
  "wasm/opcodes": "operationOf",
  "wasm/simd": "simdOperationOf",
  "wasm/types": "parseSignature signatureText typeOf",
  "x86/control": "retarget successorsOf",
  "x86/operands": "faultSpanOf isRegister visitRegisters",
  "x86/packed": "mnemonicOf",
  "x86/registers": "bit extentOf isReal isSpill isSse isXmm membersOf setOf",
};

test("the prover imports nothing from the passes but the driver, and the table of the runtime's inline bodies", async () => {
  const fromPasses = [...(await importsOf("properties/prove")).keys()].filter((name) => name.startsWith("passes/"));
  expect(fromPasses).toEqual(["passes/graph/optimise/summarise-inline-bodies.ts summariseInlineBodies"]);
});

test("the only functions that they share with the passes are part of a language's definition", async () => {
  const passes = await importsOf("passes");
  const shared = [...checks].filter(([name, { value }]) => passes.has(name) && typeof value === "function");
  const allowed = Object.entries(definitions).flatMap(([file, names]) =>
    names.split(" ").map((name) => `languages/${file}.ts ${name}`),
  );
  expect(shared.map(([name]) => name).filter((name) => !allowed.includes(name))).toEqual([]);
});
