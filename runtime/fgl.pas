{ Generic lists and maps. TFPSList and TFPSMap do the work, on items of any size; the templates only add the types. }
unit Fgl;
{$mode objfpc}{$H+}{$R-}{$Q-}{$macro on}

interface

uses
  Types, SysUtils;

const
  MaxListSize = MaxInt div 16;
  MaxGListSize = MaxInt div 1024;

type
  EListError = class(Exception);

{$I fgl/untyped-classes.inc}

type
  generic TFPGListEnumerator<T> = class
  protected
    FList: TFPSList;
    FPosition: LongInt;
    function GetCurrent: T;
  public
    constructor Create(List: TFPSList);
    function MoveNext: Boolean;
    property Current: T read GetCurrent;
  end;

  generic TFPGList<T> = class(TFPSList)
    {$define TSomeList := TFPGList}
    {$I fgl/list-members.inc}
    constructor Create;
    class function ItemIsManaged: Boolean; override;
  end;

  generic TFPGObjectList<T: TObject> = class(TFPSList)
  protected
    FFreeObjects: Boolean;
    {$define TSomeList := TFPGObjectList}
    {$I fgl/list-members.inc}
    constructor Create(Owns: Boolean = True);
    property FreeObjects: Boolean read FFreeObjects write FFreeObjects;
  end;

  generic TFPGInterfacedObjectList<T> = class(TFPSList)
    {$define TSomeList := TFPGInterfacedObjectList}
    {$I fgl/list-members.inc}
    constructor Create;
    class function ItemIsManaged: Boolean; override;
  end;

  generic TFPGMap<TKey, TData> = class(TFPSMap)
    {$I fgl/map-members.inc}
    constructor Create;
  end;

  generic TFPGMapObject<TKey; TData: TObject> = class(TFPSMap)
  protected
    FFreeObjects: Boolean;
    {$I fgl/map-members.inc}
    constructor Create;
    constructor Create(Owns: Boolean);
  end;

  generic TFPGMapInterfacedObjectData<TKey, TData> = class(TFPSMap)
    {$I fgl/map-members.inc}
    constructor Create;
  end;

implementation

uses
  RtlConsts;

{$I fgl/untyped-list.inc}
{$I fgl/untyped-map.inc}

constructor TFPGListEnumerator.Create(List: TFPSList);
begin
  FList := List;
  FPosition := -1;
end;

function TFPGListEnumerator.GetCurrent: T;
begin
  Result := T(FList[FPosition]^);
end;

function TFPGListEnumerator.MoveNext: Boolean;
begin
  Inc(FPosition);
  Result := FPosition < FList.Count;
end;

{$define TSomeList := TFPGList}{$define TSomeMap := TFPGMap}
{$I fgl/list.inc}
{$I fgl/map.inc}
{$define TSomeList := TFPGInterfacedObjectList}{$define TSomeMap := TFPGMapInterfacedObjectData}
{$I fgl/list.inc}
{$I fgl/map.inc}
{$define TSomeList := TFPGObjectList}{$define TSomeMap := TFPGMapObject}{$define OF_OBJECTS}
{$I fgl/list.inc}
{$I fgl/map.inc}

end.
