{ A template whose bodies need a unit that only the implementation uses. }
unit Racks;
{$mode objfpc}{$H+}
interface

type
  generic TRack<T> = class(TInterfacedObject, specialize IEnumerable<T>)
  private type
    TWalker = class(TInterfacedObject, specialize IEnumerator<T>)
      Rack: TRack;
      Next: Integer;
      function GetCurrent: T;
      function MoveNext: Boolean;
      procedure Reset;
    end;
  private
    FItems: specialize TArray<T>;
  public
    const Words: array of string = ('empty', 'stocked');
    class constructor Start;
    class destructor Stop;
    function Add(const Item: T): TRack; overload;
    function Add(const Items: array of T): TRack; overload;
    function GetEnumerator: specialize IEnumerator<T>;
    function Describe: string; virtual;
  end;
  { Specialised before any of the bodies has been read. }
  TByteRack = specialize TRack<Byte>;

generic function Narrowed<T>(Value: Int64): T;

implementation

uses SysUtils;

function TRack.TWalker.GetCurrent: T; begin Result := Rack.FItems[Next - 1] end;
function TRack.TWalker.MoveNext: Boolean; begin Inc(Next); Result := Next <= Length(Rack.FItems) end;
procedure TRack.TWalker.Reset; begin Next := 0 end;

class constructor TRack.Start; begin WriteLn('start ', SizeOf(T)) end;
class destructor TRack.Stop; begin WriteLn('stop ', SizeOf(T)); Flush(Output) end;

function TRack.Add(const Item: T): TRack;
begin
  Insert(Item, FItems, Length(FItems));
  Result := Self;
end;

function TRack.Add(const Items: array of T): TRack;
var Item: T;
begin
  for Item in Items do Add(Item);
  Result := Self;
end;

function TRack.GetEnumerator: specialize IEnumerator<T>;
var Walker: TWalker;
begin
  Walker := TWalker.Create;
  Walker.Rack := Self;
  Result := Walker;
end;

function TRack.Describe: string; begin Result := Format('%s [%d]', [Words[Ord(FItems <> nil)], Length(FItems)]) end;

{$push}{$R+}
generic function Narrowed<T>(Value: Int64): T; begin Result := Value end;
{$pop}

initialization
  WriteLn('racks');
end.
