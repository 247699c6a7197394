import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

const callees =
  "{$mode objfpc} var g: Byte; procedure Fails; begin raise TObject.Create end; procedure Quiet; begin g := 0 end;";
const rewritten = (body) => bodyRewritten("lower-exceptions", `${callees} procedure P; begin ${body} end;`);

test("only a call that may raise is followed by a test", () => {
  expect(rewritten("Quiet; Fails; Quiet")).toMatchInlineSnapshot(`
    "
      Quiet();
      Fails();
      Quiet();
    =>
      region raised
        Quiet();
        Fails();
        if PPointer(TlsBase + 8)^ <> nil then
          leave raised;
        Quiet();
      end;
    "
  `);
});

test("an exception goes through a clean-up, and on", () => {
  expect(rewritten("try Fails finally Quiet end")).toMatchInlineSnapshot(`
    "
      try
        Fails();
      finally
        Quiet();
      end;
    =>
      region raised_2
        exception := nil;
        region finally
          region raised
            Fails();
            if PPointer(TlsBase + 8)^ <> nil then
              leave raised;
            leave finally;
          end;
          exception := PPointer(TlsBase + 8)^;
          PPointer(TlsBase + 8)^ := nil;
        end;
        Quiet();
        if exception <> nil then
        begin
          PPointer(TlsBase + 8)^ := exception;
          leave raised_2;
        end;
      end;
    "
  `);
});

test("a handler for what cannot raise is dropped", () => {
  expect(rewritten("try Quiet except g := 1 end").split("=>")[1]).not.toContain("g := 1");
});
