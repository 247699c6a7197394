{ A CORBA interface is found by its text, and a counted one also by the text of its GUID. }
{$mode objfpc}{$H+}
uses SysUtils;
type
  {$interfaces corba}
  INamed = interface ['by name'] procedure Show; end;
  IOther = interface ['other'] end;
  {$interfaces com}
  ICounted = interface ['{00000007-0000-0000-0000-000000000000}'] end;
  TThing = class(TInterfacedObject, INamed, ICounted) procedure Show; end;
procedure TThing.Show; begin WriteLn('shown') end;
var T: TThing; N: INamed; O: IOther; C, Keep: ICounted;
begin
  T := TThing.Create; Keep := T;
  WriteLn(T.GetInterface(INamed, N), T.GetInterface(IOther, O), T.GetInterfaceByStr('by name', N)); N.Show;
  WriteLn(Supports(T, INamed), Supports(T, IOther), Supports(T, INamed, N), Supports(TThing, INamed), Supports(TThing, IOther)); N.Show;
  WriteLn(T.GetInterface('{00000007-0000-0000-0000-000000000000}', C), T.RefCount, Supports(T, '{00000007-0000-0000-0000-000000000000}'), T.GetInterface(ICounted, C));
end.
