{ The system's error numbers as text. }
unit Errors;
{$mode objfpc}{$I-}

interface

function StrError(Number: LongInt): ShortString;
procedure PError(const Subject: ShortString; Number: LongInt);

implementation

uses OsKit;

function StrError(Number: LongInt): ShortString;
begin
  Result := ErrorText(Number);
end;

procedure PError(const Subject: ShortString; Number: LongInt);
begin
  WriteLn(StdErr, Subject, ': ', StrError(Number));
end;

end.
