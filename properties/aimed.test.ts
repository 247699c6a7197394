/** The four invariants that the project exists to show, each on programs that are aimed at it. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { builtin } from "../languages/facts/builtin-types.ts";
import { openText, programs, verify } from "../tools/index.ts";
import { expectVerified, withFaulty } from "./testing/pascal.ts";

const seed = Number(process.env.NANOPAS_SEED ?? 1);

const pointer = builtin.Pointer;

type Fault = Parameters<typeof withFaulty>[2];

/** Each comes with a fault against it, to show that the property can fail. */
const aimed: {
  invariant: "threadvars" | "lengthIsBytes" | "encodingDivisor" | "byReference";
  pass: string;
  fault: Fault;
}[] = [
  {
    invariant: "threadvars",
    pass: "rewrite-threadvars",
    fault: (node) => (node.kind === "TlsBase" && node.offset > 4096 ? { ...node, offset: 4096 } : undefined),
  },
  {
    invariant: "lengthIsBytes",
    pass: "count-lengths-in-bytes",
    fault: (node) =>
      node.kind === "Bytes" && node.value.kind === "Binary" ? { ...node, value: node.value.left } : undefined,
  },
  {
    invariant: "encodingDivisor",
    pass: "apply-encoding-divisor",
    fault: (node) =>
      node.kind === "Binary" && node.left.kind === "ByteLength" && /^s[ah]r$/.test(node.operator)
        ? node.left
        : undefined,
  },
  {
    invariant: "byReference",
    pass: "pass-by-address",
    fault: (node) =>
      node.kind === "ByValue" && node.value.place?.kind === "Local" && node.value.type === pointer
        ? { ...node, value: { ...node.value, place: { kind: "Deref", pointer: node.value, type: pointer, span: 0 } } }
        : undefined,
  },
];

describe.each(aimed)("$invariant", ({ invariant, pass, fault }) => {
  test("holds at every stage", () => {
    const holds = (source: string) => expectVerified(openText(source));
    fc.assert(fc.property(programs({ invariant }), holds), { seed, numRuns: 3 });
  });

  test(`is soon seen to fail when ${pass} is faulty`, () => {
    const sources = fc.sample(programs({ invariant }), { seed, numRuns: 30 });
    expect(sources.some((source) => verify(withFaulty(pass, source, fault), { fuel: 2_000_000 }).blamed === pass)).toBe(
      true,
    );
  });
});
