import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

test("handlers become tests of the class, and what none takes is thrown again", () => {
  const source = `{$mode objfpc} type EOwn = class end;
    procedure P; var n: Byte; begin try n := 1 except on e: EOwn do n := 2 end end;`;
  expect(bodyRewritten("lower-handlers", source)).toMatchInlineSnapshot(`
    "
      try
        n := 1;
      except
        on e: @EOwn do
          n := 2;
      end;
    =>
      interrupted := System.UnwindingObject();
      try
        n := 1;
      catch raised
        if System.IsJump(raised) then
          throw raised;
        System.HandlerEnteredWithin(raised, interrupted);
        try
          if System.ObjectIs(raised, @EOwn) then
          begin
            e := raised;
            n := 2;
          end
          else
            throw System.Raising(raised);
        finally
          System.HandlerLeft();
        end;
      end;
    "
  `);
});

test("raise tells the runtime, and throws", () => {
  const source = "{$mode objfpc} procedure P(e: TObject); begin raise e end;";
  expect(bodyRewritten("lower-handlers", source)).toMatchInlineSnapshot(`
    "
      raise e;
    =>
      throw System.Raising(e);
    "
  `);
});
