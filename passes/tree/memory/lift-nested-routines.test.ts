import { expect, test } from "vitest";
import { routineRewritten } from "../testing/rewrites.ts";

test("only a captured variable moves into the frame", () => {
  const source = `procedure P; var shared, own: Byte; procedure Inner; begin shared := 1 end; begin own := 2; Inner end;`;
  expect(routineRewritten("lift-nested-routines", source)).toMatchInlineSnapshot(`
    "
    procedure P;
    var
      shared: Byte;
      own: Byte;
      procedure P.Inner;
      begin
        shared := 1;
      end;
    begin
      own := 2;
      P.Inner();
    end;
    =>
    procedure P.Inner(link: Pointer);
    begin
      link^.shared := 1;
    end;

    procedure P;
    var
      shared: Byte;
      own: Byte;
      frame: slot of 9 bytes, align 8;
    begin
      own := 2;
      P.Inner(@frame);
    end;
    "
  `);
});

test("a captured var parameter is its address", () => {
  const source = "procedure P(var n: Byte); procedure Inner; begin n := 1 end; begin Inner end;";
  expect(routineRewritten("lift-nested-routines", source)).toMatchInlineSnapshot(`
    "
    procedure P(var n: Byte);
      procedure P.Inner;
      begin
        n := 1;
      end;
    begin
      P.Inner();
    end;
    =>
    procedure P.Inner(link: Pointer);
    begin
      link^.n^ := 1;
    end;

    procedure P(var n: Byte);
    var
      frame: slot of 16 bytes, align 8;
    begin
      frame.n := @n;
      P.Inner(@frame);
    end;
    "
  `);
});
