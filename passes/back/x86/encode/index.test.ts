import { expect, test } from "vitest";
import { listingOfF } from "../../testing/listings.ts";

test("instructions become bytes, with a hole for a symbol's address", () => {
  const source = "var N: Int64; function F(A: Int64): Int64; begin F := A + N end;";
  expect(listingOfF("order-blocks", source)).toMatchInlineSnapshot(`
    "F:
      .b0:
        mov rax, rdi                                ; rax: A
        add rax, qword [N]                          ; rax: Result
        ret"
  `);
  expect(listingOfF("encode", source)).toMatchInlineSnapshot(`
    "F: ; 12 bytes
      0000  48 89 f8                         mov rax, rdi                                ; A
      0003  48 03 04 25 00 00 00 00          add rax, qword [N]                          ; Result
      000b  c3                               ret"
  `);
});
