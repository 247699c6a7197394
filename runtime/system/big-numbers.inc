{ Natural numbers large enough to convert any Extended between binary and decimal. }

type
  TBig = record
    { The least significant limb is first, and the last one in use is not zero. }
    Used: LongInt;
    Limbs: array[0..439] of LongWord;
  end;

procedure BigMultiplyAdd(var N: TBig; Factor: LongWord; Carry: QWord);
var
  I: LongInt;
begin
  for I := 0 to N.Used - 1 do
  begin
    Carry := Carry + QWord(N.Limbs[I]) * QWord(Factor);
    N.Limbs[I] := LongWord(Carry);
    Carry := Carry shr 32;
  end;
  while Carry <> 0 do
  begin
    N.Limbs[N.Used] := LongWord(Carry);
    Inc(N.Used);
    Carry := Carry shr 32;
  end;
end;

{ Returns the remainder. }
function BigDivide(var N: TBig; Divisor: LongWord): LongWord;
var
  I: LongInt;
  Rest, Quotient: QWord;
begin
  Rest := 0;
  for I := N.Used - 1 downto 0 do
  begin
    Rest := (Rest shl 32) or QWord(N.Limbs[I]);
    Quotient := Rest div QWord(Divisor);
    N.Limbs[I] := LongWord(Quotient);
    Rest := Rest - Quotient * QWord(Divisor);
  end;
  if (N.Used > 0) and (N.Limbs[N.Used - 1] = 0) then
    Dec(N.Used);
  Result := LongWord(Rest);
end;

{ Multiplies by Base to the Power, rounding down if Power is negative. Gives whether that lost anything. }
function BigScale(var N: TBig; Base, Power: LongInt): Boolean;
var
  Left: LongInt;
  Factor: Int64;
begin
  Result := False;
  Left := Abs(Power);
  while Left > 0 do
  begin
    Factor := 1;
    while (Left > 0) and (Factor * Base <= High(LongWord)) do
    begin
      Factor := Factor * Base;
      Dec(Left);
    end;
    if Power > 0 then
      BigMultiplyAdd(N, LongWord(Factor), 0)
    else if BigDivide(N, LongWord(Factor)) <> 0 then
      Result := True;
  end;
end;
