{ Soundex: a name's first letter, then a digit for each run of consonants that sound alike. }

function Soundex(const S: string; Size: TSoundexLength): string;
const
  { A vowel ends a run, and H, W and Y do not. }
  Vowel = '0';
  Silent = '-';
  Sounds: array['A'..'Z'] of Char = '0123012-02245501262301-2-2';
var
  At: SizeInt;
  Sound, Previous: Char;
begin
  Result := UpperCase(LeftStr(S, 1));
  Previous := Vowel;
  for At := 2 to Length(S) do
  begin
    Sound := Vowel;
    if UpCase(S[At]) in ['A'..'Z'] then
      Sound := Sounds[UpCase(S[At])];
    if not (Sound in [Vowel, Silent, Previous]) then
      Result := Result + Sound;
    if Sound <> Silent then
      Previous := Sound;
  end;
  Result := AddCharR('0', LeftStr(Result, Size), Size);
end;

const
  { A code is a number whose places have these bases: the second character, each later one, and the code's length. }
  SecondBase = 26;
  SoundBase = 7;
  SizeBase = 9;

function SoundexNumber(const Code: string): LongInt;
var
  At: SizeInt;
begin
  Result := Ord(Code[1]) - Ord('A');
  for At := 2 to Length(Code) do
    if At = 2 then
      Result := Result * SecondBase + Ord(Code[At]) - Ord('0')
    else
      Result := Result * SoundBase + Ord(Code[At]) - Ord('0');
end;

function SoundexOfNumber(Number, Size: LongInt): string;
var
  At, Base: LongInt;
begin
  Result := '';
  for At := Size downto 2 do
  begin
    Base := SoundBase;
    if At = 2 then
      Base := SecondBase;
    Result := IntToStr(Number mod Base) + Result;
    Number := Number div Base;
  end;
  Result := Chr(Ord('A') + Number) + Result;
end;

function SoundexInt(const S: string; Size: TSoundexIntLength): LongInt;
begin
  Result := SoundexNumber(Soundex(S, Size)) * SizeBase + Size;
end;

function DecodeSoundexInt(Value: LongInt): string;
begin
  Result := SoundexOfNumber(Value div SizeBase, Value mod SizeBase);
end;

function SoundexWord(const S: string): Word;
begin
  Result := SoundexNumber(Soundex(S, 4));
end;

function DecodeSoundexWord(Value: Word): string;
begin
  Result := SoundexOfNumber(Value, 4);
end;

function SoundexCompare(const A, B: string; Size: TSoundexLength): LongInt;
begin
  Result := AnsiCompareStr(Soundex(A, Size), Soundex(B, Size));
end;

function SoundexSimilar(const A, B: string; Size: TSoundexLength): Boolean;
begin
  Result := SoundexCompare(A, B, Size) = 0;
end;

function SoundexProc(const A, B: string): Boolean;
begin
  Result := SoundexSimilar(A, B);
end;

function AnsiResemblesText(const A, B: string): Boolean;
begin
  Result := Assigned(AnsiResemblesProc) and AnsiResemblesProc(A, B);
end;

function ResemblesText(const A, B: string): Boolean;
begin
  Result := Assigned(ResemblesProc) and ResemblesProc(A, B);
end;
