{ Components go to a stream and to text, and come back. }
{$mode objfpc}{$H+}
uses SysUtils, Classes;

type
  TShade = (Pale, Deep, Dark);
  TShades = set of TShade;
  TTint = type LongInt;
  TPen = class(TPersistent)
  private
    FWidth: Byte;
  published
    property Width: Byte read FWidth write FWidth default 0;
  end;
  TRow = class(TCollectionItem)
  private
    FTitle: string;
  published
    property Title: string read FTitle write FTitle;
  end;
  TBox = class(TComponent)
  private
    FCount: LongInt; FBig: Int64; FHuge: QWord; FWhole: LongWord; FRatio: Double; FSmall: Single; FPrice: Currency;
    FOn: Boolean; FKey: Char; FWideKey: WideChar;
    FShade: TShade; FShades: TShades; FTint: TTint; FText: string; FShort: ShortString; FWide: UnicodeString;
    FBroad: WideString;
    FPen: TPen; FRows: TCollection; FLines: TStrings; FPeer: TComponent; FOnTap: TNotifyEvent;
    procedure ReadSecret(Reader: TReader);
    procedure WriteSecret(Writer: TWriter);
    procedure ReadBlob(Stream: TStream);
    procedure WriteBlob(Stream: TStream);
  protected
    procedure DefineProperties(Filer: TFiler); override;
    procedure GetChildren(Proc: TGetChildProc; Root: TComponent); override;
    procedure Loaded; override;
  public
    Secret: LongInt;
    Blob: string;
    constructor Create(NewOwner: TComponent); override;
    destructor Destroy; override;
  published
    property Count: LongInt read FCount write FCount default 0;
    property Big: Int64 read FBig write FBig;
    property Huge: QWord read FHuge write FHuge;
    property Whole: LongWord read FWhole write FWhole default 0;
    property Ratio: Double read FRatio write FRatio;
    property Small: Single read FSmall write FSmall;
    property Price: Currency read FPrice write FPrice;
    property IsOn: Boolean read FOn write FOn default False;
    property Key: Char read FKey write FKey stored FOn;
    property WideKey: WideChar read FWideKey write FWideKey stored FOn;
    property Shade: TShade read FShade write FShade default Pale;
    property Shades: TShades read FShades write FShades default [];
    property Tint: TTint read FTint write FTint default 0;
    property Text: string read FText write FText;
    property Short: ShortString read FShort write FShort;
    property Wide: UnicodeString read FWide write FWide;
    property Broad: WideString read FBroad write FBroad;
    property Fixed: LongInt read FCount;
    property Pen: TPen read FPen write FPen;
    property Rows: TCollection read FRows write FRows stored FOn;
    property Lines: TStrings read FLines write FLines;
    property Peer: TComponent read FPeer write FPeer;
    property OnTap: TNotifyEvent read FOnTap write FOnTap;
  end;
  TDesk = class(TBox)
    Lid: TBox;
    procedure Tapped(Sender: TObject);
  end;
  TPlain = class(TComponent)
  private
    FCount: LongInt; FOn: Boolean; FShades: TShades; FPart: TComponent; FRows: TCollection;
  published
    property Count: LongInt read FCount write FCount;
    property IsOn: Boolean read FOn write FOn;
    property Shades: TShades read FShades write FShades;
    property Part: TComponent read FPart;
    property Rows: TCollection read FRows write FRows;
  end;
  TLoose = class(TComponent)
  private
    FValue: Variant;
  published
    property Value: Variant read FValue write FValue;
  end;

constructor TBox.Create(NewOwner: TComponent);
begin inherited; FPen := TPen.Create; FRows := TCollection.Create(TRow); FLines := TStringList.Create; end;
destructor TBox.Destroy;
begin FPen.Free; FRows.Free; FLines.Free; inherited; end;
procedure TBox.ReadSecret(Reader: TReader);
begin
  Reader.ReadListBegin; Secret := Reader.ReadInteger; while not Reader.EndOfList do Reader.Driver.SkipValue;
  Reader.ReadListEnd;
end;
procedure TBox.WriteSecret(Writer: TWriter);
begin
  with Writer do
  begin
    WriteListBegin; WriteInteger(Secret); WriteChar('c'); WriteFloat(0.5); WriteWideString('w'); WriteIdent('nil');
    WriteIdent('true'); WriteListEnd;
  end;
end;
procedure TBox.ReadBlob(Stream: TStream); begin Blob := Stream.ReadAnsiString; end;
procedure TBox.WriteBlob(Stream: TStream); begin Stream.WriteAnsiString(Blob); end;
procedure TBox.DefineProperties(Filer: TFiler);
begin
  inherited;
  Filer.DefineProperty('Secret', @ReadSecret, @WriteSecret, Secret <> 0);
  Filer.DefineBinaryProperty('Blob', @ReadBlob, @WriteBlob, Blob <> '');
