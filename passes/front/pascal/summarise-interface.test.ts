import { expect, test } from "vitest";
import { evaluate, openSource } from "../../../tools/index.ts";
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

test("a unit that is built ahead means what it does when it is compiled with the program", () => {
  const units = { "shapes.pas": shapes, "plane.squares.pas": squares };
  const library = {
    read: (path) => units[path] ?? runtime.files.read(path),
    list: (folder) => [...runtime.files.list(folder), ...(folder === "." ? Object.keys(units) : [])],
  };
  const plan = planFor(defaultOptions, filesOf({ "main.pas": main }), new Runtime(library));
  const ahead = Compilation.ofSource(plan, "main.pas").after("elaborate");
  const together = openSource("main.pas", { files: filesOf({ ...units, "main.pas": main }) }).after("elaborate");
  expect(plan.setting.sources.map(({ path }) => path)).toEqual(["main.pas"]);
  expect([ahead, together].map((stage) => evaluate(stage).stdout)).toEqual(
    Array(2).fill("square 2.25 18446744073709551615\n"),
  );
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
    "Classes",
  ]);
});
