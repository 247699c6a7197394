import { expect, test } from "vitest";
import { evaluate, openText } from "../tools/index.ts";

const start = openText(`{$mode objfpc}{$H+} uses Classes, CustApp;
  var options, others: TStringList; value: string;
  begin
    options := TStringList.Create; others := TStringList.Create;
    with TCustomApplication.Create(nil) do begin
      Write(CheckOptions('ab:c::', ['all', 'bee:', 'cee::'], options, others), '|');
      Write(options.CommaText, '|', others.CommaText, '|', HasOption('a', 'all'), '|', GetOptionValue('b', 'bee'), '|');
      for value in GetOptionValues('b', 'bee') do Write(value);
    end
  end.`);

test.each([
  ["-b 1 --bee=2 x -b 3 --all", "|b=1,bee=2,b=3|x|TRUE|3|312"],
  ["-ac x y --cee", "|c=x|y|FALSE||"],
  ["-b -a", "Option at position 1 needs an argument : b|||TRUE||"],
  ["x --all=1", "Option at position 2 does not allow an argument: all||x|TRUE||"],
  ["--bee 1", "Option at position 1 needs an argument : bee|||FALSE||"],
  ["-az", 'Invalid option at position 1: "z"|||FALSE||'],
])("the command line %s", (line, expected) => {
  const { stdout } = evaluate(start.advanceTo(start.plan.steps.length), { args: line.split(" ") });
  expect(stdout).toBe(expected);
});
