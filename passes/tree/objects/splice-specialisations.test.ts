import { expect, test } from "vitest";
import { after, brokenInvariants, shown } from "../../../properties/testing/pascal.ts";
import { openText } from "../../../tools/index.ts";

const source = `program P; {$mode delphi}
type TCell<T> = record Held: T; class var Puts: Byte; procedure Put(x: T); procedure Clear; end;
procedure TCell<T>.Put(x: T); begin Held := x end;
procedure TCell<T>.Clear; begin Puts := 0 end;
var cell: TCell<Char>; row: TArray<Byte>;
begin cell.Put('a') end.`;

const listing = (pass: string) => `\n${/^(specialize|var$).*?^procedure program.main/ms.exec(shown(pass, source))[0]}`;

test("elaborate shows each specialisation, with all that it defines", () => {
  expect(listing("elaborate")).toMatchInlineSnapshot(`
    "
    var
      cell: record Held: Char; end;
      row: array of Byte;
      program.catches: Boolean = True;

    specialize TCell<T> with T = Char as TCell<System.Char>;
      var
        TCell<System.Char>.Puts: Byte;

      procedure TCell<System.Char>.Put(Self: Pointer; x: Char);
      begin
        Self^.Held := x;
      end;

      procedure TCell<System.Char>.Clear(Self: Pointer);
      begin
        TCell<System.Char>.Puts := 0;
      end;
    end;

    specialize TArray<T> with T = Byte as TArray<System.Byte>;

    procedure program.main"
  `);
});

test("only what is reached goes on, ahead of its user", () => {
  expect(listing("splice-specialisations")).toMatchInlineSnapshot(`
    "
    var
      cell: record Held: Char; end;
      row: array of Byte;
      program.catches: Boolean = True;

    procedure TCell<System.Char>.Put(Self: Pointer; x: Char);
    begin
      Self^.Held := x;
    end;

    procedure program.main"
  `);
});

test("a specialisation's span is its use, and its template's is the declaration", () => {
  const [{ span, template }] = after("elaborate", source).program.definitions;
  expect([span - 1, template.span - 1]).toEqual([source.indexOf("TCell<Char>"), source.indexOf("TCell<T>")]);
});

test("a method that is kept for nothing breaks the guarantee", () => {
  const clear = after("elaborate", source).program.definitions[0].definitions.at(-1);
  const keep = (node) => (node.kind === "Program" ? { ...node, definitions: [clear, ...node.definitions] } : undefined);
  expect(brokenInvariants("splice-specialisations", source, keep)).toContain("no-unnamed-specialisation");
});

test("a program with no generics does not take the pass", () => {
  const taken = (text: string) =>
    openText(text)
      .stepsTaken()
      .map(({ pass }) => pass.name);
  expect(taken(source)).toContain("splice-specialisations");
  expect(taken("begin end.")).not.toContain("splice-specialisations");
});
