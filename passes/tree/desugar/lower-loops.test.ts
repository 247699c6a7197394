import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

test("while tests at the bottom", () => {
  const source = "procedure P(n: Int64); begin while n > 0 do n := n - 1 end;";
  expect(bodyRewritten("lower-loops", source)).toMatchInlineSnapshot(`
    "
      while n > 0 do
        n := n - 1;
    =>
      if n > 0 then
        region break
          loop
            n := n - 1;
            if not (n > 0) then
              leave break;
          end;
        end;
    "
  `);
});

test("Continue and Exit leave regions", () => {
  const source = "procedure P(a, b: Boolean); begin repeat if a then Continue; Exit until b end;";
  expect(bodyRewritten("lower-loops", source)).toMatchInlineSnapshot(`
    "
      repeat
        if a then
          Continue;
        Exit;
      until b;
    =>
      region exit
        region break
          loop
            region continue
              if a then
                leave continue;
              leave exit;
            end;
            if b then
              leave break;
          end;
        end;
      end;
    "
  `);
});
