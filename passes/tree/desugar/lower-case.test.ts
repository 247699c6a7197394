import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

test("a few labels are tested in turn", () => {
  const source = "procedure P(n: Byte); begin case n of 1: n := 0; 5..7: n := 1 end end;";
  expect(bodyRewritten("lower-case", source)).toMatchInlineSnapshot(`
    "
      case n of
        1: n := 0;
        5..7: n := 1;
      end;
    =>
      if n = 1 then
        n := 0
      else if LongWord(n) - 5 <= 2 then
        n := 1
      else
      begin
      end;
    "
  `);
});

test("a dense run gets a jump table", () => {
  const source = "procedure P(n: Byte); begin case n of 1, 3: n := 0; 2, 5: n := 1 end end;";
  expect(bodyRewritten("lower-case", source)).toMatchInlineSnapshot(`
    "
      case n of
        1, 3: n := 0;
        2, 5: n := 1;
      end;
    =>
      region done
        if LongWord(n) - 1 <= 4 then
          goto (arm, arm_2, arm, other, arm_2)[LongWord(n) - 1]
        else
          goto other;
        arm:
        n := 0;
        leave done;
        arm_2:
        n := 1;
        leave done;
        other:
      end;
    "
  `);
});
