{ TBits, TInterfaceList, the routines of Classes, and the less common members of its lists. }
{$mode objfpc}{$H+}
uses SysUtils, Classes;

type
  TNoisy = class(TInterfacedObject)
    destructor Destroy; override;
  end;
  TLines = class(TStringList)
  public
    function IsLong(const S: string): Boolean;
    function Doubled(const S: string): string;
    function Sum(const A, B: string): string;
    procedure Visit(const S: string);
    procedure VisitAt(const S: string; const Index: LongInt);
    procedure VisitAll(const S: string; const Index: LongInt; Item: TObject);
    procedure Tell(Sender: TObject);
    procedure Call(Item, Argument: Pointer);
  end;
  TGrowing = class(TList)
    procedure Grow; override;
    class procedure Error(const Message: string; Data: PtrInt); override;
  end;

destructor TNoisy.Destroy; begin Write('~ '); end;
function TLines.IsLong(const S: string): Boolean; begin Result := Length(S) > 1; end;
function TLines.Doubled(const S: string): string; begin Result := S + S; end;
function TLines.Sum(const A, B: string): string; begin Result := '(' + A + B + ')'; end;
procedure TLines.Visit(const S: string); begin Write(S); end;
procedure TLines.VisitAt(const S: string; const Index: LongInt); begin Write(S, Index); end;
procedure TLines.VisitAll(const S: string; const Index: LongInt; Item: TObject); begin Write(S, Index, Item <> nil);
end;
procedure TLines.Tell(Sender: TObject); begin Write('* '); end;
procedure TLines.Call(Item, Argument: Pointer); begin Write(PtrUInt(Item) + PtrUInt(Argument), ' '); end;
procedure Call(Item, Argument: Pointer); begin Write(PtrUInt(Item), ' '); end;
procedure TGrowing.Grow; begin Write('grow '); inherited; end;
class procedure TGrowing.Error(const Message: string; Data: PtrInt); begin Write('error '); inherited; end;

const
  Colours: array[0..1] of TIdentMapEntry = ((Value: 1; Name: 'Red'), (Value: 2; Name: 'Green'));
var
  Bits, Mask: TBits;
  Held: TInterfaceList;
  Lines: TLines;
  Other: TStringList;
  Pointers: TFPList;
  Growing: TGrowing;

function Made(Size: LongInt; const Ones: array of LongInt): TBits;
var Bit: LongInt;
begin Result := TBits.Create(Size); for Bit in Ones do Result[Bit] := True; end;
procedure Reset(Size: LongInt; const Ones: array of LongInt);
begin Bits.Free; Bits := Made(Size, Ones); end;
procedure ShowBits;
var Bit: LongInt;
begin
  Write(Bits.Size, '/', Bits.GetFSize, '[');
  for Bit := 0 to Bits.Size - 1 do if Bits[Bit] then Write(Bit, ' ');
  Write('] ');
end;
procedure Show(List: TStrings);
var Index: LongInt;
begin
  Write(List.ClassName, '[');
  for Index := 0 to List.Count - 1 do Write(List[Index], Copy('@', 1, Ord(List.Objects[Index] <> nil)), '|');
  Write('] ');
  if (List <> Lines) and (List <> Other) then List.Free;
end;
procedure Extract(const Separators, Blanks: TSysCharSet; Text: PChar; KeepsEmpty: Boolean = False);
begin Other.Clear; Write(ExtractStrings(Separators, Blanks, Text, Other, KeepsEmpty)); Show(Other); end;
procedure ShowOptions(List: TStrings);
var Option: TStringsOption;
begin for Option in List.Options do Write(Option, ' '); Write('; '); end;

procedure Step(N: LongInt);
var
  Handle: IUnknown;
  S: string;
  Number: LongInt;
  At: SizeInt;
  Action: TMissingNameValueSeparatorAction;
