import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

test("a threadvar is memory in the thread's block", () => {
  const source = "threadvar depth: Int64; procedure P; begin depth := depth + 1 end;";
  expect(bodyRewritten("rewrite-threadvars", source)).toMatchInlineSnapshot(`
    "
      depth{thread +4096} := depth{thread +4096} + 1;
    =>
      PInt64(TlsBase + 4096)^ := PInt64(TlsBase + 4096)^ + 1;
    "
  `);
});

test("a field and a var argument need nothing more", () => {
  const source = `type TPair = record a, b: LongInt end; threadvar pair: TPair; procedure Q(var n: LongInt); begin end;
    procedure P; begin Q(pair.b) end;`;
  expect(bodyRewritten("rewrite-threadvars", source)).toMatchInlineSnapshot(`
    "
      Q(var pair{thread +4096}.b);
    =>
      Q(var PTPair(TlsBase + 4096)^.b);
    "
  `);
});
