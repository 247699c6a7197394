/** Nothing in one routine changes the code of an unrelated one. */
import { describe, expect, test } from "vitest";
import { targets } from "../../languages/facts/target.ts";
import { openText, show } from "../../tools/index.ts";

const routines = {
  Total: `function Total(node: PNode): Double;
    begin Result := 0.25; while node <> nil do begin Result := Result + 1 div node^.value; node := node^.next end end;`,
  Greet:
    "procedure Greet(var name: string); var parts: array of string; begin SetLength(parts, 2); name := 'hi, ' + name end;",
  Report: "procedure Report(list: PNode); var s: string; begin Greet(s); WriteLn(s, Total(list), 'done') end;",
};

const programWith = (unrelated) => `{$mode objfpc}{$H+}
  ${unrelated}
  type PNode = ^TNode; TNode = record value: LongInt; next: PNode end;
  ${Object.values(routines).join("\n")}
  begin Unrelated; Report(nil) end.`;

const plain = "procedure Unrelated; begin end;";
const others = {
  "a try": "procedure Unrelated; begin try WriteLn finally WriteLn end; try WriteLn except end end;",
  "an interface and a destructor": `type T = class destructor Destroy; override; end; destructor T.Destroy; begin end;
    procedure Unrelated; var held: IUnknown; begin held := nil end;`,
  "other literals and types": `procedure Unrelated; var r: array of record s: string; d: Double end;
    begin SetLength(r, 1); r[0].s := 'first'; r[0].d := r[0].d + 0.5 end;`,
};

describe.each(targets)("for %s", (target) => {
  function codeWith(unrelated) {
    const start = openText(programWith(unrelated), { target });
    const encoded = start.advanceTo(start.plan.steps.length - 1);
    return Object.keys(routines).map((name) => show(encoded, name));
  }

  test.each(Object.keys(others))("a routine's code is the same though another has %s", (name) => {
    expect(codeWith(others[name])).toEqual(codeWith(plain));
  });
});