begin
  case N of
    1:
      begin
        Reset(0, []); ShowBits; Write(Bits.OpenBit, ' ', Bits.FindFirstBit(False), ' ', Bits.FindNextBit);
        Write(Bits[0]);
      end;
    2:
      begin
        Reset(10, [0, 1, 3, 40]); ShowBits; Write(Bits.OpenBit, ' '); Bits.Clear(70); ShowBits; Bits.Grow(5);
        Bits.Grow(100); ShowBits; Write(Bits[100]);
      end;
    3:
      begin
        Write(Bits.FindFirstBit(True), Bits.FindNextBit, Bits.FindNextBit, Bits.FindNextBit, Bits.FindPrevBit,
          Bits.FindNextBit, Bits.FindNextBit, Bits.FindNextBit, Bits.FindPrevBit); Bits.SetIndex(2);
        Write(Bits.FindNextBit); Bits.SetIndex(0); Write(Bits.FindPrevBit); Bits.SetIndex(-1); Write(Bits.FindNextBit);
        Bits.SetIndex(500);
      end;
    4: Write(Bits[-1]);
    5: Bits.Size := -1;
    6: begin Bits.Size := 2; ShowBits; Write(Bits.OpenBit, Bits.FindFirstBit(False), Bits.FindNextBit, ' '); end;
    7:
      begin
        Mask := Made(36, [1, 2, 35]); Reset(8, [0, 1]); Bits.OrBits(Mask); ShowBits; Reset(8, [0, 1]);
        Bits.XorBits(Mask); ShowBits; Reset(8, [0, 1]); Bits.AndBits(Mask); ShowBits; Reset(8, [0, 1]);
        Bits.NotBits(Mask); ShowBits;
      end;
    8:
      begin
        Reset(80, [0, 1, 38, 70]); Bits.OrBits(Mask); ShowBits; Bits.AndBits(Mask); ShowBits;
        Write(Bits.Equals(Mask), Mask.Equals(TObject(Bits)), Mask.Equals(Lines)); Bits[79] := True;
        Write(Mask.Equals(Bits)); Bits.NotBits(Mask); ShowBits; Bits.CopyBits(Mask); ShowBits; Bits.ClearAll; ShowBits;
      end;
    9:
      begin
        Reset(32, []); for Number := 0 to 31 do Bits.SetOn(Number); Write(Bits.OpenBit, ' '); Bits.Size := 31;
        Write(Bits.OpenBit, ' '); Reset(3, [0, 1, 2]); Write(Bits.OpenBit, ' '); Bits.SetOn(MaxBitFlags);
      end;
    10:
      begin
        Bits.Free; Mask.Free; Held := TInterfaceList.Create; Write(Held.Count, Held.Capacity); Write(Held.First = nil);
      end;
    11: Write(Held.Last = nil);
    12:
      begin
        Handle := TNoisy.Create; Write(Held.Add(TNoisy.Create), Held.Add(nil), Held.Add(Handle), Held.Capacity);
        Held.Insert(0, Handle); Held.Exchange(0, 1); Write(Held.IndexOf(Handle), Held.Remove(Handle), Held.Count);
        Held[0] := nil; for Handle in Held do Write(Handle <> nil);
      end;
    13: Held.Delete(7);
    14: Held.Insert(7, nil);
    15: begin Held.Count := 5; Write(Held[4] = nil); Held.Free; end;
    16:
      begin
        S := '......'; UniqueString(S); BinToHex(#1#171#255, PChar(S), 2);
        Write(S, HexToBin('4a4B4x50', PChar(S), 4), S, HexToBin('303', PChar(S), 3), HexToBin('3132', PChar(S), 1), S);
      end;
    17:
      begin
        Extract([','], [' '], ' a, b c ,,"d,e" f,''g'#10'h'',i'#13#10'j,');
        Extract([','], [], ',a,, b,'#10#10'c,', True); Extract([' '], [' '], '  a  b ', True);
        Extract([','], [], '', True); Extract([';'], [], 'a"b;''c";d;"e'); Write(ExtractStrings([','], [], 'a,b', nil));
      end;
    18:
      begin
        Number := 7; S := '-';
        Write(IdentToInt('GREEN', Number, Colours), Number, IdentToInt('x', Number, Colours), IntToIdent(3, S, Colours),
          S, IntToIdent(1, S, Colours), S); S := 'ab'#10'cd'#10'e';
        Write(LineStart(PChar(S), @S[5]) - PChar(S), LineStart(PChar(S), @S[6]) - PChar(S), LineStart(PChar(S),
          @S[4]) - PChar(S), LineStart(PChar(S), @S[3]) - PChar(S), LineStart(PChar(S), @S[2]) - PChar(S));
      end;
    19:
      begin
        Lines.CommaText := 'a,bb,c,dd'; Lines.Objects[1] := Lines; Show(Lines.Filter(@Lines.IsLong));
        Show(Lines.Map(@Lines.Doubled)); Show(Lines.Reverse); Show(Lines.Slice(1)); Show(Lines.Slice(9));
        Write(Lines.Reduce(@Lines.Sum, '0'));
      end;
    20:
      begin
        Other.Text := 'x'; Other.OnChange := @Lines.Tell; Lines.Filter(@Lines.IsLong, Other); Lines.Slice(3, Other);
        Lines.Reverse(Other); Lines.Map(@Lines.Doubled, Other); Show(Other); Other.OnChange := nil;
        Show(Lines.Slice(-1));
      end;
    21:
      begin
        Lines.ForEach(@Lines.Visit); Lines.ForEach(@Lines.VisitAt); Lines.ForEach(@Lines.VisitAll);
        for S in Lines.ToStringArray(1, 2) do Write(S);
        Write(Length(Lines.ToStringArray), Length(Lines.ToStringArray(3, 1)), Length(Lines.ToObjectArray),
          Lines.ToObjectArray(1, 1)[0] = Lines); Lines.ToStringArray(2, 4);
      end;
    22:
      begin
        Other.Fill('f', 1, 2); Show(Other); Other.Fill('g', -3, -2); Show(Other); Other.Fill('h', 10, 99); Show(Other);
        Other.Fill('i', -99, 0); Show(Other);
      end;
    23:
      begin
        Other.Text := 'bare'#10'k=v';
        for Action in TMissingNameValueSeparatorAction do begin Other.MissingNameValueSeparatorAction := Action;
        Write(Other.IndexOfName('bare'), Other.Values['bare'], '<', Other.Names[0], '|', Other.ValueFromIndex[0], '> ');
        end;
      end;
    24:
      begin
        ShowOptions(Lines); Lines.Options := [soStrictDelimiter, soWriteBOM];
        Write(Lines.StrictDelimiter, Lines.WriteBOM, Lines.UseLocale, Lines.SkipLastLineBreak);
        Lines.TextLineBreakStyle := tlbsCR; Lines.AlwaysQuote := True;
        Lines.MissingNameValueSeparatorAction := mnvaName; Other.Assign(Lines); ShowOptions(Other);
        Write(Other.TextLineBreakStyle, Other.AlwaysQuote, Other.MissingNameValueSeparatorAction,
          Length(Other.LineBreak), StringReplace(Other.Text, #13, 'r', [rfReplaceAll]));
      end;
    25:
      begin
        Other.TextLineBreakStyle := tlbsCRLF; Write(Length(Other.Text), ' '); Other.Text := 'a'#13'b'#10'c';
        Show(Other); Other.LineBreak := '--'; Write(Other.Text, Other.TextLineBreakStyle); Other.LineBreak := #10;
        Write(Length(Other.Text)); Other.LineBreak := ''; Write(Other.Text); Other.Text := 'ab'#10'c'; Show(Other);
        Other.Free; Other := TStringList.Create;
      end;
    26:
      begin
        Other.CommaText := 'b,_,A,a'; Other.SortStyle := sslUser; Write(Other.Sorted); Other.Add('B');
        Other.Insert(0, 'z'); Show(Other); Write(Other.Find('A', Number), Number, Other.IndexOf('y')); Other.Sort;
        Show(Other); Other.SortStyle := sslNone; Other.Add('0'); Other.SortStyle := sslAuto; Show(Other);
        Other.UseLocale := False; Other.Sorted := False; Write(Other.SortStyle); Other.Sort; Show(Other);
      end;
    27:
      begin
        Other.CommaText := 'b,a'; Other.SortStyle := sslUser; Other.CaseSensitive := True; Show(Other);
        Other.Sorted := True; Write(Other.SortStyle); Show(Other);
      end;
    28:
      begin
        At := 1; while TLines.GetNextLine('a'#13#10#10'b'#13, S, At) do Write('<', S, '>', At); At := 1;
        Lines.LineBreak := '--'; while Lines.GetNextLinebreak('a--b---c', S, At) do Write('<', S, '>', At);
      end;
    29:
      begin
        Pointers := TFPList.Create; Pointers.Add(Pointer(1)); Pointers.Add(nil); Pointers.Add(Pointer(1));
        Pointers.ForEachCall(@Lines.Call, Pointer(10)); Pointers.ForEachCall(@Call, nil);
        Write(Pointers.IndexOfItem(Pointer(1), TFPList.TDirection.FromEnd), Pointers.IndexOfItem(Pointer(2),
          TFPList.TDirection.FromEnd)); Pointers.Free; TFPList.Error('bad %d', 3);
      end;
    30:
      begin
        Growing := TGrowing.Create; Growing.Add(nil); Growing.Grow; Write(Growing.Capacity, Growing.GetCount);
        Growing.Delete(4);
      end;
    31: begin Growing.Free; Lines.Assign(nil); end;
  end;
end;

var
  N: LongInt;
begin
  Lines := TLines.Create;
  Other := TStringList.Create;
  for N := 1 to 31 do
  begin
    Write(N, ': ');
    try
      Step(N);
    except
      on E: Exception do Write(E.ClassName, ': ', E.Message);
    end;
    WriteLn;
  end;
  Lines.Free; Other.Free;
end.
