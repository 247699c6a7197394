unit IfRegisters;

interface

uses IfTarget;

const Version = 1;

type
  {$if RegisterCount > 8} TRegisterSet = Word; {$else} TRegisterSet = Byte; {$endif}

procedure ShowRegisters;

implementation

uses SysUtils;

const Hidden = 3;

procedure ShowRegisters;
begin
  {$if (Version = 1) and (IfRegisters.Version + IfRegisters.Hidden = 4) and declared(IntToStr)}
  WriteLn(IntToStr(RegisterCount), ' registers');
  {$endif}
end;

initialization
  {$if Hidden = 3} WriteLn('registers start'); {$endif}
end.
