{ Strict UTF-8, one code point at a time. }
unit Utf8;
{$mode objfpc}{$H+}

interface

const
  MaxUTF8Length = 4;
  MaxCodePoint = $10FFFF;

{ Reads the sequence that starts at S[At]; Next is the index after it. If it is malformed, cut off or absent, the result
  is False, CodePoint is U+FFFD and Next is At + 1. }
function Decode(const S: array of Char; At: LongWord; out CodePoint: UChar; out Next: LongWord): Boolean;
function Decode(const S: array of Char; At: LongWord; out CodePoint: UChar; out Next: LongInt): Boolean;

{ Returns the number of bytes stored: 0 for a surrogate, a value above MaxCodePoint or a Buffer that is too short. }
function Encode(CodePoint: UChar; var Buffer: array of Char): LongWord;

implementation

function Decode(const S: array of Char; At: LongWord; out CodePoint: UChar; out Next: LongWord): Boolean;
const
  ReplacementCharacter = $FFFD;
var
  Size: LongInt;
  Value: LongWord;
begin
  Size := DecodeUtf8(PByte(@S) + At, Length(S) - Int64(At), Value);
  Result := Size > 0;
  if not Result then
  begin
    Size := 1;
    Value := ReplacementCharacter;
  end;
  CodePoint := UChr(Value);
  Next := At + Size;
end;

function Decode(const S: array of Char; At: LongWord; out CodePoint: UChar; out Next: LongInt): Boolean;
begin
  Result := Decode(S, At, CodePoint, PLongWord(@Next)^);
end;

function Encode(CodePoint: UChar; var Buffer: array of Char): LongWord;
var
  Sequence: array[0..MaxUTF8Length - 1] of Byte;
begin
  Result := EncodeUtf8(LongWord(UOrd(CodePoint)), @Sequence[0]);
  if Result > Length(Buffer) then
    Result := 0;
  Move(Sequence, Buffer, Result);
end;

end.
