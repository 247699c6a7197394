import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { complaintsAfter } from "../../properties/testing/edited-sources.ts";

const handle = '{ retain: "A", release: "B", entryKind: 4, contents: () => null, runsDestructor: false }';

let complaints: Record<string, string>;

beforeAll(() => {
  complaints = complaintsAfter(
    {
      file: "languages/tree/grammar/types.ts",
      from: "Type: {",
      to: '$& UndecidedType: form("", layout), CountedType: form("", layout),',
    },
    {
      file: "languages/facts/type-kinds.ts",
      from: "const kinds = {",
      to: `$& CountedType: { ...plain, scalar: asUnsigned, handle: ${handle} },`,
    },
  );
});

test("tsc rejects a kind of type whose lifetime is not decided", () => {
  expect(complaints["languages/facts/type-kinds.ts"]).toMatch(/Property 'UndecidedType' is missing/);
});

test("tsc rejects a kind of handle that the interpreter does not count", () => {
  expect(complaints["languages/tree/meaning/counting.ts"]).toMatch(/Property 'CountedType' is missing/);
});

test("the checklist's tables name the files that tsc lists, and no others", () => {
  const page = readFileSync(new URL("../../docs/extending/type.md", import.meta.url), "utf8");
  const named = [...page.matchAll(/^\| `(\S+\.ts)` \|/gm)].map(([, file]) => file);
  expect(named.toSorted()).toEqual(Object.keys(complaints).toSorted());
});
