unit IfTarget;
{$mode objfpc}

interface

const
  Version = 2;
  RegisterCount = {$if SizeOf(Integer) = 4} 16 {$else} 8 {$endif};

procedure ShowTarget;

implementation

uses IfRegisters;

procedure ShowTarget;
begin
  {$if (Version = 2) and (SizeOf(TRegisterSet) = 2)} WriteLn('a set takes a word'); {$endif}
end;

initialization
  WriteLn('target starts');
end.
