{$mode delphi}
type
  TCell<T> = record
    Held: T;
    procedure Put(Value: T);
    procedure Clear;
  end;

procedure TCell<T>.Put(Value: T); begin Held := Value end;

procedure TCell<T>.Clear; begin Held := Default(T) end;

var
  Cell: TCell<Char>;
begin
  Cell.Put('a');
end.
