{ expect: oracle=spec }
{ A jump runs the clean-ups that it passes, and frees the exceptions that it abandons. }
{$mode objfpc}{$H+}
type
  TNoisy = class(TInterfacedObject)
    Name: string;
    constructor Create(const Given: string);
    destructor Destroy; override;
  end;
var
  Target: jmp_buf;

constructor TNoisy.Create(const Given: string);
begin
  Name := Given;
  if Given = 'unfinished' then
    LongJmp(Target, 4);
end;

destructor TNoisy.Destroy;
begin
  Write(Name, ' freed; ');
end;

procedure Leave(Way: Integer);
var
  Held: IUnknown;
begin
  case Way of
    0:
      try
        Held := TNoisy.Create('interface');
        LongJmp(Target, 1);
      finally
        Write('finally; ');
      end;
    1:
      try
        raise TNoisy.Create('handled');
      except
        LongJmp(Target, 2);
      end;
    2:
      try
        raise TNoisy.Create('abandoned');
      finally
        LongJmp(Target, 3);
      end;
    3: TNoisy.Create('unfinished');
  end;
end;

var
  Way: Integer;
begin
  Way := SetJmp(Target);
  WriteLn(Way, ' ', ExceptObject = nil);
  Leave(Way);
end.
