{ The items of Write. Text is cut to its width, and numbers never are. }

const
  DefaultWidth = -1;

function IntegerWidth(Width: LongInt): LongInt;
begin
  if Width = DefaultWidth then
    Result := 11
  else
    Result := Width;
end;

function StringField(const S: AnsiString; Width: LongInt): AnsiString;
begin
  if Width < 0 then
    Result := S
  else
    Result := PaddedText(Copy(S, 1, Width), Width);
end;

function BooleanField(Value: Boolean; Width: LongInt): AnsiString;
const
  Names: array[Boolean] of AnsiString = ('false', 'true');
begin
  if Width = DefaultWidth then
    Width := Length(Names[False]);
  Result := StringField(Names[Value], Width);
end;

{ Str pads to no more than a ShortString holds. }
function RealField(const Spelt: AnsiString; Width: LongInt): AnsiString;
begin
  Result := PaddedText(Spelt, Width);
  if Pos('E', Result) > 0 then
    Result[Pos('E', Result)] := 'e';
end;

function SingleField(Value: Single; Width, Decimals: LongInt): AnsiString;
begin
  Result := RealField(SingleText(Value, Width, Decimals), Width);
end;

function DoubleField(Value: Double; Width, Decimals: LongInt): AnsiString;
begin
  Result := RealField(DoubleText(Value, Width, Decimals), Width);
end;

function ExtendedField(Value: Extended; Width, Decimals: LongInt): AnsiString;
begin
  Result := RealField(ExtendedText(Value, Width, Decimals), Width);
end;
