{ $if sees the declarations before it, in every scope around it. }
{$mode objfpc}{$modeswitch advancedrecords}{$goto on}
program IfScopes;

const Depth = 0;

type
  IGreeter = interface procedure Greet; end;

  TBase = class(TInterfacedObject, IGreeter)
  strict private const Secret = 7;
  public const Depth = 10;
    {$if (Depth = 10) and declared(TBase)} Seen = 'own constant'; {$else} Seen = 'outer constant'; {$endif}
  type
    TInner = record
    const Depth = 20;
      {$if (Depth = 20) and (Secret = 7)} Seen = 'inner constant'; {$else} Seen = 'wrong'; {$endif}
    end;
    {$if Depth = 10} TWidth = Word; {$else} TWidth = Byte; {$endif}
  public
    Field: Int64;
    procedure Greet;
  end;

  THeir = class(TBase)
    {$if Depth = 10} const Got = 'inherited constant'; {$endif}
    procedure Show;
  end;

procedure TBase.Greet;
begin
  {$if (Secret = 7) and declared(Field) and declared(Greet)} WriteLn('members'); {$endif}
end;

procedure THeir.Show;
begin
  {$if (Depth = 10) and (SizeOf(TWidth) = 2)} WriteLn('inherited members'); {$endif}
end;

procedure Early(Depth: Byte); {$if (Depth = 0) and declared(Early)} forward; {$endif}

function Outer(Small: Byte; const Items: array of Word): Word; {$if Depth = 0} inline; {$endif}
const Depth = 1;
var Wide: Int64;

  procedure Inner;
  const Depth = 2;
  label Done;
  begin
    case Small of
      0: begin end;
    else
      try
        {$if (Depth = 2) and (SizeOf(Wide) = 8) and declared(Done)} WriteLn('inner'); {$endif}
      finally
      end;
    end;
    {$if Depth = 2} WriteLn('still inner'); {$endif}
    Done:
  end;

  {$if (Depth = 1) and declared(Inner) and not declared(Done)} const Between = 'between'; {$endif}
begin
  Inner;
  {$if (SizeOf(Small) = 1) and declared(Result) and declared(Items)} WriteLn(Between); {$endif}
  Result := 0;
end;

{$if not declared(Early)} this is left out {$endif}
procedure Early(Depth: Byte);
var Hidden: Byte;
begin
end;

{$if not declared(Twice)}
function Twice(N: LongInt): LongInt; begin Result := 2 * N end;
{$endif}
{$if not declared(Twice)} this is left out {$endif}

{$if declared(Late) or declared(Hidden) or declared(Wide) or declared(Field)} this is left out {$endif}
var Late: THeir;

begin
  WriteLn(TBase.Seen, ', ', TBase.TInner.Seen, ', ', THeir.Got);
  Late := THeir.Create;
  Late.Greet;
  Late.Show;
  Late.Free;
  Outer(1, []);
  {$if (Depth = 0) and (TBase.Depth = 10) and (SizeOf(TBase.TWidth) = 2)} WriteLn(Twice(21)); {$endif}
  {$if declared(WriteLn) and declared(IfScopes) and not declared(Max)} WriteLn('names'); {$endif}
end.
