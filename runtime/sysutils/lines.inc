{ Breaking text into lines, and a line into fields. }

{ A line ends at the first chance once it has Width characters. There is none between quotes. }
function WrapText(const S, LineBreak: AnsiString; const BreakAfter: TSysCharSet; Width: LongInt): AnsiString;
const
  NoQuote = #0;
var
  At, Column: SizeInt;
  Quote: Char;
begin
  Result := '';
  Quote := NoQuote;
  Column := 0;
  At := 1;
  while At <= Length(S) do
  begin
    if (Quote = NoQuote) and (Copy(S, At, Length(LineBreak)) = LineBreak) and (LineBreak <> '') then
    begin
      Result := Result + LineBreak;
      Inc(At, Length(LineBreak));
      Column := 0;
      Continue;
    end;
    if S[At] = Quote then
      Quote := NoQuote
    else if S[At] in ['"', ''''] then
      Quote := S[At];
    Result := Result + S[At];
    Inc(Column);
    if (Quote = NoQuote) and (Column >= Width) and (S[At] in BreakAfter) and (At < Length(S)) then
    begin
      Result := Result + LineBreak;
      Column := 0;
    end;
    Inc(At);
  end;
  KeepPage(Result, S);
end;

function WrapText(const S: AnsiString; Width: LongInt): AnsiString;
begin
  Result := WrapText(S, sLineBreak, [' ', '-', #9], Width);
end;

function SScanf(const S, Template: AnsiString; const Targets: array of Pointer): LongInt;
var
  At: SizeInt;

  function Run(const Signs, Chars: TSysCharSet): AnsiString;
  var
    First: SizeInt;
  begin
    while CharAt(S, At) = ' ' do
      Inc(At);
    First := At;
    Inc(At, Ord(CharAt(S, At) in Signs));
    while (At <= Length(S)) and (S[At] in Chars) do
      Inc(At);
    Result := Copy(S, First, At - First);
  end;

  function Fill(Letter: Char; Target: Pointer): Boolean;
  var
    Field: AnsiString;
  begin
    case Letter of
      'd': Field := Run(['+', '-'], ['0'..'9']);
      'f': Field := Run([], ['0'..'9', '+', '-', 'e', 'E', DecimalSeparator]);
      's': Field := Run([], [#0..#255] - [' ']);
      'c':
        begin
          Field := Copy(S, At, 1);
          Inc(At);
        end;
    else
      raise EFormatError.Create('Invalid format specifier : "' + Template + '"');
    end;
    Result := Field <> '';
    if Result then
      case Letter of
        'd': PLongInt(Target)^ := StrToInt(Field);
        'f': PExtended(Target)^ := StrToFloat(Field);
        's': PString(Target)^ := Field;
        'c': PChar(Target)^ := Field[1];
      end;
  end;

var
  Next: SizeInt;
begin
  Result := 0;
  At := 1;
  Next := 1;
  while (Next <= Length(Template)) and (Result < Length(Targets)) do
  begin
    if (Template[Next] = '%') and (CharAt(Template, Next + 1) <> '%') then
    begin
      Inc(Next);
      if not Fill(CharAt(Template, Next), Targets[Result]) then
        Exit;
      Inc(Result);
    end
    else if Template[Next] <> ' ' then
    begin
      { Whatever comes before the wanted character is passed over. }
      At := Pos(Template[Next], S, At) + 1;
      if At = 1 then
        Exit;
      Inc(Next, Ord(Template[Next] = '%'));
    end;
    Inc(Next);
  end;
end;
