{ Format, into a buffer. What does not fit is left out. }

function FormatBuf(var Buffer; Size: LongWord; const Template; TemplateSize: LongWord; const Args: array of const;
  const Settings: TFormatSettings): LongWord;
var
  Text: AnsiString;
begin
  SetString(Text, PChar(@Template), TemplateSize);
  Text := Copy(Format(Text, Args, Settings), 1, Size);
  Result := Length(Text);
  Move(Pointer(Text)^, Buffer, Result);
end;

function FormatBuf(var Buffer; Size: LongWord; const Template; TemplateSize: LongWord;
  const Args: array of const): LongWord;
begin
  Result := FormatBuf(Buffer, Size, Template, TemplateSize, Args, DefaultFormatSettings);
end;

function StrLFmt(Buffer: PChar; Limit: LongWord; Template: PChar; const Args: array of const;
  const Settings: TFormatSettings): PChar;
begin
  Buffer[FormatBuf(Buffer^, Limit, Template^, StrLen(Template), Args, Settings)] := #0;
  Result := Buffer;
end;

function StrLFmt(Buffer: PChar; Limit: LongWord; Template: PChar; const Args: array of const): PChar;
begin
  Result := StrLFmt(Buffer, Limit, Template, Args, DefaultFormatSettings);
end;

function StrFmt(Buffer, Template: PChar; const Args: array of const; const Settings: TFormatSettings): PChar;
begin
  Result := StrLFmt(Buffer, High(LongWord), Template, Args, Settings);
end;

function StrFmt(Buffer, Template: PChar; const Args: array of const): PChar;
begin
  Result := StrFmt(Buffer, Template, Args, DefaultFormatSettings);
end;
