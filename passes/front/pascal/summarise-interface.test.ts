import { expect, test } from "vitest";
import { evaluate, openSource, show } from "../../../tools/index.ts";
import { runtime } from "../../../tools/installed.ts";
import { Compilation, planFor } from "../../driver/compilation.ts";
import { defaultOptions } from "../../driver/options.ts";
import { Runtime } from "../../driver/runtime.ts";

const filesOf = (texts) => ({ read: (path) => texts[path], list: () => Object.keys(texts) });

const shapes = `unit Shapes; {$mode objfpc} interface
  type TShape = class Name: ShortString; function Area: Double; virtual; property Title: ShortString read Name; end;
  implementation function TShape.Area: Double; begin Result := 0 end; end.`;
const squares = `unit Plane.Squares; {$mode objfpc} interface uses Shapes;
  const Huge = High(QWord);
  type TSquare = class(TShape) Side: Double; constructor Create(length: Double = 1.5); function Area: Double; override; end;
  implementation
  constructor TSquare.Create(length: Double); begin Name := 'square'; Side := length end;
  function TSquare.Area: Double; begin Result := Side * Side end; end.`;
const main = `{$mode objfpc} uses Shapes, Plane.Squares; var shape: TShape;
  begin shape := TSquare.Create; WriteLn(shape.Title, ' ', shape.Area:0:2, ' ', Huge); shape.Free end.`;

const cells = `unit Cells; {$mode objfpc} interface
  type generic TCell<T> = class class var Made: Byte; Held: T; function Holds(x: T): Boolean; procedure Count; end;
    TByteCell = specialize TCell<Byte>;
  generic function Width<T>: Integer;
  implementation uses Strings;
  function TCell.Holds(x: T): Boolean; begin Result := Held = x end;
  procedure TCell.Count; begin Inc(Made, StrLen('ab')) end;
  generic function Width<T>: Integer; begin Result := SizeOf(T) + SizeOf(Integer) end;
  begin TByteCell.Made := 5 end.`;

const units = { "shapes.pas": shapes, "plane.squares.pas": squares, "cells.pas": cells };
const withUnits = new Runtime({
  read: (path) => units[path] ?? runtime.files.read(path),
  list: (folder) => [...runtime.files.list(folder), ...(folder === "." ? Object.keys(units) : [])],
});

/** The program with its units built ahead, and then compiled with it. */
function bothWays(main) {
  const plan = planFor(defaultOptions, filesOf({ "main.pas": main }), withUnits);
  const ahead = Compilation.ofSource(plan, "main.pas").after("elaborate");
  const together = openSource("main.pas", { files: filesOf({ ...units, "main.pas": main }) }).after("elaborate");
  expect(plan.setting.sources.map(({ path }) => path)).toEqual(["main.pas"]);
  return [ahead, together];
}

test("a unit that is built ahead means what it does when it is compiled with the program", () => {
  const stages = bothWays(main);
  expect(stages.map((stage) => evaluate(stage).stdout)).toEqual(Array(2).fill("square 2.25 18446744073709551615\n"));
});

test("a stored template is specialised without its source, in its own mode and with its own names", () => {
  const user = `uses Cells; const StrLen = 0; var a: specialize TCell<Byte>; b: specialize TCell<Char>;
    begin a.Count; b.Count; WriteLn(a.Made, b.Made, specialize Width<Integer>) end.`;
  const [ahead, together] = bothWays(user);
  // Only what is built ahead shares its class vars between units; otherwise each unit has its own, as in fpc.
  expect([ahead, together].map((stage) => evaluate(stage).stdout)).toEqual(["726\n", "226\n"]);
  // The unit has the code for Byte, and nothing names Holds.
  expect(show(ahead).match(/TCell<.*>\.\w+(?=\(Self)/g)).toEqual(["TCell<System.Char>.Count"]);
});

test("an error in a stored template is shown at the use", () => {
  const user = "uses Cells; type R = record end;\nvar c: specialize TCell<R>; x: R; begin c.Holds(x) end.";
  expect(() => bothWays(user)).toThrow(/^main.pas:2:8: .*type-mismatch.*cells.pas:6, specialised at/);
});

test("the runtime's units start in their turn among the program's own", () => {
  const files = filesOf({
    "main.pas": "uses Crt, Mine, Classes; begin end.",
    "mine.pas": "unit Mine; interface uses Math; implementation begin WriteLn end.",
  });
  const main = openSource("main.pas", { files })
    .after("elaborate")
    .program.definitions.find(({ name }) => name === "program.main");
  expect(main.body.body[0].units.map(({ name }) => name)).toEqual([
    "OsKit",
    "Crt",
    "SysUtils",
    "Math",
    "Mine",
    "Types",
    "TypInfo",
    "RtlConsts",
    "Classes",
  ]);
});
