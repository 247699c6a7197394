import fc from "fast-check";
import { expect, test } from "vitest";
import { bodyRewritten, listingAfter } from "../testing/rewrites.ts";
import { LiteralPool } from "./literal-pool.ts";
import { exactSymbol, hashOf } from "./literal-symbols.ts";

const take = "procedure Take(const s: AnsiString); begin end; procedure Wide(const s: UnicodeString); begin end;";

test("a short plain text is its own name, and any other has a hash", () => {
  const source = `${take} procedure P; begin Take('Hi there'); Take('Hi, there'); Wide('Hi there') end;`;
  expect(bodyRewritten("pool-literals", source)).toMatchInlineSnapshot(`
    "
      Take('Hi there'{tag 0, 8 bytes});
      Take('Hi, there'{tag 0, 9 bytes});
      Wide('Hi there'{tag 2, 16 bytes});
    =>
      Take(Advance(@string$Hi_there, 24 * 1));
      Take(Advance(@string$Hi_there$de5932e9637afd94, 24 * 1));
      Wide(Advance(@string$Hi_there$b07c7c13c80fe2d6, 24 * 1));
    "
  `);
});

test("equal literals are defined once", () => {
  const source = `${take} procedure P; begin Take('twice') end; procedure Q; begin Take('twice') end;`;
  expect(listingAfter("pool-literals", source).match(/^data [^:]*/gm)).toEqual(["data string$twice"]);
});

test("a routine's code does not depend on the literals and types before it", () => {
  const own = "type R = record s: AnsiString; n: Byte end; procedure P; var v: R; begin v.s := 'one, two' end;";
  const other = "type S = record a, b: array of Byte end; procedure Q; var x: S; begin Take('other!') end;";
  const alone = bodyRewritten("pool-literals", `${take} ${own}`);
  expect(alone).toMatch(/string\$one_two\$.*bytes\$/s);
  expect(bodyRewritten("pool-literals", `${take} ${other} ${own}`)).toBe(alone);
});

test("literals whose hashes collide keep their own bytes", () => {
  const defined = [];
  const pool = new LiteralPool(new Map(), ({ name, bytes }) => defined.push([name, bytes]));
  const symbols = ["a!", "b!", "b!", "a!"].map((bytes) => pool.add("same", { bytes, size: 2 }));
  expect(symbols).toEqual(["same", "exact$2$b_21", "exact$2$b_21", "same"]);
  expect(defined).toEqual([
    ["same", "a!"],
    ["exact$2$b_21", "b!"],
  ]);
  expect(exactSymbol({ bytes: "b_21", size: 4 })).not.toBe(exactSymbol({ bytes: "b!", size: 4 }));
});

test("the hash is FNV-1a", () => {
  const step = (hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      expect(BigInt(`0x${hashOf(String.fromCharCode(...bytes))}`)).toBe([...bytes].reduce(step, 0xcbf29ce484222325n));
    }),
    { seed: 1 },
  );
});
