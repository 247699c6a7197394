{ The bodies of wide-format-headings.inc. }

function UnicodeFormat(const Template: UnicodeString; const Args: array of const;
  const Settings: TFormatSettings): UnicodeString;
begin
  Result := Formatted(AnsiString(Template), Args, Settings, True);
end;

function UnicodeFormat(const Template: UnicodeString; const Args: array of const): UnicodeString;
begin
  Result := UnicodeFormat(Template, Args, DefaultFormatSettings);
end;

procedure UnicodeFmtStr(var Target: UnicodeString; const Template: UnicodeString; const Args: array of const;
  const Settings: TFormatSettings);
begin
  Target := UnicodeFormat(Template, Args, Settings);
end;

procedure UnicodeFmtStr(var Target: UnicodeString; const Template: UnicodeString; const Args: array of const);
begin
  Target := UnicodeFormat(Template, Args);
end;

function UnicodeFormatBuf(var Buffer; Size: LongWord; const Template; TemplateSize: LongWord;
  const Args: array of const; const Settings: TFormatSettings): LongWord;
var
  Text: UnicodeString;
begin
  SetString(Text, PWideChar(@Template), TemplateSize);
  Text := Copy(UnicodeFormat(Text, Args, Settings), 1, Size);
  Result := Length(Text);
  Move(Pointer(Text)^, Buffer, Result * SizeOf(WideChar));
end;

function UnicodeFormatBuf(var Buffer; Size: LongWord; const Template; TemplateSize: LongWord;
  const Args: array of const): LongWord;
begin
  Result := UnicodeFormatBuf(Buffer, Size, Template, TemplateSize, Args, DefaultFormatSettings);
end;

function UnicodeStringReplace(const S, Old, New: UnicodeString; Flags: TReplaceFlags; out Count: LongInt): UnicodeString;
var
  Searched, Sought: UnicodeString;
  From, At: SizeInt;
begin
  Searched := S;
  Sought := Old;
  if rfIgnoreCase in Flags then
  begin
    Searched := UnicodeUpperCase(S);
    Sought := UnicodeUpperCase(Old);
  end;
  {$I replace-matches.inc}
end;

function UnicodeStringReplace(const S, Old, New: UnicodeString; Flags: TReplaceFlags): UnicodeString;
var
  Count: LongInt;
begin
  Result := UnicodeStringReplace(S, Old, New, Flags, Count);
end;

function WideFormat(const Template: WideString; const Args: array of const;
  const Settings: TFormatSettings): WideString;
begin
  Result := Formatted(AnsiString(Template), Args, Settings, True);
end;

function WideFormat(const Template: WideString; const Args: array of const): WideString;
begin
  Result := WideFormat(Template, Args, DefaultFormatSettings);
end;

procedure WideFmtStr(var Target: WideString; const Template: WideString; const Args: array of const;
  const Settings: TFormatSettings);
begin
  Target := WideFormat(Template, Args, Settings);
end;

procedure WideFmtStr(var Target: WideString; const Template: WideString; const Args: array of const);
begin
  Target := WideFormat(Template, Args);
end;

function WideFormatBuf(var Buffer; Size: LongWord; const Template; TemplateSize: LongWord;
  const Args: array of const; const Settings: TFormatSettings): LongWord;
begin
  Result := UnicodeFormatBuf(Buffer, Size, Template, TemplateSize, Args, Settings);
end;

function WideFormatBuf(var Buffer; Size: LongWord; const Template; TemplateSize: LongWord;
  const Args: array of const): LongWord;
begin
  Result := WideFormatBuf(Buffer, Size, Template, TemplateSize, Args, DefaultFormatSettings);
end;

function WideStringReplace(const S, Old, New: WideString; Flags: TReplaceFlags; out Count: LongInt): WideString;
begin
  Result := UnicodeStringReplace(S, Old, New, Flags, Count);
end;

function WideStringReplace(const S, Old, New: WideString; Flags: TReplaceFlags): WideString;
var
  Count: LongInt;
begin
  Result := WideStringReplace(S, Old, New, Flags, Count);
end;
