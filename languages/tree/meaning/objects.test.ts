import { expect, test } from "vitest";
import { printed } from "../../machine/testing/runs.ts";

/** Tokens say when they are made and destroyed. */
const running = (body) =>
  printed(`uses SysUtils;
    type
      IToken = interface function Number: LongInt; end;
      TToken = class(TInterfacedObject, IToken)
        n: LongInt;
        constructor Create(given: LongInt);
        destructor Destroy; override;
        function Number: LongInt; virtual;
      end;
      TLoud = class(TToken) function Number: LongInt; override; end;
    constructor TToken.Create(given: LongInt); begin n := given; Write('+', n); if n = 13 then Abort; end;
    destructor TToken.Destroy; begin Write('-', n); inherited; end;
    function TToken.Number: LongInt; begin Result := n; end;
    function TLoud.Number: LongInt; begin Result := 100 + n; end;
    function Make(n: LongInt): IToken; begin Result := TToken.Create(n); end;
    function Fails: LongInt; begin Result := 0; Abort; end;
    procedure Take(n: LongInt; const token: IToken); begin end;
    procedure Go;
    var a, b: IToken; o: TToken; m: function: LongInt of object; p: ^string; i: LongInt;
    begin ${body}; Write('.'); end;
    begin try Go except on e: Exception do Write('[', e.ClassName, ']') end end.`);

test.each([
  ["a := Make(1); b := a; a := Make(2); Write('x'); b := nil", "+1+2x-1.-2"],
  ["b := Make(1); a := Make(2)", "+1+2.-2-1"],
  ["o := TLoud.Create(1); a := o; m := @o.Number; Write(' ', m(), ' ', a.Number)", "+1 101 101.-1"],
  ["a := Make(1); Take(Fails, Make(2))", "+1+2-2-1[EAbort]"],
  ["o := TToken.Create(13)", "+13-13[EAbort]"],
  ["for i := 1 to 3 do try if i = 1 then Continue; Break finally Write(i) end", "12."],
  ["try try Exit finally Write('a') end finally Write('b') end", "ab"],
  ["try Fails except on EDivByZero do Write('no') end", "[EAbort]"],
  ["try Fails except try i := 0; i := 1 div i except Write('inner') end; raise end", "inner[EAbort]"],
])("%s", (body, output) => {
  expect(running(body)).toBe(output);
});

test.each(["Write(p^)", "p^ := p^ + 'x'", "SetLength(p^, 1)", "Write(o.Number)", "Write(a.Number)", "Write(m())"])(
  "going through nil can be caught in %s",
  (statement) => {
    expect(running(`p := nil; o := nil; m := nil; ${statement}`)).toBe("[EAccessViolation]");
  },
);
