import { expect, test } from "vitest";
import { decodedIn, settingFor } from "../../testing/read.ts";
import { Context } from "../context.ts";
import { Modules } from "../declarations/modules.ts";

const unit = `{$mode objfpc} {$modeswitch advancedrecords} {$interfaces corba} unit Shapes; interface
  const Sides = [1..4]; Title = 'shapes'; Half = 0.5;
  type
    PBox = ^TBox; POther = type PBox; TColour = (Red, Green); TWarm = Red..Red; TTint = TColour;
    TBox = record Corners: array[1..4] of Byte; Next: PBox; class operator + (a, b: TBox): TBox; end;
    IShape = interface function Area: Double; property Size: Double read Area; end;
    TShape = object FBox: TBox; procedure Fill(colour: TColour = Red); property First: Byte read FBox.Corners[1]; end;
    TVisit = procedure(const shapes: array of TShape) of object;
  var Box: TBox; Corner: ShortInt absolute Box.Corners[2]; Mood: (Calm, Cross);
  threadvar Depth: Byte;
  property Chosen: PBox read Box.Next;
  implementation end.`;

function exportedNames() {
  const setting = settingFor({ "main.pas": "uses Shapes; begin end.", "shapes.pas": unit });
  const { modules: nodes, switches } = decodedIn(setting);
  const modules = new Modules(new Context(switches, setting));
  return nodes.map((node) => modules.readInterface(node)).at(-2).scope.names;
}

/** The paths to whatever is not a primitive, or a plain object, array, Map or Set of such. */
function behaviourIn(value, path = "", seen = new Set()) {
  if (typeof value === "function") return [path];
  if (typeof value !== "object" || value === null || seen.has(value)) return [];
  seen.add(value);
  if (![Object, Array, Map, Set].includes(value.constructor)) return [path];
  if (value instanceof Map || value instanceof Set) return behaviourIn([...value], path, seen);
  return Object.entries(Object.getOwnPropertyDescriptors(value)).flatMap(([key, field]) =>
    behaviourIn(field.get ?? field.value, `${path}.${key}`, seen),
  );
}

test("all that a unit exports is plain data", () => {
  const names = exportedNames();
  expect([...names.entities.values()].map(({ kind }) => kind)).not.toContain("faulty");
  expect(names.entities.has("chosen")).toBe(true);
  expect(behaviourIn(names)).toEqual([]);
});

test("a type has the symbol of the definition that made it", () => {
  const { entities } = exportedNames();
  const symbols = ["pbox", "pother", "twarm", "ttint", "tbox", "ishape", "mood"].map(
    (key) => entities.get(key).type.symbol,
  );
  expect(symbols).toEqual(
    ["PBox", "POther", "TWarm", "TColour", "TBox", "IShape", "(Calm)"].map((name) => `Shapes.${name}`),
  );
});