end;
procedure TBox.GetChildren(Proc: TGetChildProc; Root: TComponent);
var Child: TComponent;
begin for Child in Self do Proc(Child); end;
procedure TBox.Loaded;
begin
  Write('loaded(', Name, csLoading in ComponentState, csReading in ComponentState, Peer <> nil, ') '); inherited;
end;
procedure TDesk.Tapped(Sender: TObject); begin Write('tapped '); end;

const Tints: array[0..0] of TIdentMapEntry = ((Value: 255; Name: 'tiRed'));
function ToTint(const Ident: string; var Int: LongInt): Boolean; begin Result := IdentToInt(Ident, Int, Tints); end;
function FromTint(Int: LongInt; var Ident: string): Boolean; begin Result := IntToIdent(Int, Ident, Tints); end;

var
  Binary: TMemoryStream;
  Desk, Twin: TDesk;
  Plain: TPlain;

procedure ShowBytes;
var At: LongInt;
begin
  for At := 0 to Binary.Size - 1 do
    if PChar(Binary.Memory)[At] in ['A'..'z'] then Write(PChar(Binary.Memory)[At]) else Write('.',
      PByte(Binary.Memory)[At]);
  WriteLn;
  Binary.Position := 0;
end;
function AsText: string;
var Text: TStringStream;
begin
  Text := TStringStream.Create('');
  try
    Binary.Position := 0;
    ObjectBinaryToText(Binary, Text);
    Result := Text.DataString;
    Binary.Position := 0;
  finally
    Text.Free;
  end;
end;
procedure FromText(const S: string);
var Text: TStringStream;
begin
  Text := TStringStream.Create(S);
  try
    Binary.Clear;
    ObjectTextToBinary(Text, Binary);
    Binary.Position := 0;
  finally
    Text.Free;
  end;
end;
procedure ReadTwin(const S: string);
begin FromText(S); FreeAndNil(Twin); Twin := TDesk.Create(nil); Binary.ReadComponent(Twin); end;
procedure Carry(const Value, Usual: Variant);
var Loose, Model: TLoose;
begin
  Loose := TLoose.Create(nil); Model := TLoose.Create(Loose);
  try
    Loose.Value := Value; Model.Value := Usual; Binary.Clear; Binary.WriteDescendent(Loose, Model); ShowBytes;
    Binary.ReadComponent(Model); Write(TVarData(Model.Value).VType, ' ');
    if TVarData(Model.Value).VType > varNull then Write(string(Model.Value), ' ');
  finally
    Loose.Free;
  end;
end;

function FindTwin(const Name: string): TComponent;
begin if (Twin <> nil) and (Name = Twin.Name) then Result := Twin else Result := nil; end;
function Waiting(const Path: string): TBox;
begin
  Result := TBox.Create(Plain); FromText(Format('object B%d: TBox Peer = %s end', [Plain.ComponentCount, Path]));
  Binary.ReadComponent(Result);
end;
procedure ReferAhead;
var Early, Late: TBox;
begin
  RegisterFindGlobalComponentProc(@FindTwin);
  Early := Waiting('Far.Kid'); Late := Waiting('Far.Late'); Waiting('Far.Kid').Free;
  ReadTwin('object Far: TDesk object Kid: TBox end end'); Write(Early.Peer.Name, Late.Peer = nil);
  TBox.Create(Twin).Name := 'Late'; GlobalFixupReferences; Write(Late.Peer.Name);
end;

