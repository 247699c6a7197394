{ An enumerator that holds an interface lives as a function's result does: until its hidden variable is wanted again. }
{$mode objfpc}{$modeswitch advancedrecords}
type
  IWalker = interface
    function MoveNext: Boolean;
    function GetCurrent: LongInt;
    property Current: LongInt read GetCurrent;
  end;
  TWalker = class(TInterfacedObject, IWalker)
    At, Number: LongInt;
    function MoveNext: Boolean;
    function GetCurrent: LongInt;
    destructor Destroy; override;
  end;
  TCursor = record
    Inner: IWalker;
    Latest: LongInt;
    function MoveNext: Boolean;
    property Current: LongInt read Latest;
  end;
  TBag = record function GetEnumerator: IWalker; end;
  TBox = record function GetEnumerator: TCursor; end;
var
  Made: LongInt;
  Bag: TBag;
  Box: TBox;

function Make: IWalker;
var
  Walker: TWalker;
begin
  Walker := TWalker.Create;
  Inc(Made);
  Walker.Number := Made;
  Write('make', Made, ' ');
  Result := Walker;
end;

function TWalker.MoveNext: Boolean; begin Inc(At); Result := At <= 2 end;
function TWalker.GetCurrent: LongInt; begin Result := At end;
destructor TWalker.Destroy; begin Write('gone', Number, ' ') end;
function TCursor.MoveNext: Boolean; begin Result := Inner.MoveNext; Latest := Inner.Current end;
function TBag.GetEnumerator: IWalker; begin Result := Make end;
function TBox.GetEnumerator: TCursor; begin Result.Inner := Make end;

procedure Use(const Walker: IWalker); begin Write('use ') end;

procedure Twice; var I: LongInt;
begin for I in Bag do Write(I, ' '); Write('then '); for I in Bag do Break; Write('end ') end;

procedure InRecord; var I: LongInt;
begin for I in Box do Write(I, ' '); Write('then '); for I in Box do Break; Write('end ') end;

procedure Raising; var I: LongInt;
begin try for I in Bag do raise TObject.Create except Write('caught ') end; Write('end ') end;

procedure Nested; var I, J: LongInt;
begin for I in Bag do for J in Bag do Use(Make); Write('then '); Use(Make); Write('end ') end;

begin
  Twice; WriteLn;
  InRecord; WriteLn;
  Raising; WriteLn;
  Nested; WriteLn;
end.
