{ The environment, and what meant something only under DOS, which does as in fpc on Linux. }

function EnvCount: LongInt;
begin
  Result := VariableCount;
end;

function EnvStr(Index: LongInt): ShortString;
begin
  Result := VariableAt(Index);
end;

function GetEnv(Name: ShortString): ShortString;
begin
  Result := AnsiString(ValueOfVariable(PChar(AnsiString(Name))));
end;

procedure GetCBreak(var IsOn: Boolean);
begin
  IsOn := True;
end;

procedure SetCBreak(IsOn: Boolean);
begin
end;

var
  Verifies: Boolean;

procedure GetVerify(var IsOn: Boolean);
begin
  IsOn := Verifies;
end;

procedure SetVerify(IsOn: Boolean);
begin
  Verifies := IsOn;
end;

procedure GetIntVec(Number: Byte; var Vector: Pointer);
begin
  Vector := nil;
end;

procedure SetIntVec(Number: Byte; Vector: Pointer);
begin
end;

procedure SwapVectors;
begin
end;

procedure Keep(Status: Word);
begin
end;
