{ The bodies of what unit-calls.inc lends to the units that speak to the operating system. }

threadvar
  OsError: LongInt;

function LastOsError: LongInt;
begin
  Result := OsError;
end;

procedure SetOsError(Number: LongInt);
begin
  OsError := Number;
end;

function Checked(Outcome: Int64): Int64;
begin
  Result := Outcome;
  if Outcome < 0 then
  begin
    OsError := -Outcome;
    Result := -1;
  end;
end;

function PathOfFile(constref F: FileRec): AnsiString;
var
  Path: TPath;
begin
  Result := '';
  if TryPathOf(F, Path) then
    Result := AnsiFromPChar(Path);
end;
