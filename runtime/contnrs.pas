{ Containers of objects and pointers: lists, stacks and queues, and tables by name or by address. }
unit Contnrs;
{$mode objfpc}{$H+}{$R-}{$Q-}{$macro on}

interface

uses
  SysUtils, Classes;

{$I contnrs/list-classes.inc}
{$I contnrs/hash-list-classes.inc}
{$I contnrs/hash-table-classes.inc}
{$I contnrs/bucket-classes.inc}

{$define TSomeTable := TFPDataHashTable}{$define TSomeNode := THTDataNode}{$define TSomeData := Pointer}
{$define TSomeMethod := TDataIteratorMethod}{$define TSomeCallback := TDataIteratorCallback}
{$define ItemIn := Item: Pointer}
{$I contnrs/typed-table-class.inc}
{$define TSomeTable := TFPStringHashTable}{$define TSomeNode := THTStringNode}{$define TSomeData := string}
{$define TSomeMethod := TStringIteratorMethod}{$define TSomeCallback := TStringIteratorCallback}
{$define ItemIn := const Item: string}
{$I contnrs/typed-table-class.inc}
{$define TSomeTable := TFPObjectHashTable}{$define TSomeNode := THTObjectNode}{$define TSomeData := TObject}
{$define TSomeMethod := TObjectIteratorMethod}{$define TSomeCallback := TObjectIteratorCallback}
{$define ItemIn := Item: TObject}{$define OF_OBJECTS}
{$I contnrs/typed-table-class.inc}
{$undef OF_OBJECTS}

type
  THTNode = THTDataNode;
  TIteratorMethod = TDataIteratorMethod;

  THTOwnedObjectNode = class(THTObjectNode)
    destructor Destroy; override;
  end;

function RSHash(const S: string; const TableSize: LongWord): LongWord;

implementation

uses
  RtlConsts;

function IsInstance(Item: TObject; Wanted: TClass; Exact: Boolean): Boolean;
begin
  Result := (Item <> nil) and ((Item.ClassType = Wanted) or not Exact and Item.InheritsFrom(Wanted));
end;

{$I contnrs/object-list.inc}
{$I contnrs/ordered-lists.inc}
{$I contnrs/hash-list.inc}
{$I contnrs/hash-object-list.inc}
{$I contnrs/hash-table.inc}
{$I contnrs/buckets.inc}

{$define TSomeList := TObjectList}{$define TSomeItem := TObject}{$define GetSome := GetItem}{$define SetSome := SetItem}
{$I contnrs/typed-list.inc}
{$define TSomeList := TComponentList}{$define TSomeItem := TComponent}
{$define GetSome := GetItems}{$define SetSome := SetItems}
{$I contnrs/typed-list.inc}
{$define TSomeList := TClassList}{$define TSomeItem := TClass}
{$I contnrs/typed-list.inc}
{$I contnrs/owning-lists.inc}

{$define TSomeTable := TFPDataHashTable}{$define TSomeNode := THTDataNode}{$define TSomeData := Pointer}
{$define TSomeMethod := TDataIteratorMethod}{$define TSomeCallback := TDataIteratorCallback}
{$define ItemIn := Item: Pointer}
{$I contnrs/typed-table.inc}
{$define TSomeTable := TFPStringHashTable}{$define TSomeNode := THTStringNode}{$define TSomeData := string}
{$define TSomeMethod := TStringIteratorMethod}{$define TSomeCallback := TStringIteratorCallback}
{$define ItemIn := const Item: string}
{$I contnrs/typed-table.inc}
{$define TSomeTable := TFPObjectHashTable}{$define TSomeNode := THTObjectNode}{$define TSomeData := TObject}
{$define TSomeMethod := TObjectIteratorMethod}{$define TSomeCallback := TObjectIteratorCallback}
{$define ItemIn := Item: TObject}{$define OF_OBJECTS}
{$I contnrs/typed-table.inc}

end.
