{ What Variants become when they are converted, combined and compared, and the exceptions when they cannot be. }
{$mode objfpc}{$H+}
uses SysUtils, Variants;
type
  TTide = (Ebb, Slack, Flood);
  TDigit = 0..9;

procedure Show(const Values: array of Variant);
var
  V: Variant;
begin
  for V in Values do
    Write(VarTypeAsText(VarType(V)), '=', VarToStr(V), ' ');
  WriteLn;
end;

procedure Complain;
begin
  WriteLn(ExceptObject.ClassName, ': ', Exception(ExceptObject).Message);
end;

procedure Take(N: Int64); overload; begin Write('Int64 ') end;
procedure Take(const S: AnsiString); overload; begin Write('string ') end;
procedure Measure(N: LongInt); overload; begin Write('LongInt ') end;
procedure Measure(X: Double); overload; begin Write('Double ') end;
procedure Keep(const V: Variant); overload; begin Write('Variant ') end;
procedure Keep(N: Byte); overload; begin Write('Byte ') end;

var
  Seven, Half, Yes, Digits, Price, Day, Nothing, Big: Variant;
  Ole: OleVariant;
  Digit: TDigit = 4;
  Amount: Currency = 1.25;
  Moment: TDateTime = 36526.5;
  Wide: UnicodeString = 'wide';
  Squares: array[0..3] of Integer = (0, 1, 4, 9);
  N: Integer;
  Tide: TTide;
  Letter: Char;
begin
  Seven := 7; Half := 0.5; Yes := True; Digits := '12'; Price := Amount; Day := Moment; Big := High(LongInt);
  Show([200, 70000, Flood, Digit, 'c', Wide, Price, Nothing, Null]);
  Show([Seven + 1, Big + 1, Big * Big * Big, Seven / 2, Seven div 2, -Seven shr 28, Seven ** 2, not Seven, -Variant(LongWord(3))]);
  Show([Seven + Digits, Digits + Digits, Digits + Wide, Seven * Half, Price * Seven, Seven / Price, Digits and 6]);
  Big := -(Big + 1) * Seven;
  Show([Big, (Seven + 1) * (Seven + 2), Seven and Yes, Yes and Seven, Yes + Yes, not Yes, Seven + Null, Null or Yes, Null and Yes, Nothing + Null]);
  WriteLn(VarType(Day + 1), ' ', VarType(Day - Day), ' ', FormatDateTime('yyyy-mm-dd hh:nn', Day + Half));
  WriteLn(Digits > Seven, ' ', Digits > '7', ' ', Nothing < Null, ' ', Null = Null, ' ', Seven = Yes, ' ', Yes = Seven);
  WriteLn(Ord(VarCompareValue(Null, Seven)), ' ', VarSameValue(Digits, 12), ' ', VarEnsureRange(Big, 0, Seven));

  Ole := Seven;
  Show([Ole, OleVariant(Digits), VarAsType(300, varByte), VarAsType(Digits, varSingle)]);
  Tide := Seven - 6; Letter := Digits; N := Half + 3;
  WriteLn(Tide, ' ', Letter, ' ', N, ' ', Byte(Big), ' ', Squares[Seven - 4], ' ', Length(Digits), Seven:3, Sqr(Half):5:2);
  for N := Seven to Digits do
    if N and Yes then
      Write(N, ' ');
  case Seven of
    7: WriteLn(Format('%s and %4s', [Half, Yes]));
  end;
  Take(Seven); Measure(Half); Keep(N); Keep('text');
  WriteLn;

  try N := Null except Complain end;
  try N := Variant('twelve') except Complain end;
  try Half := Seven / Yes except Complain end;
  try Half := Seven mod 0 except Complain end;
  NullEqualityRule := ncrError;
  try WriteLn(Seven = Null) except Complain end;
end.
