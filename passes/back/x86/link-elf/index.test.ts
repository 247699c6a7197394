import { expect, test } from "vitest";
import { after, withFaulty } from "../../../../properties/testing/pascal.ts";

const linked = (source) => after("link-elf", source).program;

test("hello world links only what it reaches, and stays under 32 KB with its symbols", () => {
  const { image, definitions } = linked("begin WriteLn('hello') end.");
  expect(image.length).toBeLessThan(32 * 1024);
  expect(image).toContain("\0System.Start\0");
  expect(definitions.map(({ name }) => name)).not.toContain("machine.clone");
});

test("data that is all zeros takes no room in the file", () => {
  const { image, definitions } = linked(
    "var A: array[1..50000000] of Byte; begin A[ParamCount + 1] := 1; WriteLn(A[1]) end.",
  );
  expect(definitions.find(({ size }) => size === 50_000_000).section).toBe("bss");
  expect(image.length).toBeLessThan(64 * 1024);
});

const withData = (change) =>
  withFaulty("encode", "var A: array[1..777] of Byte; begin WriteLn(A[ParamCount + 1]) end.", (node) =>
    node.size === 777 ? { ...node, ...change } : node,
  );

test("an image that 32-bit addresses might not span is refused", () => {
  expect(() => withData({ size: 2 ** 31 }).image()).toThrow("error[too-large]");
});

test("a symbol that nothing defines is refused", () => {
  expect(() => withData({ name: "Renamed" }).image()).toThrow("error[undefined-symbol]");
});
