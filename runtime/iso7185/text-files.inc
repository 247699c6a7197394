{ Text files, seen through their buffer variable. }

const
  { The Mode of a variable that is still all zeros. }
  Unassigned = 0;
  { Where in a file's _private this unit keeps its one byte. System uses the start. }
  OwnByte = 8;
  EndOfFile = -1;
  LineFeed = 10;
  CarriageReturn = 13;
  ControlZ = 26;

procedure EnsureNamed(var F: Text);
begin
  if TextRec(F).Mode = Unassigned then
    Assign(F, NewTemporaryName(@F, True));
end;

procedure Reset(var F: Text);
begin
  EnsureNamed(F);
  System.Reset(F);
end;

procedure Reset(var F: Text; const Name: AnsiString);
begin
  Assign(F, Name);
  System.Reset(F);
end;

procedure Rewrite(var F: Text);
begin
  EnsureNamed(F);
  System.Rewrite(F);
end;

procedure Rewrite(var F: Text; const Name: AnsiString);
begin
  Assign(F, Name);
  System.Rewrite(F);
end;

{ While a file is read, this is its next character where that lies. }
function TextBuffer(var F: Text): Pointer;
begin
  Result := @TextRec(F)._private[OwnByte];
  if TextRec(F).Mode = fmOutput then
    Exit;
  if PeekByte(F) = EndOfFile then
    PChar(Result)^ := #0
  else
    Result := PChar(TextRec(F).BufPtr) + TextRec(F).BufPos;
end;

procedure Get(var F: Text);
begin
  if PeekByte(F) <> EndOfFile then
    SkipByte(F);
end;

procedure Put(var F: Text);
begin
  Write(F, PChar(@TextRec(F)._private[OwnByte])^);
end;

procedure Page(var F: Text);
begin
  Write(F, #12);
end;

function EndsFile(Next: LongInt): Boolean; inline;
begin
  Result := (Next = EndOfFile) or (Next = ControlZ);
end;

function EndsLine(Next: LongInt): Boolean; inline;
begin
  Result := (Next = LineFeed) or (Next = CarriageReturn) or EndsFile(Next);
end;

function Eof(var F: Text): Boolean;
begin
  Result := (TextRec(F).Mode = fmOutput) or EndsFile(PeekByte(F));
end;

function Eoln(var F: Text): Boolean;
begin
  Result := EndsLine(PeekByte(F));
end;

procedure Get;
begin
  Get(Input);
end;

procedure Put;
begin
  Put(Output);
end;

procedure Page;
begin
  Page(Output);
end;

function Eof: Boolean;
begin
  Result := Eof(Input);
end;

function Eoln: Boolean;
begin
  Result := Eoln(Input);
end;
