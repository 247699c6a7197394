import { expect, test } from "vitest";
import { routineRewritten } from "../testing/rewrites.ts";

test("only a local whose address is taken gets a slot", () => {
  const source = "procedure P(q: Pointer); var taken, free: LongInt; begin q := @taken; taken := 1; free := 2 end;";
  expect(routineRewritten("allocate-frames", source)).toMatchInlineSnapshot(`
    "
    procedure P(q: Pointer);
    var
      taken: LongInt;
      free: LongInt;
    begin
      q := @taken;
      taken := 1;
      free := 2;
    end;
    =>
    procedure P(q: Pointer);
    var
      taken: slot of 4 bytes, align 4;
      free: LongInt;
    begin
      q := @taken;
      PLongInt(@taken)^ := 1;
      free := 2;
    end;
    "
  `);
});

test("a parameter arrives in a variable, and is copied to its slot", () => {
  const source = "procedure P(n: Byte; q: Pointer); begin q := @n end;";
  expect(routineRewritten("allocate-frames", source)).toMatchInlineSnapshot(`
    "
    procedure P(n: Byte; q: Pointer);
    begin
      q := @n;
    end;
    =>
    procedure P(n_2: Byte; q: Pointer);
    var
      n: slot of 1 bytes, align 1;
    begin
      PByte(@n)^ := n_2;
      q := @n;
    end;
    "
  `);
});
