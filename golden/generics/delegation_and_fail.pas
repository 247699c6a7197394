{ Interfaces that properties implement, aggregated objects, Fail in a class, and safecall. }
{$mode objfpc}{$H+}
uses SysUtils;
type
  INamed = interface
    ['{5A1E0000-0000-0000-0000-000000000001}']
    function Name: string;
  end;
  ISized = interface(INamed)
    ['{5A1E0000-0000-0000-0000-000000000002}']
    function Size: Integer;
  end;
  TPart = class(TInterfacedObject, ISized)
    function Name: string;
    function Size: Integer;
  end;
  TInner = class(TAggregatedObject, INamed)
    function Name: string;
  end;
  TByField = class(TInterfacedObject, INamed, ISized)
    Part: ISized;
    property Delegate: ISized read Part implements INamed, ISized;
  end;
  TByGetter = class(TInterfacedObject, INamed)
    Inner: TInner;
    function GetInner: TInner; virtual;
    destructor Destroy; override;
    property Delegate: TInner read GetInner implements INamed;
  end;

  TPicky = class
    Note: string;
    constructor Create(Step: Integer); virtual;
    procedure AfterConstruction; override;
    procedure FreeInstance; override;
    function Half(N: Integer): Integer; safecall;
  end;
  TPickier = class(TPicky)
    constructor Create(Step: Integer); override;
    function SafeCallException(Raised: TObject; Address: Pointer): HResult; override;
  end;

function TPart.Name: string;
begin
  Result := 'part';
end;

function TPart.Size: Integer;
begin
  Result := RefCount;
end;

function TInner.Name: string;
begin
  Result := 'inner';
end;

function TByGetter.GetInner: TInner;
begin
  Write('get ');
  if Inner = nil then
    Inner := TInner.Create(Self);
  Result := Inner;
end;

destructor TByGetter.Destroy;
begin
  Inner.Free;
  WriteLn('destroyed');
end;

constructor TPicky.Create(Step: Integer);
begin
  Note := IntToStr(Step);
  if Step = 1 then
    Fail;
end;

procedure TPicky.AfterConstruction;
begin
  Write('after ');
end;

procedure TPicky.FreeInstance;
begin
  Write('freed', Note, ' ');
  inherited;
end;

function TPicky.Half(N: Integer): Integer; safecall;
begin
  if Odd(N) then
    raise EConvertError.Create('odd');
  Result := N div 2;
end;

constructor TPickier.Create(Step: Integer);
begin
  inherited;
  if Step = 2 then
    Fail;
end;

function TPickier.SafeCallException(Raised: TObject; Address: Pointer): HResult;
begin
  Write(Raised.ClassName, ' excused ', inherited SafeCallException(Raised, Address), ' ');
  Result := S_OK;
end;

procedure ByField;
var
  Whole: TByField;
  Named: INamed;
  Weak: Pointer;
begin
  Whole := TByField.Create;
  WriteLn(Whole is INamed, ' ', Supports(TByField, INamed), ' ', TByField.GetInterfaceEntry(ISized) <> nil);
  Whole.Part := TPart.Create;
  Named := Whole;
  WriteLn(Named.Name, ' ', ISized(Whole).Size, ' ', Whole.GetInterfaceWeak(ISized, Weak), ' ', ISized(Weak).Size);
  WriteLn((Whole as ISized).Name, ' ', Whole.RefCount);
  Whole.Free;
end;

procedure ByGetter;
var
  Whole: TByGetter;
  Unknown: IUnknown;
  Named: INamed;
begin
  Whole := TByGetter.Create;
  Unknown := Whole;
  Named := Whole;
  WriteLn(Named.Name, ' ', Whole.RefCount, ' ', (Named as TObject).ClassName);
  WriteLn(Supports(Unknown, INamed, Named), ' ', Whole.Inner.Controller = Unknown);
end;

const
  Makers: array[0..1] of class of TPicky = (TPicky, TPickier);
var
  Picky: TPicky;
  Maker, Step: Integer;
begin
  ByField;
  ByGetter;
  for Maker := 0 to 1 do
    for Step := 1 to 2 do
    begin
      Picky := Makers[Maker].Create(Step);
      Write(Picky = nil, ' ');
      Picky.Free;
      WriteLn;
    end;
  Picky := TPickier.Create(0);
  Picky.Half(7);
  Picky.Free;
  Picky := TPicky.Create(0);
  try
    WriteLn(Picky.Half(8));
    WriteLn(Picky.Half(7));
  except
    on E: Exception do WriteLn(E.ClassName, ': ', E.Message);
  end;
  WriteLn(Picky.Create(1) = nil);
end.
