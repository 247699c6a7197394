{ An interface is released when its last holder lets go, wherever that holder is. }
program Interfaces;
{$mode objfpc}{$H+}
uses SysUtils;
type
  INamed = interface
    ['{6F1A0001-0000-4000-8000-00000000000A}']
    function GetName: string;
    procedure Rename(var Name: string);
    property Name: string read GetName;
  end;
  ISized = interface(INamed)
    ['{6F1A0001-0000-4000-8000-00000000000B}']
    function Size: Integer;
  end;
  IAbsent = interface
    ['{6F1A0001-0000-4000-8000-00000000000C}']
  end;
  TThing = class(TInterfacedObject, INamed, ISized)
    FName: string;
    constructor Create(const AName: string);
    destructor Destroy; override;
    function GetName: string; virtual;
    procedure Rename(var Name: string);
    function Measure: Integer;
    function ISized.Size = Measure;
  end;
  TLoud = class(TThing)
    function GetName: string; override;
  end;
  THolder = record
    Held: INamed;
  end;

constructor TThing.Create(const AName: string);
begin
  FName := AName;
end;

destructor TThing.Destroy;
begin
  WriteLn('gone: ', FName);
  Flush(Output);
  inherited;
end;

function TThing.GetName: string;
begin
  Result := FName;
end;

procedure TThing.Rename(var Name: string);
begin
  Name := Name + '/' + FName;
end;

function TThing.Measure: Integer;
begin
  Result := Length(FName);
end;

function TLoud.GetName: string;
begin
  Result := UpperCase(inherited GetName);
end;

procedure Queries;
var
  Named, Other: INamed;
  Sized: ISized;
  Path: string;
begin
  Named := TLoud.Create('loud');
  Sized := Named as ISized;
  Other := Sized;
  Path := 'top';
  Other.Rename(Path);
  WriteLn(Named.Name, ' ', Sized.Size, ' ', Path, ' ', Named is IAbsent, ' ', Named is TLoud, ' ', (Named as TThing).FName);
  WriteLn(Supports(Named, ISized, Sized), ' ', Supports(Named, IAbsent), ' ', Other = Sized, ' ', Assigned(Other));
  with Sized do
    WriteLn(Name, Size);
  try
    WriteLn(Assigned(Named as IAbsent));
  except
    on E: Exception do WriteLn(E.ClassName);
  end;
end;

procedure Holders;
var
  Holder: THolder;
  Row: array of INamed;
begin
  Holder.Held := TThing.Create('record');
  SetLength(Row, 2);
  Row[1] := TThing.Create('row');
  Row := nil;
  WriteLn('row dropped');
  raise Exception.Create('unwinding');
end;

const
  SizedId: TGuid = '{6F1A0001-0000-4000-8000-00000000000B}';
  SameId: TGuid = ISized;
var
  Last: INamed;
begin
  Queries;
  try
    Holders;
  except
    WriteLn('caught');
  end;
  WriteLn(HexStr(SizedId.D1, 8), ' ', SameId.D4[7]);
  Last := TThing.Create('global');
  WriteLn('end');
end.
