{ These are the same as the routines without the prefix. }

function AnsiContainsStr(const S, Part: string): Boolean;
begin
  Result := ContainsStr(S, Part);
end;

function AnsiContainsText(const S, Part: string): Boolean;
begin
  Result := ContainsText(S, Part);
end;

function AnsiStartsStr(const Part, S: string): Boolean;
begin
  Result := StartsStr(Part, S);
end;

function AnsiStartsText(const Part, S: string): Boolean;
begin
  Result := StartsText(Part, S);
end;

function AnsiEndsStr(const Part, S: string): Boolean;
begin
  Result := EndsStr(Part, S);
end;

function AnsiEndsText(const Part, S: string): Boolean;
begin
  Result := EndsText(Part, S);
end;

function AnsiIndexStr(const S: string; const Choices: array of string): LongInt;
begin
  Result := IndexStr(S, Choices);
end;

function AnsiIndexText(const S: string; const Choices: array of string): LongInt;
begin
  Result := IndexText(S, Choices);
end;

function AnsiMatchStr(const S: string; const Choices: array of string): Boolean;
begin
  Result := MatchStr(S, Choices);
end;

function AnsiMatchText(const S: string; const Choices: array of string): Boolean;
begin
  Result := MatchText(S, Choices);
end;

function AnsiLeftStr(const S: string; Count: SizeInt): string;
begin
  Result := LeftStr(S, Count);
end;

function AnsiRightStr(const S: string; Count: SizeInt): string;
begin
  Result := RightStr(S, Count);
end;

function AnsiMidStr(const S: string; Start, Count: SizeInt): string;
begin
  Result := MidStr(S, Start, Count);
end;

function AnsiReverseString(const S: string): string;
begin
  Result := ReverseString(S);
end;

function AnsiReplaceStr(const S, Old, New: string): string;
begin
  Result := ReplaceStr(S, Old, New);
end;

function AnsiReplaceText(const S, Old, New: string): string;
begin
  Result := ReplaceText(S, Old, New);
end;

function LeftBStr(const S: string; Count: SizeInt): string;
begin
  Result := LeftStr(S, Count);
end;

function RightBStr(const S: string; Count: SizeInt): string;
begin
  Result := RightStr(S, Count);
end;

function MidBStr(const S: string; Start, Count: SizeInt): string;
begin
  Result := MidStr(S, Start, Count);
end;
