{ LongJmp, and goto out of a routine. A jump travels as an exception that only its own landing takes. }

type
  { If its landing is no longer under way, it ends the program as an access violation. }
  TJump = class(TRunError)
    Marker: Pointer;
    Site, Value: LongInt;
    { The exception whose clean-up the jump started in, if any. }
    Interrupted: Pointer;
  end;

procedure StartJump(Marker: Pointer; Site, Value: LongInt);
var
  Jump: TJump;
begin
  Jump := TJump(TJump.Make(ErrorAccessViolation));
  Jump.Marker := Marker;
  Jump.Site := Site;
  Jump.Value := Value;
  Jump.Interrupted := Unwinding;
  raise Jump;
end;

procedure JumpTo(var Marker: Pointer; Site: LongInt);
begin
  StartJump(@Marker, Site, 0);
end;

procedure NoteJumpSite(var Buffer; var Marker: Pointer; Site: LongInt);
begin
  jmp_buf(Buffer) := Default(jmp_buf);
  jmp_buf(Buffer).rsp := PtrUInt(@Marker);
  jmp_buf(Buffer).rip := Site;
end;

procedure LongJmp(var Buffer: jmp_buf; Value: LongInt);
begin
  if Value = 0 then
    Value := 1;
  StartJump(Pointer(PtrUInt(Buffer.rsp)), Buffer.rip, Value);
end;

function IsJump(Thrown: Pointer): Boolean;
begin
  Result := PPointer(Thrown)^ = Pointer(TJump);
end;

procedure LandingEntered(var Marker: Pointer);
begin
  Marker := Unwinding;
end;

function JumpSite(Thrown: Pointer; var Marker: Pointer): LongInt;
begin
  if IsJump(Thrown) and (TJump(Thrown).Marker = @Marker) then
    Result := TJump(Thrown).Site
  else
    Result := -1;
end;

function JumpLanded(Jump: Pointer; var Marker: Pointer): LongInt;
var
  Abandoned: Pointer;
begin
  Result := TJump(Jump).Value;
  Abandoned := TJump(Jump).Interrupted;
  TJump(Jump).Free;
  { A jump out of a finally part ends the exception that the part was running for, as an empty handler would. }
  if (Abandoned <> nil) and (Abandoned <> Marker) then
  begin
    HandlerEntered(Abandoned);
    HandlerLeft;
  end;
  Unwinding := Marker;
end;
