/** Each run-time invariant fails when a pass is made to break it, and the blame goes to that pass. */
import { expect, test } from "vitest";
import { after, withFaulty } from "../../properties/testing/pascal.ts";
import { openText, verify } from "../../tools/index.ts";
import { objfpc, outcomeOf } from "./testing/runs.ts";

function verdict(pass, source, change) {
  const { blamed, passes } = verify(withFaulty(pass, objfpc(source), change));
  expect(blamed).toBe(pass);
  return passes.find(({ name }) => name === pass);
}

/** Runs the faulty stage itself, so that no static check can answer first. */
function ending(pass, source, change) {
  return outcomeOf(withFaulty(pass, objfpc(source), change).after(pass)).ending;
}

const nothing = { kind: "Block", body: [], span: 0 };
const calls = (node, name) => node.kind === "Compute" && node.computation.callee?.name === `System.${name}`;
const sharing = `procedure Go; var a, b: string; begin a := StringOfChar('x', 3); b := a; a := ''; Write(b); end; begin Go; end.`;
const wide = `var w: UnicodeString; begin SetLength(w, 3); Write(Length(w)); end.`;

test("counts-balance: a release that is left out is a leak", () => {
  expect(
    verdict("insert-refcounts", sharing, (node) => (calls(node, "StringRelease") ? nothing : undefined)),
  ).toMatchObject({
    invariant: "counts-balance",
    detail: expect.stringContaining("leak of a string of 3 bytes"),
  });
});

test("counts-balance: a retain that is left out is a use after free", () => {
  expect(ending("insert-refcounts", sharing, (node) => (calls(node, "Retain") ? nothing : undefined))).toMatchObject({
    invariant: "counts-balance",
    message: "a managed block is used after it was freed",
  });
});

test("counts-balance: a block is freed twice", () => {
  const twice = (node) => (calls(node, "StringRelease") ? { ...nothing, body: [node, node] } : undefined);
  expect(ending("insert-refcounts", "var s: string; begin SetLength(s, 1); end.", twice)).toMatchObject({
    invariant: "counts-balance",
  });
});

test("tag-matches-type: a block is stamped with another type's tag", () => {
  const ansi = (node) => (node.kind === "Encoding" ? { ...node, code: 0 } : undefined);
  expect(ending("stamp-encodings", wide, ansi)).toMatchObject({ invariant: "tag-matches-type" });
});

const threeBytes = (node) =>
  node.kind === "Bytes" ? { ...node, value: { kind: "Int", value: 3, type: 11, span: 0 } } : undefined;

test.each([wide, "var w: UnicodeString; begin w := 'abc'; Write(w); end."])(
  "length-is-bytes: len counts elements in %s",
  (source) => {
    expect(ending("count-lengths-in-bytes", source, threeBytes)).toMatchObject({ invariant: "length-is-bytes" });
  },
);

test("length-is-bytes: the heap checks the blocks that the runtime makes", () => {
  const odd = (node) => {
    if (!calls(node, "StringResize")) return undefined;
    const [owned, length, tag] = node.computation.args;
    const three = { ...length, value: { kind: "Int", value: 3, type: 11, span: 0 } };
    return { ...node, computation: { ...node.computation, args: [owned, three, tag] } };
  };
  expect(ending("lower-managed-operations", wide, odd)).toMatchObject({ invariant: "length-is-bytes" });
});

test("makes-sense: a call names what nothing defines", () => {
  const lost = (node) =>
    node.kind === "Direct" && node.name === "System.WriteEnd" ? { ...node, name: "System.Gone" } : undefined;
  expect(ending("expand-io", "begin WriteLn; end.", lost)).toMatchObject({ invariant: "makes-sense" });
});

test("a leak that the program has by itself blames no pass", () => {
  const source = "var p: ^string; begin New(p); p^ := StringOfChar('x', 3); end.";
  const { ok, passes } = verify(openText(objfpc(source)));
  expect(ok).toBe(true);
  expect(passes.find(({ name }) => name === "insert-refcounts").status).toBe("agrees");
});

test("a threadvar that is left shared gives another result", () => {
  const source = `uses cthreads; var shared: LongInt; threadvar mine: LongInt;
    function Work(p: Pointer): PtrInt; begin mine := 2; Result := 0; end;
    begin shared := 0; mine := 1; WaitForThreadTerminate(BeginThread(@Work), 0); Write(mine); end.`;
  const name = after("elaborate", objfpc(source)).program.definitions.find((found) =>
    found.name?.endsWith("shared"),
  ).name;
  const global = (node) =>
    node.kind === "Deref" && node.pointer.kind === "TlsBase"
      ? { kind: "Global", name, type: node.type, span: 0 }
      : undefined;
  expect(verdict("rewrite-threadvars", source, global).status).toBe("differs");
});
