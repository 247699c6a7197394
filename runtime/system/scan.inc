{ A cursor over the text that Val and Read parse. An error Code is the position, from 1, at which it stopped. }

const
  MaxNumberText = 255;
  NotADigit = 16;

type
  TScan = record
    Chars: PChar;
    At, Count: SizeInt;
  end;

function AtEnd(const Scan: TScan): Boolean; inline;
begin
  Result := Scan.At >= Scan.Count;
end;

{ In upper case, or #0 at the end. }
function CharAt(const Scan: TScan): Char;
begin
  if AtEnd(Scan) then
    Result := #0
  else
    Result := UpCase(Scan.Chars[Scan.At]);
end;

function DigitAt(const Scan: TScan): LongInt;
var
  C: Char;
begin
  C := CharAt(Scan);
  case C of
    '0'..'9': Result := Ord(C) - Ord('0');
    'A'..'F': Result := Ord(C) - Ord('A') + 10;
  else
    Result := NotADigit;
  end;
end;

function Accept(var Scan: TScan; C: Char): Boolean;
begin
  Result := CharAt(Scan) = C;
  if Result then
    Inc(Scan.At);
end;

{ Skips leading spaces. False if the text is too long. }
function StartScan(out Scan: TScan; Chars: PChar; Count: SizeInt; out Code: Int64): Boolean;
begin
  Scan.Chars := Chars;
  Scan.Count := Count;
  Scan.At := 0;
  Code := 0;
  Result := Count <= MaxNumberText;
  if not Result then
    Code := MaxNumberText + 1;
  while Accept(Scan, ' ') do;
end;

{ True for a minus. }
function ScanSign(var Scan: TScan): Boolean;
begin
  Result := not Accept(Scan, '+') and Accept(Scan, '-');
end;

{ How many characters of Name come next, in either case. }
function Matching(Scan: TScan; const Name: ShortString): LongInt;
begin
  Result := 0;
  while (Result < Length(Name)) and Accept(Scan, UpCase(Name[Result + 1])) do
    Inc(Result);
end;

function RestIs(const Scan: TScan; const Name: ShortString): Boolean;
begin
  Result := (Scan.Count - Scan.At = Length(Name)) and (Matching(Scan, Name) = Length(Name));
end;
