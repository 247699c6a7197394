{ Strings that end in #0. }
unit Strings;
{$mode objfpc}{$H+}{$macro on}
{$define TCharacter := Char}{$define PCharacter := PChar}

interface

{$I strings/headings.inc}
function StrPas(P: PChar): ShortString;
function StrPCopy(Target: PChar; const Source: ShortString): PChar;
function StrAlloc(Size: SizeInt): PChar;
function StrNew(P: PChar): PChar;
procedure StrDispose(P: PChar);

implementation

{$I strings/routines.inc}

function StrPas(P: PChar): ShortString;
begin
  Result := System.StrPas(P);
end;

function StrPCopy(Target: PChar; const Source: ShortString): PChar;
begin
  Result := StrMove(Target, PChar(@Source) + 1, Length(Source));
  Target[Length(Source)] := #0;
end;

function StrAlloc(Size: SizeInt): PChar;
begin
  Result := GetMem(Size);
end;

function StrNew(P: PChar): PChar;
begin
  if StrLen(P) = 0 then
    Exit(nil);
  Result := StrCopy(StrAlloc(StrLen(P) + 1), P);
end;

procedure StrDispose(P: PChar);
begin
  FreeMem(P);
end;

end.
