{ The body of a procedure that works on three strings of the type TText. A command's first number is the string that it
  changes, and its second the one that it reads. After each, all three are shown. }

const
  Longest = 200;

type
  TCommand = (Spell, Share, Join, Add, AddElement, Put, Remove, Part, Resize, Poke, Order, Search);

var
  S: array[0..2] of TText;

  procedure Show(const Shown: TText);
  var
    I, Holders: LongInt;
  begin
    Holders := 0;
    for I := 0 to High(S) do
      Inc(Holders, Ord((Shown <> '') and (Pointer(S[I]) = Pointer(Shown))));
    Write(' [');
    { The last is the terminator. }
    if Shown <> '' then
      for I := 0 to Length(Shown) do
        Write(Ord(TElement((Pointer(Shown) + I * SizeOf(TElement))^)), ' ');
    Write('width ', StringElementSize(Shown), ' ascii ', Ord(StringIsAscii(Shown)));
    Write(' uncounted ', Holders - StringRefCount(Shown), ']');
  end;

var
  Command: TCommand;
  Target, Source, I, Old: LongInt;
  X, Y: Int64;
begin
  while not Eof do
  begin
    Read(Command, Target, Source, X, Y);
    case Command of
      Spell:
        begin
          SetLength(S[Target], X);
          for I := 1 to X do
            S[Target][I] := TElement(Number);
        end;
      Share: S[Target] := S[Source];
      Join: S[Target] := S[Source] + S[Target];
      Add: S[Target] := S[Target] + S[Source];
      AddElement: S[Target] := S[Target] + TElement(Y);
      Put: Insert(S[Source], S[Target], X);
      Remove: Delete(S[Target], X, Y);
      Part: S[Target] := Copy(S[Source], X, Y);
      Resize:
        begin
          Old := Length(S[Target]);
          SetLength(S[Target], X);
          for I := Old + 1 to X do
            S[Target][I] := TElement(Y);
        end;
      Poke:
        if S[Target] <> '' then
          S[Target][1 + X mod Length(S[Target])] := TElement(Y);
      Order: Write(Ord(S[Target] < S[Source]), Ord(S[Target] = S[Source]), Ord(S[Target] > S[Source]));
      Search: Write(Pos(S[Source], S[Target], X));
    end;
    ReadLn;
    if Length(S[Target]) > Longest then
      SetLength(S[Target], Longest);
    for I := 0 to High(S) do
      Show(S[I]);
    WriteLn;
  end;
end;
