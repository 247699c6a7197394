{ The routines of overloads.inc on text and files. }

function IsValidIdent(const S: AnsiString; AllowDots: Boolean; StrictDots: Boolean): Boolean;
var
  I: SizeInt;
begin
  if not AllowDots then
    Exit(IsValidIdent(S));
  Result := (CharAt(S, 1) <> '.') and IsValidIdent(StringReplace(S, '.', '_', [rfReplaceAll]));
  if StrictDots then
    for I := 1 to Length(S) do
      Result := Result and ((S[I] <> '.') or IsValidIdent(CharAt(S, I + 1)));
end;

procedure FmtStr(var Target: AnsiString; const Template: AnsiString; const Args: array of const;
  const Settings: TFormatSettings);
begin
  Target := Format(Template, Args, Settings);
end;

function TryStrToBool(const S: AnsiString; out Value: Boolean; const Settings: TFormatSettings): Boolean;
var
  Number: Double;
begin
  Result := TryStrToFloat(S, Number, Settings);
  if Result then
    Value := Number <> 0
  else
    Result := TryStrToBool(S, Value);
end;

function StrToBool(const S: AnsiString; const Settings: TFormatSettings): Boolean;
begin
  if not TryStrToBool(S, Result, Settings) then
    CannotConvert(S, 'is not a valid boolean.');
end;

function StrToBoolDef(const S: AnsiString; Default: Boolean; const Settings: TFormatSettings): Boolean;
begin
  if not TryStrToBool(S, Result, Settings) then
    Result := Default;
end;

function FileAge(const Path: AnsiString; out Moment: TDateTime): Boolean;
var
  Seconds: LongInt;
begin
  Seconds := FileAge(Path);
  Result := Seconds <> -1;
  if Result then
    Moment := FileDateToDateTime(Seconds);
end;
