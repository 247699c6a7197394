import { expect, test } from "vitest";
import { importsFirst } from "./import-order.ts";

const order = (imports: Record<string, string>) =>
  importsFirst(
    Object.keys(imports),
    (module) => [...imports[module]].map((name) => ({ name, span: 0, module: name })),
    (circle) => {
      throw new Error(`<${circle.join("")}>`);
    },
  ).join("");

test("a module moves only to come before one that imports it", () => {
  expect(order({ a: "", b: "d", c: "", d: "a" })).toBe("adbc");
});

test.each([
  [{ a: "a" }, "<aa>"],
  [{ a: "b", b: "a" }, "<aba>"],
  [{ a: "b", b: "c", c: "b" }, "<bcb>"],
])("%j has the circle %s", (imports, circle) => expect(() => order(imports)).toThrow(circle));
