{ $if sees the interfaces of the units in use, which may ask about one another. }
program IfUnits;

uses {$if SizeOf(Integer) = 2} IfRegisters, {$endif} Math, IfTarget;
{$if declared(Max) and (RegisterCount = 16)} const Seen = 'after uses'; {$endif}

begin
  WriteLn(Seen);
  {$if (Version = 2) and (IfRegisters.Version = 1)} WriteLn('the last unit wins'); {$endif}
  {$if declared(Hidden) or declared(IntToStr)} WriteLn('wrong'); {$endif}
  {$if (SizeOf(TRegisterSet) = 2) and (MaxDouble > 1e300)} WriteLn('sizes'); {$endif}
  ShowRegisters;
  ShowTarget;
end.
