{ Generic lists, queues, stacks, dictionaries, trees and sets. ContainerKit does what does not depend on the types. }
unit Generics.Collections;
{$mode delphi}{$R-}{$Q-}{$macro on}{$pointermath on}

interface

uses
  SysUtils, Classes, RtlConsts, ContainerKit, Generics.Defaults;

type
  TDuplicates = Classes.TDuplicates;
  TBinarySearchResult = ContainerKit.TBinarySearchResult;
  PObject = ^TObject;
  TEmptyRecord = record
  end;

  TCollectionNotification = (cnAdded, cnRemoved, cnExtracted);
  TCollectionNotifyEvent<T> = procedure(Sender: TObject; constref Item: T; Action: TCollectionNotification) of object;

  TEnumerator<T> = class abstract
  protected
    function DoGetCurrent: T; virtual; abstract;
    function DoMoveNext: Boolean; virtual; abstract;
  public
    function MoveNext: Boolean;
    property Current: T read DoGetCurrent;
  end;

  TEnumerable<T> = class abstract
  public
    type PT = ^T;
  protected
    function DoGetEnumerator: TEnumerator<T>; virtual; abstract;
  public
    function GetEnumerator: TEnumerator<T>;
    function ToArray: TArray<T>; virtual;
  end;

  TPair<TKey, TValue> = record
    Key: TKey;
    Value: TValue;
    class function Create(NewKey: TKey; NewValue: TValue): TPair<TKey, TValue>; static;
  end;

{$I generics/list-classes.inc}
{$I generics/queue-classes.inc}
{$I generics/dictionary-classes.inc}
{$I generics/tree-classes.inc}
{$I generics/set-classes.inc}

var
  EmptyRecord: TEmptyRecord;

implementation

function TEnumerator<T>.MoveNext: Boolean;
begin
  Result := DoMoveNext;
end;

function TEnumerable<T>.GetEnumerator: TEnumerator<T>;
begin
  Result := DoGetEnumerator;
end;

function TEnumerable<T>.ToArray: TArray<T>;
var
  Enumerator: TEnumerator<T>;
  Found: TArray<T>;
  Size: SizeInt;
begin
  Size := 0;
  Enumerator := DoGetEnumerator;
  try
    while Enumerator.DoMoveNext do
    begin
      if Size = Length(Found) then
        SetLength(Found, GrownCapacity(Size, Size + 1));
      Found[Size] := Enumerator.DoGetCurrent;
      Inc(Size);
    end;
  finally
    Enumerator.Free;
  end;
  SetLength(Found, Size);
  Result := Found;
end;

class function TPair<TKey, TValue>.Create(NewKey: TKey; NewValue: TValue): TPair<TKey, TValue>;
begin
  Result.Key := NewKey;
  Result.Value := NewValue;
end;

{$I generics/array-helper.inc}
{$I generics/custom-list.inc}
{$I generics/list.inc}
{$I generics/special-lists.inc}
{$I generics/queues.inc}
{$I generics/dictionary.inc}
{$I generics/trees.inc}
{$I generics/sets.inc}

end.
