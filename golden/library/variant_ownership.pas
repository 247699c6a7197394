{ A Variant owns its text, its interface or its array wherever it is stored, and a copy of an array is a new one. }
{$mode objfpc}{$H+}
uses SysUtils, Variants;
type
  TGuest = class(TInterfacedObject)
    destructor Destroy; override;
  end;
  TEntry = record
    Key: Integer;
    Value: Variant;
  end;
  TShelf = class
    Item: Variant;
  end;
  TGrid = array of array of SmallInt;

destructor TGuest.Destroy;
begin
  WriteLn('guest left');
  inherited;
end;

procedure Fill(out V: Variant; Count: Integer);
begin
  V := StringOfChar('x', Count);
end;

function Changed(Row: Variant): Variant;
begin
  Row[0] := Row[0] + '!';
  Result := Row;
end;

procedure Visit;
var
  Guest: IUnknown;
  V, Row: Variant;
begin
  Guest := TGuest.Create;
  V := Guest;
  Row := VarArrayCreate([1, 2], varUnknown);
  Row[2] := V;
  WriteLn(VarSupports(V, IUnknown), ' ', IUnknown(Row[2]) = Guest);
  V := V + 1;
end;

procedure Leave(var V: Variant);
var
  Guest: IUnknown;
begin
  Guest := TGuest.Create;
  V := Guest;
  Guest := nil;
  VarClear(V);
  WriteLn('cleared');
end;

procedure Containers;
var
  Entries, Copies: array of TEntry;
  Shelf: TShelf;
  Cell: ^Variant;
begin
  SetLength(Entries, 2);
  Fill(Entries[0].Value, 3);
  Fill(Entries[0].Value, 2);
  Entries[1].Value := VarArrayOf(['inner', VarArrayOf([1, 2])]);
  Copies := Copy(Entries);
  Copies[1].Value[0] := 'other';
  Shelf := TShelf.Create;
  Shelf.Item := Copies[1].Value;
  New(Cell);
  Cell^ := Shelf.Item;
  Cell^ := Cell^[1];
  WriteLn(Entries[0].Value, ' ', Entries[1].Value[0], ' ', Shelf.Item[0], ' ', Cell^[1]);
  Dispose(Cell);
  Shelf.Free;
end;

var
  Row, Other, Table: Variant;
  Grid: TGrid;
  Reals: array of Double;
begin
  try
    Visit;
  except
    on E: EVariantInvalidOpError do WriteLn(E.Message);
  end;
  Leave(Row);
  Containers;

  Row := VarArrayOf(['one', 2, 3.5]);
  Other := Changed(Row);
  VarArrayRedim(Other, 1);
  VarArrayRedim(Other, 3);
  WriteLn(Row[0], ' ', Other[0], ' ', VarArrayHighBound(Other, 1), ' ', VarIsEmpty(Other[2]));
  Row[0] := '1';
  Reals := Row;
  WriteLn(Length(Reals), Reals[0] + Reals[2]:4:1);

  Table := VarArrayCreate([1, 2, 0, 2], varInteger);
  Table[2, 1] := '42';
  WriteLn(PLongInt(VarArrayLock(Table))[4]);
  VarArrayUnlock(Table);
  Grid := Table;
  Grid[0, 2] := -5;
  Table := Grid;
  WriteLn(VarTypeAsText(VarType(Table)), ' ', VarArrayDimCount(Table), ' ', Table[1, 1] + Table[0, 2]);
  try
    Table[2, 0] := 1;
  except
    on E: EVariantBadIndexError do WriteLn(E.Message);
  end;
end.
