import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

test("each threadvar has an aligned offset", () => {
  const source = "threadvar flag: Byte; depth: Int64; procedure P; begin depth := flag end;";
  expect(bodyRewritten("assign-tls-offsets", source)).toMatchInlineSnapshot(`
    "
      depth := Int64(flag);
    =>
      depth{thread +4104} := Int64(flag{thread +4096});
    "
  `);
});

test("the address of one shows the same offset", () => {
  const source = "threadvar depth: Int64; procedure P(var q: Pointer); begin q := @depth end;";
  expect(bodyRewritten("assign-tls-offsets", source)).toMatchInlineSnapshot(`
    "
      q := @depth;
    =>
      q := @depth{thread +4096};
    "
  `);
});
