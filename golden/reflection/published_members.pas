{ Published properties of each kind are read and written through fields, methods and virtual methods; published methods
  and fields are found by name. }
program published_members;
{$mode objfpc}{$H+}
uses SysUtils, TypInfo, Variants;
type
  TMood = (Calm, Busy, Cross);
  TMoods = set of TMood;
  TTag = string[3];
  TSizes = array of Integer;
  TGreeting = procedure(const Whom: string) of object;
  {$M+}
  TPanel = class
    Twin: TPanel;
    procedure Greet(const Whom: string);
  private
    FBox: record Left, Top: SmallInt; end;
    FMood: TMood;
    FMoods: TMoods;
    FTag: TTag;
    FTitle: UnicodeString;
    FPrice: Currency;
    FRatios: array[1..2] of Single;
    FSerial: Int64;
    FSizes: TSizes;
    FHandle: IUnknown;
    FOnGreet: TGreeting;
    FKeep: Boolean;
    function GetRatio(Which: Integer): Single;
    procedure SetRatio(Which: Integer; Value: Single);
    function IsSecond(Which: Integer): Boolean;
    procedure SetTag(const Value: TTag);
    function GetOnGreet: TGreeting;
  protected
    function GetCaption: string; virtual;
  public
    property Serial: Int64 read FSerial write FSerial default 9;
  published
    property Top: SmallInt read FBox.Top write FBox.Top default -4;
    property Mood: TMood read FMood write FMood stored FKeep default Busy;
    property Moods: TMoods read FMoods write FMoods default [Calm, Cross];
    property Tag: TTag read FTag write SetTag stored False;
    property Title: UnicodeString read FTitle write FTitle;
    property Caption: string read GetCaption;
    property Price: Currency read FPrice write FPrice;
    property Near: Single index 1 read GetRatio write SetRatio stored IsSecond default 1.5;
    property Far: Single index 2 read GetRatio write SetRatio stored IsSecond;
    property Other: TPanel read Twin write Twin;
    property Sizes: TSizes read FSizes write FSizes;
    property Handle: IUnknown read FHandle write FHandle;
    property OnGreet: TGreeting read GetOnGreet write FOnGreet;
  end;
  {$M-}
  TDialog = class(TPanel)
    procedure Close;
  protected
    function GetCaption: string; override;
  published
    property Serial;
    property Top nodefault;
  end;

procedure TPanel.Greet(const Whom: string); begin WriteLn('hello, ', Whom, ', from ', Caption); end;
function TPanel.GetRatio(Which: Integer): Single; begin Result := FRatios[Which]; end;
procedure TPanel.SetRatio(Which: Integer; Value: Single); begin FRatios[Which] := Value; end;
function TPanel.IsSecond(Which: Integer): Boolean; begin Result := Which = 2; end;
procedure TPanel.SetTag(const Value: TTag); begin FTag := UpCase(Value); end;
function TPanel.GetOnGreet: TGreeting; begin Result := FOnGreet; end;
function TPanel.GetCaption: string; begin Result := 'panel'; end;
function TDialog.GetCaption: string; begin Result := 'dialog ' + Tag; end;
procedure TDialog.Close; begin end;

procedure List(Panel: TPanel);
var
  Props: PPropList;
  I: Integer;
begin
  for I := 0 to GetPropList(Panel, Props) - 1 do
    with Props^[I]^ do
    begin
      Write(NameIndex, ' ', Name, ' ', HexStr(PropProcs, 2), ' ', Index, ' ', Default, ' ');
      Write(IsStoredProp(Panel, Name), ' ', IsWriteableProp(Props^[I]), ' = ');
      case PropType^.Kind of
        tkInteger, tkInt64: WriteLn(GetOrdProp(Panel, Name));
        tkEnumeration: WriteLn(GetEnumProp(Panel, Name));
        tkSet: WriteLn(GetSetProp(Panel, Name, True));
        tkSString, tkAString, tkUString: WriteLn(GetStrProp(Panel, Name));
        tkFloat: WriteLn(GetFloatProp(Panel, Name):0:3);
        tkClass: WriteLn(GetObjectProp(Panel, Name).ClassName, ' as ', GetObjectPropClass(Panel, Name).ClassName);
        tkDynArray: WriteLn(TSizes(GetDynArrayProp(Panel, Name))[1]);
        tkInterface: WriteLn(GetInterfaceProp(Panel, Name) = Panel.Handle);
        tkMethod: WriteLn(Panel.MethodName(GetMethodProp(Panel, Name).Code));
      end;
    end;
  for I := 0 to GetPropList(Panel.ClassInfo, [tkFloat, tkInteger], Props) - 1 do
    Write(Props^[I]^.Name, ' ');
  WriteLn;
  FreeMem(Props);
end;

procedure Fill(Panel: TPanel);
var
  Method: TMethod;
  Sizes: TSizes;
begin
  SetOrdProp(Panel, 'top', -300);
  SetEnumProp(Panel, 'Mood', 'cross');
  SetSetProp(Panel, 'Moods', 'Busy,Cross');
  SetStrProp(Panel, 'Tag', 'ok');
  SetUnicodeStrProp(Panel, 'Title', 'Save ' + IntToStr(2));
  SetFloatProp(Panel, 'Price', 12.3456);
  SetFloatProp(Panel, 'Near', 0.25);
  SetFloatProp(Panel, 'Far', 8);
  SetInt64Prop(Panel, 'Serial', -5000000000);
  SetObjectProp(Panel, 'Other', Panel);
  Sizes := [4, 5];
  SetDynArrayProp(Panel, 'Sizes', Pointer(Sizes));
  SetInterfaceProp(Panel, 'Handle', TInterfacedObject.Create);
  Method.Code := Panel.MethodAddress('GREET');
  Method.Data := Panel;
  SetMethodProp(Panel, 'OnGreet', Method);
end;

var
  Panel: TPanel;
  Mistake: Integer;
begin
  Panel := TDialog.Create;
  Fill(Panel);
  List(Panel);
  Panel.OnGreet('world');
  WriteLn(Panel.FieldAddress('twin') = @Panel.Twin, ' ', Panel.FieldAddress('FMood') = nil);
  WriteLn(TPanel.MethodAddress('Close') = nil, ' ', TDialog.MethodName(TDialog.MethodAddress('close')));
  WriteLn(IsPublishedProp(TPanel, 'Serial'), ' ', GetPropInfo(Panel, 'Top', [tkFloat]) = nil, ' ', PropType(Panel, 'Far'));
  SetPropValue(Panel, 'Mood', 'Calm');
  SetPropValue(Panel, 'Top', '12');
  SetPropValue(Panel, 'Sizes', GetPropValue(Panel, 'Sizes'));
  WriteLn(GetPropValue(Panel, 'Mood', False), ' ', GetPropValue(Panel, 'Moods'), ' ', Panel.Top, ' ', Panel.Sizes[0]);
  WriteLn(PVmtMethodTable(PVmt(TDialog)^.vParent^.vMethodTable)^.Entry[0]^.Name^);
  for Mistake := 1 to 3 do
    try
      case Mistake of
        1: SetStrProp(Panel, 'Caption', 'x');
        2: SetEnumProp(Panel, 'Mood', 'Glad');
        3: GetOrdProp(Panel, 'Left');
      end;
    except
      on E: EPropertyError do WriteLn(E.Message);
    end;
  Panel.Free;
end.
