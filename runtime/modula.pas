{ Modula-2's library. A variable or procedure x of the definition module modula/M.def is M_x here, with the same
  parameters. Stored snapshots depend on these names. }
unit Modula;
{$mode objfpc}{$H+}

interface

implementation

uses
  Utf8;

function CAP(C: Char): Char; inline;
begin
  Result := C;
  if (C >= 'a') and (C <= 'z') then
    Result := Chr(Ord(C) - 32);
end;

{$I modula/strings.inc}
{$I modula/input-output.inc}
{$I modula/iso/strings.inc}
{$I modula/iso/numerals.inc}
{$I modula/iso/real-text.inc}
{$I modula/iso/channels.inc}
{$I modula/iso/reals.inc}
{$I modula/iso/mathematics.inc}

procedure Storage_ALLOCATE(var Address: Pointer; Size: LongWord);
begin
  GetMem(Address, Size);
end;

procedure Storage_DEALLOCATE(var Address: Pointer; Size: LongWord);
begin
  FreeMem(Address);
  Address := nil;
end;

{ The heap grows as far as the system lets it, and there is no asking beforehand. }
function Storage_Available(Size: LongWord): Boolean;
begin
  Result := Size <= LongWord(MaxLongInt);
end;

function MathLib0_sqrt(X: Double): Double; inline;
begin
  Result := Sqrt(X);
end;

function MathLib0_exp(X: Double): Double;
begin
  Result := QuietExp(X);
end;

function MathLib0_ln(X: Double): Double;
begin
  Result := QuietLn(X);
end;

function MathLib0_sin(X: Double): Double;
begin
  Result := QuietCircular(Sine, X);
end;

function MathLib0_cos(X: Double): Double;
begin
  Result := QuietCircular(Cosine, X);
end;

function MathLib0_tan(X: Double): Double;
begin
  Result := QuietCircular(Tangent, X);
end;

function MathLib0_arctan(X: Double): Double;
begin
  Result := ArcTan(X);
end;

function MathLib0_real(X: LongInt): Double; inline;
begin
  Result := X;
end;

function MathLib0_entier(X: Double): LongInt;
begin
  Result := Trunc(X);
  if Result > X then
    Dec(Result);
end;

function Utf8_Decode(const S: array of Char; At: LongWord; var CodePoint: UChar; var Next: LongWord): Boolean;
begin
  Result := Decode(S, At, CodePoint, Next);
end;

function Utf8_Encode(CodePoint: UChar; var Buffer: array of Char): LongWord;
begin
  Result := Encode(CodePoint, Buffer);
end;

end.
