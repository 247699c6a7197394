{ The code page of a text file. While that is CP_ACP, narrow strings are read and written as they are. }

function GetTextCodePage(var F: Text): TSystemCodePage;
begin
  Result := TextRec(F).CodePage;
end;

procedure SetTextCodePage(var F: Text; Page: TSystemCodePage);
begin
  TextRec(F).CodePage := ActualPage(Page);
end;

procedure AssignFile(out F: Text; const Name: AnsiString; Page: TSystemCodePage);
begin
  Assign(F, Name);
  SetTextCodePage(F, Page);
end;

function ForText(var F: Text; S: AnyString; Width: LongInt): RawByteString;
var
  Page: TSystemCodePage;
begin
  Page := GetTextCodePage(F);
  if (Page = CP_ACP) and (StringElementSize(S) = 1) then
    Page := CP_NONE
  else if Page = CP_ACP then
    Page := CP_UTF8;
  Result := StringOfChar(' ', Width - HandleLength(S) div StringElementSize(S)) + InPage(S, Page);
end;

function FromText(var F: Text; const S: RawByteString; Page: TSystemCodePage): RawByteString;
begin
  if GetTextCodePage(F) = CP_ACP then
    Result := Labelled(S, Page)
  else
    Result := InPage(Labelled(S, GetTextCodePage(F)), ActualPage(Page));
end;

function WideCharFromText(var F: Text): WideChar;
begin
  if EncodingOf(GetTextCodePage(F)) = CP_UTF8 then
    Result := ReadWideChar(F)
  else
    Result := UTF8Decode(InPage(Labelled(ReadChar(F), GetTextCodePage(F)), CP_UTF8))[1];
end;
