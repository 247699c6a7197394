import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

const rewritten = (declarations: string) => bodyRewritten("lower-jumps", `{$modeswitch nonlocalgoto} ${declarations}`);

test("a goto out of a routine is a call that throws", () => {
  expect(rewritten("label 9; procedure P; begin goto 9 end; begin 9: end.")).toMatchInlineSnapshot(`
    "
      goto landing[0];
    =>
      System.JumpTo(var landing, 0);
    "
  `);
});

test("a landing catches its own jumps, and goes to their sites from the start of its body", () => {
  expect(
    rewritten("procedure P(var b: jmp_buf); begin if SetJmp(b) = 0 then LongJmp(b, 2) end;"),
  ).toMatchInlineSnapshot(`
    "
      catch jumps to landing = () in
        if SetJmp(b) = 0 then
          System.LongJmp(var b, 2);
      end;
    =>
      System.LandingEntered(var landing);
      site := -1;
      again:
      try
        case site of
          0:
          begin
            site := -1;
            goto resumed;
          end;
        end;
        System.NoteJumpSite(var b, var landing, 0);
        value := 0;
        resumed:
        if value = 0 then
          System.LongJmp(var b, 2);
      catch thrown
        site := System.JumpSite(thrown, var landing);
        if site < 0 then
          throw thrown;
        value := System.JumpLanded(thrown, var landing);
      end;
      if site >= 0 then
        goto again;
    "
  `);
});
