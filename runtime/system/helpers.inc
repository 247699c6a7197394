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
