import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

test("an assignment retains before it releases", () => {
  const source = "procedure P(var s: AnsiString; const t: AnsiString); begin s := t end;";
  expect(bodyRewritten("insert-refcounts", source)).toMatchInlineSnapshot(`
    "
      s := t;
    =>
      new := t;
      old := s;
      s := new;
      System.Retain(Pointer(new));
      System.StringRelease(Pointer(old));
    "
  `);
});

test("a routine releases what it owns, however it ends", () => {
  const source = "{$mode objfpc} procedure P(s: AnsiString); var i: IUnknown; begin end;";
  expect(bodyRewritten("insert-refcounts", source)).toMatchInlineSnapshot(`
    "

    =>
      System.Retain(Pointer(s));
      i := nil;
      try
      finally
        System.StringRelease(Pointer(s));
        System.InterfaceRelease(Pointer(i));
        System.CheckReleases();
      end;
    "
  `);
});
