{ The values that a string builder takes, each as text. }

function TBuilder.Append(const S: TText): TBuilder;
begin
  DoAppend(S);
  Result := Self;
end;

function TBuilder.Append(const S: TText; StartIndex, Count: LongInt): TBuilder;
begin
  CheckRange(StartIndex, Count, System.Length(S));
  Result := Append(Copy(S, StartIndex + 1, Count));
end;

function TBuilder.Append(const Values: array of TCharacter; StartIndex, Count: LongInt): TBuilder;
var
  S: TText;
begin
  CheckRange(StartIndex, Count, System.Length(Values));
  SetString(S, PCharacter(@Values) + StartIndex, Count);
  Result := Append(S);
end;

function TBuilder.Append(const Values: array of TCharacter): TBuilder;
var
  Count: LongInt;
begin
  Count := 0;
  while (Count < System.Length(Values)) and (Values[Count] <> #0) do
    Inc(Count);
  Result := Append(Values, 0, Count);
end;

function TBuilder.Append(Value: TCharacter; Times: LongInt): TBuilder;
var
  S: TText;
  I: LongInt;
begin
  SetLength(S, Times * Ord(Times > 0));
  for I := 0 to Times - 1 do
    PCharacter(Pointer(S))[I] := Value;
  Result := Append(S);
end;

function TBuilder.Append(Value: PCharacter): TBuilder;
begin
  Result := Append(TText(Value));
end;

function TBuilder.Append(Value: Boolean): TBuilder;
begin
  Result := Append(TText(BoolToStr(Value, True)));
end;

function TBuilder.Append(Value: Int64): TBuilder;
begin
  Result := Append(TText(IntToStr(Value)));
end;

function TBuilder.Append(Value: QWord): TBuilder;
begin
  Result := Append(TText(IntToStr(Value)));
end;

function TBuilder.Append(Value: Single): TBuilder;
begin
  Result := Append(TText(FloatToStr(Value)));
end;

function TBuilder.Append(Value: Double): TBuilder;
begin
  Result := Append(TText(FloatToStr(Value)));
end;

function TBuilder.Append(Value: Currency): TBuilder;
begin
  Result := Append(TText(CurrToStr(Value)));
end;

function TBuilder.Append(Value: TObject): TBuilder;
begin
  Result := Append(TText(Value.ToString));
end;

function TBuilder.Append(const Template: TText; const Args: array of const): TBuilder;
begin
  Result := Append(FormatText(Template, Args));
end;

function TBuilder.AppendFormat(const Template: TText; const Args: array of const): TBuilder;
begin
  Result := Append(Template, Args);
end;

function TBuilder.AppendLine(const S: TText): TBuilder;
begin
  Result := Append(S).Append(TText(LineEnding));
end;

function TBuilder.Insert(Index: LongInt; const S: TText; Times: LongInt): TBuilder;
var
  Repeated: TText;
  I: LongInt;
begin
  Repeated := '';
  for I := 1 to Times do
    Repeated := Repeated + S;
  DoInsert(Index, Repeated);
  Result := Self;
end;

function TBuilder.Insert(Index: LongInt; const Values: array of TCharacter; StartIndex, Count: LongInt): TBuilder;
var
  S: TText;
begin
  CheckNotNegative(StartIndex, 'StartIndex');
  CheckNotNegative(Count, 'SBCharCount');
  CheckRange(StartIndex, Count, System.Length(Values));
  SetString(S, PCharacter(@Values) + StartIndex, Count);
  Result := Insert(Index, S);
end;

function TBuilder.Insert(Index: LongInt; const Values: array of TCharacter): TBuilder;
begin
  Result := Insert(Index, Values, 0, System.Length(Values));
end;

function TBuilder.Insert(Index: LongInt; Value: TCharacter): TBuilder;
begin
  Result := Insert(Index, TText(Value));
end;

function TBuilder.Insert(Index: LongInt; Value: Boolean): TBuilder;
begin
  Result := Insert(Index, TText(BoolToStr(Value, True)));
end;

function TBuilder.Insert(Index: LongInt; Value: Int64): TBuilder;
begin
  Result := Insert(Index, TText(IntToStr(Value)));
end;

function TBuilder.Insert(Index: LongInt; Value: QWord): TBuilder;
begin
  Result := Insert(Index, TText(IntToStr(Value)));
end;

function TBuilder.Insert(Index: LongInt; Value: Single): TBuilder;
begin
  Result := Insert(Index, TText(FloatToStr(Value)));
end;

function TBuilder.Insert(Index: LongInt; Value: Double): TBuilder;
begin
  Result := Insert(Index, TText(FloatToStr(Value)));
end;

function TBuilder.Insert(Index: LongInt; Value: Currency): TBuilder;
begin
  Result := Insert(Index, TText(CurrToStr(Value)));
end;

function TBuilder.Insert(Index: LongInt; Value: TObject): TBuilder;
begin
  Result := Insert(Index, TText(Value.ToString));
end;
