{ CORBA interfaces are not counted, and are found by any text. }
program Corba;
{$mode objfpc}{$H+}{$interfaces corba}
type
  IReader = interface ['reader']
    function Next: Integer;
  end;
  IWriter = interface ['writer']
    procedure Put(Value: Integer);
  end;
  TCell = class(IReader, IWriter)
    Content: Integer;
    function Next: Integer;
    procedure Put(Value: Integer);
  end;

function TCell.Next: Integer;
begin
  Inc(Content);
  Result := Content;
end;

procedure TCell.Put(Value: Integer);
begin
  Content := Value;
end;

var
  Cell: TCell;
  Any: TObject;
  Reader: IReader;
begin
  Cell := nil;
  Reader := Cell;
  WriteLn(Reader = nil);
  Cell := TCell.Create;
  Any := Cell;
  Reader := Cell;
  (Any as IWriter).Put(40);
  WriteLn(Reader.Next, ' ', IReader(Cell).Next, ' ', Any is IReader);
  Cell.Free;
end.