procedure Step(N: LongInt);
begin
  case N of
    1: begin Binary.WriteComponent(Desk); ShowBytes; Write(AsText); end;
    2:
      begin
        Twin := Binary.ReadComponent(nil) as TDesk;
        Write(Twin.Lid.Name, Twin.Peer.Name, Twin.Lid.Peer = Twin, Binary.Position = Binary.Size, Twin.Blob = Desk.Blob,
          Twin.Huge, Twin.Whole); Twin.Lid.OnTap(nil);
      end;
    3:
      begin
        Twin.Count := 0; Twin.Text := ''; Twin.Lid.Tag := 4; Twin.Lid.OnTap := nil; Twin.Peer := nil;
        Twin.Components[1].ComponentIndex := 0; TBox.Create(Twin).Name := 'Extra'; Binary.Clear;
        Binary.WriteDescendent(Twin, Desk); ShowBytes; Write(AsText);
      end;
    4:
      begin
        FromText(AsText); Binary.ReadComponent(Desk);
        Write(Desk.ComponentCount, Desk.Count, Desk.Peer = nil, Desk.Lid.Tag, Assigned(Desk.Lid.OnTap));
      end;
    5: begin Binary.Clear; Binary.WriteComponent(Twin); FromText(AsText); ShowBytes; end;
    6:
      begin
        Binary.Clear; Binary.WriteComponentRes('Res', Plain); ShowBytes; Binary.ReadComponentRes(Plain); Binary.Clear;
        Binary.WriteComponent(Plain); Write(AsText);
      end;
    7: ReadTwin('object A: TDesk Nothing = 1 end');
    8: ReadTwin('object A: TDesk Count = ''x'' end');
    9: ReadTwin('object A: TDesk Shade = Light end');
    10: ReadTwin('object A: TDesk Shades = [Light] end');
    11: ReadTwin('object A: TDesk Fixed = 1 end');
    12: ReadTwin('object A: TDesk Count.Width = 1 end');
    13: ReadTwin('object A: TDesk OnTap = Missing end');
    14: ReadTwin('object A: TDesk object B: TMissing end end');
    15: ReadTwin('object A: TDesk inherited B: TBox end end');
    16:
      begin
        ReadTwin('object TDesk Peer = Nobody Ratio = 3 Text = #228''x''#8364 Key = ''k'' Tint = $10 Wide = ''w'' Pen.Width = -1 end');
        Write(Twin.Name, Twin.Peer = nil, Twin.Ratio: 0: 1, Twin.Key, Twin.Tint, Length(Twin.Wide), Twin.Pen.Width);
      end;
    17: FromText('object 5 end');
    18: FromText('object A: TDesk'#10'  Count 1 end');
    19: FromText('object A: TDesk Text = ''x'#10'end');
    20: FromText('object A: TDesk Blob = {ABC} end');
    21: FromText('object A: TDesk Count = ');
    22:
      begin
        FromText('inline A: T[2] a = 1e3 e = ''a'' + ''b'' f = <item x = 1 end item end> g = () h = $F i = {} j = <> k = [] l = a.b m = #200 n = '''' o = ((1) (2)) end');
        ShowBytes; Write(AsText);
      end;
    23: begin Binary.Clear; Binary.WriteDWord(1); Binary.Position := 0; Binary.ReadComponent(nil); end;
    24: begin FromText('object A: TDesk Count = 1 end'); Binary.Size := Binary.Size - 3; Binary.ReadComponent(nil); end;
    25: begin FromText('object A: TUnknown end'); Binary.ReadComponent(nil); end;
    26: begin Carry(300, 1); Carry(Null, 1); Carry(Unassigned, 1); Carry(1.5, 1); Carry(True, False); end;
    27: begin Carry(7, 7); Carry(5000000000, 1); Carry('ab', Unassigned); Carry(IUnknown(nil), 1); end;
    28: Carry(IUnknown(TInterfacedObject.Create), Unassigned);
    29: ReferAhead;
  end;
end;

var
  N: LongInt;
begin
  RegisterClasses([TBox, TDesk]);
  RegisterIntegerConsts(TypeInfo(TTint), @ToTint, @FromTint);
  Binary := TMemoryStream.Create;
  Desk := TDesk.Create(nil);
  with Desk do
  begin
    Name := 'Desk'; Tag := 300; Count := -70000; Big := 5000000000; Huge := High(QWord); Whole := High(LongWord);
    Ratio := 0.1; Small := 2; Price := 1.25;
    IsOn := True; Key := 'k'; WideKey := #$20AC; Shade := Dark; Shades := [Pale, Dark]; Tint := 255;
    Text := 'it''s'#10#200 + StringOfChar('x', 260); Short := 's';
    Wide := 'a' + WideChar($20AC); Broad := 'b'; Pen.Width := 3; TRow(Rows.Add).Title := 'one'; Rows.Add;
    Lines.CommaText := 'a,b';
    Secret := 7; Blob := StringOfChar('z', 33); DesignInfo := $20001;
  end;
  TBox.Create(Desk).Name := 'Lid';
  Desk.Lid.Peer := Desk;
  Desk.Lid.OnTap := @Desk.Tapped;
  Desk.Peer := TBox.Create(Desk);
  Desk.Peer.Name := 'Last';
  Plain := TPlain.Create(nil);
  Plain.FPart := TComponent.Create(Plain);
  Plain.Part.Tag := 2;
  Plain.Part.SetSubComponent(True);
  Plain.Rows := TCollection.Create(TRow);
  for N := 1 to 29 do
  begin
    Write(N, ': ');
    try
      Step(N);
    except
      on E: Exception do Write(E.ClassName, ': ', Copy(E.Message, 1, Pos(' (at', E.Message + ' (at') - 1));
    end;
    WriteLn;
  end;
  Plain.Rows.Free; Plain.Free; Desk.Free; Twin.Free; Binary.Free;
end.
