import { expect, test } from "vitest";
import { after } from "../../../properties/testing/pascal.ts";
import { show } from "../../../tools/index.ts";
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

test.each([
  ["none", "g := 0", 0],
  ["one", "Fails", 1],
])("the last of a cycle of calls knows whether it may raise, if %s of them does", (_, first, tests) => {
  const cycle = `${callees} procedure P; forward;
    procedure Q; begin ${first}; P end;
    procedure P; begin Q; g := 1 end;`;
  const text = show(after("lower-exceptions", `${cycle} begin P; g := 2 end.`));
  const main = text.slice(text.indexOf("program.main"));
  expect(main.match(/TlsBase \+ 8/g) ?? []).toHaveLength(tests);
});
