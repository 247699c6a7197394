import fc from "fast-check";
import { expect, test } from "vitest";
import { GraphReader, storeGraph } from "./stored-graph.ts";

const stored = (name, roots, addresses = new Map()) =>
  JSON.parse(
    JSON.stringify([
      ...storeGraph(new Map(Object.entries(roots)), {
        name,
        addressOf: (object) => addresses.get(object),
        field: (_, value) => value,
      }),
    ]),
  );

function readerOf(graphs) {
  const asked = [];
  const reader = new GraphReader((graph, key) => {
    asked.push(key);
    return new Map(graphs[graph]).get(key);
  });
  return Object.assign(reader, { asked });
}

test("any plain data comes back as it was", () => {
  const values = [fc.double(), fc.bigInt(), fc.string(), fc.boolean(), fc.constant(null)];
  const data = fc.anything({ values, key: fc.stringMatching(/^[a-z]+$/), withMap: true, withSet: true });
  const comesBack = (value) =>
    void expect(readerOf({ a: stored("a", { root: [value] }) }).read("a", "root")).toEqual([value]);
  fc.assert(fc.property(data, comesBack), { seed: 1 });
});

test("cycles and sharing survive, and only what a root reaches is read", () => {
  const node = { name: "node" };
  node.next = { target: node };
  const reader = readerOf({ a: stored("a", { node, pointer: node.next, other: { unread: true } }) });
  expect(reader.read("a", "node").next).toBe(reader.read("a", "pointer"));
  expect(reader.read("a", "pointer").target).toBe(reader.read("a", "node"));
  expect(reader.asked).not.toContain("other");
  expect(reader.read("a", "missing")).toBeUndefined();
});

test("a graph points to another's object, even one that is only a part of an entry", () => {
  const a = stored("a", { whole: { first: {}, second: { size: 2 } } });
  const writer = readerOf({ a });
  const b = stored("b", { user: { of: writer.read("a", "whole").second } }, writer.addresses());
  const reader = readerOf({ a, b });
  expect(reader.read("b", "user").of).toBe(reader.read("a", "whole").second);
});

test("a function or an instance of a class is refused", () => {
  expect(() => stored("a", { root: { find: () => 0 } })).toThrow("not plain data");
  expect(() => stored("a", { root: { when: new Date(0) } })).toThrow("not plain data");
});
