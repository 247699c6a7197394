import { expect, test } from "vitest";
import { count, expectOutput, listing } from "../testing/routines.ts";

const built = (declarations: string) => listing("build-cfg", declarations);

test("conditions branch directly, with no Boolean and no empty block", () => {
  const text = built(`function F(a, b: LongInt): LongInt;
    begin Result := 0; if not (a < b) or (b = 3) then Exit; Result := a end;`);
  expect(count(text, /^ {2}if .* goto/m)).toBe(2);
  expect(text).not.toMatch(/:= \S+ [<=]/);
  expect(text).not.toMatch(/:\n {2}goto/);
});

test("each check has a cold block of its own, so that its error names its line", () => {
  const text = built("function F(a, b, c: LongInt): LongInt; begin Result := a div b + a mod c end;");
  expect(count(text, /call System\.Fail\(200\)\n {2}unreachable/)).toBe(2);
});

test("a field's offset is part of its load", () => {
  const text = built("type R = record a, b: Int64; c: Word end; function F(var x: R): Word; begin Result := x.c end;");
  expect(text).toContain("Result: i32 := u16[x + 16]");
});

test("what follows Exit is dropped", () => {
  expect(built("procedure F(var x: Byte); begin Exit; x := 1 end;")).not.toContain("u8[");
});

test("bytes and words wrap in their own width", () => {
  expectOutput(
    `procedure F(b: Byte; s: ShortInt; w: Word);
     begin Inc(b, 200); Dec(s, 100); w := not w; WriteLn(b, ' ', s, ' ', w, ' ', Byte(s), ' ', ShortInt(w)) end;`,
    "F(100, -100, 1)",
    "44 56 65534 56 -2\n",
  );
});

test("a QWord with its top bit set converts to a positive real", () => {
  expectOutput(
    "procedure F(q: QWord); var d: Double; begin d := q; WriteLn(Trunc(d / 1024 / 1024)) end;",
    "F(QWord(3) shl 62); F(1 shl 21)",
    "13194139533312\n2\n",
  );
});

test("a goto may enter the middle of a loop", () => {
  expectOutput(
    `procedure F(n: LongInt); label inside; var sum: LongInt;
     begin
       sum := 0;
       if Odd(n) then goto inside;
       while n > 0 do begin sum := sum + 100; inside: sum := sum + n; n := n - 1 end;
       WriteLn(sum)
     end;`,
    "F(3); F(2)",
    "206\n203\n",
  );
});
