{ Small things that the other files share. }

function Smaller(A, B: Int64): Int64; inline;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Larger(A, B: Int64): Int64; inline;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

function Clamped(X, Least, Most: Int64): Int64; inline;
begin
  Result := Smaller(Larger(X, Least), Most);
end;

{ Puts a name and its #0 at Used if they fit, and counts them either way. }
procedure ListName(Name: PChar; Count: Int64; Buffer: PChar; Size: Int64; var Used: Int64);
begin
  if Used + Count < Size then
  begin
    MoveBytes(Name, Buffer + Used, Count);
    Buffer[Used + Count] := #0;
  end;
  Inc(Used, Count + 1);
end;

{ S must have room. }
procedure AppendChar(var S: ShortString; C: Char);
begin
  S[0] := Chr(Length(S) + 1);
  S[Length(S)] := C;
end;

{ The address of the first character, even if there is none. }
function CharsOf(constref S: ShortString): PChar; inline;
begin
  Result := PChar(@S) + 1;
end;
