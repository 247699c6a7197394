import { expect, test } from "vitest";
import { optimised } from "../testing/text.ts";

const testAt = (n: number, handler: string, next: string) => `
      thread${n}: i64 := thread block
      pending${n}: i64 := i64[thread${n} + 8]
      if pending${n} <> 0 goto ${handler} else ${next}`;

/** What an inlined getter leaves, with `usual` on its usual path, and `handled` for what the handler returns. */
const getter = (usual: string, handled = "-1") => `
    routine F(p: i64): i64
    b0:
      if p >= 4194304 goto b1 else b2
    b1:
      field: i64 := ${usual}
      goto b3
    b2:
      call System.RaiseError(216)
      goto b3
    b3:
      got: i64 := phi(b1: field, b2: 0) ${testAt(1, "b4", "b5")}
    b4:
      return ${handled}
    b5:
      return got`;

const threaded = (text: string) => optimised(["thread-exceptions", "tidy-blocks", "remove-dead-code"], text);

test("an error goes straight to the handler, and the usual path loses its test", () => {
  expect(threaded(getter("i64[p]"))).toMatchInlineSnapshot(`
    "routine F(p: i64): i64
    b0:
      if p >= 4194304 goto b1 else b2
    b1:
      field: i64 := i64[p]
      return field
    b2:
      call System.RaiseError(216)
      return -1"
  `);
});

test("after a call the test stays, though the error still goes past it", () => {
  expect(threaded(getter("call G(p)"))).toMatchInlineSnapshot(`
    "routine F(p: i64): i64
    b0:
      if p >= 4194304 goto b1 else b3
    b1:
      field: i64 := call G(p)
      thread1: i64 := thread block
      pending1: i64 := i64[thread1 + 8]
      if pending1 <> 0 goto b4 else b2
    b2:
      return field
    b3:
      call System.RaiseError(216)
      goto b4
    b4:
      return -1"
  `);
});

test("no edge skips a phi that the handler reads", () => {
  expect(threaded(getter("i64[p]", "got"))).toContain("phi");
});

test("a loop that stores the exception keeps its test, and one that stores through a pointer does not", () => {
  const loop = (store: string) => `
    routine F(p: i64)
    b0:
      goto b1
    b1: ${testAt(1, "b3", "b2")}
    b2:
      ${store}
      goto b1
    b3:
      return`;
  expect(threaded(loop("i64[thread1 + 8] := p"))).toContain("if");
  expect(threaded(loop("i64[p + 8] := p"))).not.toContain("if");
});
