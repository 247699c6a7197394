{ Strings in streams: byte order marks, encodings, and TStringStream. }
{$mode objfpc}{$H+}
uses CWString, SysUtils, Classes;

type
  TTraced = class(TStringList)
    procedure LoadFromStream(Stream: TStream); override;
    procedure LoadFromStream(Stream: TStream; Form: TEncoding); override;
    procedure LoadFromFile(const Path: string; Form: TEncoding); override;
    procedure SaveToStream(Stream: TStream); override;
    procedure SaveToStream(Stream: TStream; Form: TEncoding); override;
    procedure SaveToFile(const Path: string; Form: TEncoding); override;
    procedure SetTextStr(const S: string); override;
    function GetTextStr: string; override;
  end;

procedure TTraced.LoadFromStream(Stream: TStream); begin Write('load '); inherited; end;
procedure TTraced.LoadFromStream(Stream: TStream; Form: TEncoding); begin Write('load(', Form <> nil, ') '); inherited;
end;
procedure TTraced.LoadFromFile(const Path: string; Form: TEncoding); begin Write('open(', Form <> nil, ') '); inherited;
end;
procedure TTraced.SaveToStream(Stream: TStream); begin Write('save '); inherited; end;
procedure TTraced.SaveToStream(Stream: TStream; Form: TEncoding); begin Write('save(', Form <> nil, ') '); inherited;
end;
procedure TTraced.SaveToFile(const Path: string; Form: TEncoding); begin Write('create(', Form <> nil, ') '); inherited;
end;
procedure TTraced.SetTextStr(const S: string); begin Write('set(', UpdateCount, ') '); inherited; end;
function TTraced.GetTextStr: string; begin Write('get '); Result := inherited; end;

var
  Lines: TStringList;
  Raw: TRawByteStringStream;
  Text: TStringStream;

procedure Show(const S: RawByteString);
var C: Char;
begin
  for C in S do if C in ['!'..'~'] then Write(C) else Write('#', Ord(C));
  Write(' ');
end;
function Source(const S: RawByteString): TStream;
begin Raw.Free; Raw := TRawByteStringStream.Create(S); Result := Raw; end;
procedure Loaded;
begin
  Show(Lines[0]);
  Write(Lines.WriteBOM, ' ');
  if Lines.Encoding <> nil then Write(Lines.Encoding.CodePage, ' ');
  Lines.SaveToStream(Source(''));
  Show(Raw.DataString);
end;
procedure Made(Stream: TStringStream);
var Bytes: RawByteString;
begin
  Text.Free;
  Text := Stream;
  SetString(Bytes, Text.Memory, Text.Size);
  Show(Bytes);
  Show(Text.DataString);
  Write(StringCodePage(Text.DataString), ' ', Length(Text.UnicodeDataString), ' ', Text.Position, ' ',
    Text.Encoding.CodePage, ' ', Text.OwnsEncoding, ' ');
end;

procedure Step(N: LongInt);
var Latin: TEncoding; S: RawByteString;
begin
  Lines.Free;
  if N <= 10 then Lines := TTraced.Create else Lines := TStringList.Create;
  case N of
    1: begin Lines.LoadFromStream(Source('a'#10'b')); Loaded; end;
    2: begin Lines.LoadFromStream(Source(#$EF#$BB#$BF'a'), True); Loaded; end;
    3: begin Lines.LoadFromStream(Source(#$EF#$BB#$BF'a'), False); Loaded; end;
    4: begin Lines.Add('a'); Lines.SaveToFile('lines.tmp'); end;
    5:
      begin
        Lines.Add('a'); Lines.SaveToFile('lines.tmp', True); Write('| '); Lines.SaveToFile('lines.tmp', False);
      end;
    6: begin Lines.Add('a'); Lines.SaveToFile('lines.tmp', TEncoding.Unicode); Write(Lines.Encoding = nil); end;
    7: begin Lines.LoadFromFile('lines.tmp'); Loaded; end;
    8: begin Lines.LoadFromFile('lines.tmp', True); Write('| '); Lines.LoadFromFile('lines.tmp', False); end;
    9: begin Lines.LoadFromFile('lines.tmp', TEncoding.Unicode); Loaded; DeleteFile('lines.tmp'); end;
    10:
      begin
        Lines.Add('a'); Lines.SaveToStream(Source(''), True); Write('| '); Lines.SaveToStream(Raw, False); Write('| ');
        Lines.SaveToStream(Raw, nil);
      end;
    11:
      begin
        Lines.LoadFromStream(Source(#$FF#$FE'a'#0#$E9#0#10#0)); Loaded; Lines.LoadFromStream(Source('b')); Loaded;
      end;
    12: begin Lines.Options := [soTrailingLineBreak]; Lines.LoadFromStream(Source(#$FE#$FF#0'a'#0#$E9)); Loaded; end;
    13: begin Lines.LoadFromStream(Source('a'#$E9#$FF#0'b')); Loaded; end;
    14: begin Lines.LoadFromStream(Source(#$EF#$BB#$BF'a'#$E9), TEncoding.UTF8); Loaded; end;
    15:
      begin
        Latin := TEncoding.GetEncoding(1252); Lines.LoadFromStream(Source('a'#$E9), Latin);
        Write(Lines.Encoding = Latin); Latin.Free; Loaded;
      end;
    16:
      begin
        Lines.DefaultEncoding := TEncoding.Unicode; Lines.LoadFromStream(Source('a'#0'b'#0)); Loaded;
        Lines.DefaultEncoding := nil; Write(Lines.DefaultEncoding.CodePage);
      end;
    17:
      begin
        Lines.Add('a'#$C3#$A9); Lines.DefaultEncoding := TEncoding.BigEndianUnicode; Loaded; Lines.WriteBOM := True;
        Loaded; Lines.SaveToStream(Source(''), TEncoding.UTF8); Show(Raw.DataString);
        Lines.SaveToStream(Source(''), nil); Show(Raw.DataString); Lines.SaveToStream(Source(''), True);
        Show(Raw.DataString);
      end;
    18:
      begin
        Lines.LoadFromStream(Source('a'), TEncoding.ASCII); Loaded; Source('xyz').Position := 1;
        Lines.LoadFromStream(Raw); Loaded; Lines.LoadFromStream(Source('')); Write(Lines.Count);
      end;
    19:
      begin
        Lines.LoadFromStream(Source(#$FF#$FE'a'#0)); with TStringList.Create do begin Assign(Lines);
        Write(Encoding <> nil, WriteBOM); Free; end; Lines.Clear; Lines.SaveToStream(Source('')); Show(Raw.DataString);
      end;
    20: begin Made(TStringStream.Create); Made(TStringStream.Create('a'#$E9#0'b')); end;
    21: Made(TStringStream.Create(UnicodeString('a') + WideChar($E9)));
    22:
      begin
        Made(TStringStream.Create('a'#$C3#$A9, TEncoding.Unicode)); Show(Text.ReadString(2)); Text.WriteString('bc');
        Text.WriteAnsiString('d'); Text.WriteUnicodeString('e'); Text.Position := 2;
        Write(Length(Text.ReadUnicodeString(4))); Text.Position := 6; Show(Text.ReadAnsiString(4));
      end;
    23: Made(TStringStream.Create('a'#$C3#$A9, 1252));
    24: Made(TStringStream.Create(UnicodeString('a') + WideChar($E9), CP_UTF8));
    25: Made(TStringStream.Create(TBytes.Create(97, 233)));
    26:
      begin
        S := 'a'#$E9; SetCodePage(S, 1252, False); Made(TStringStream.CreateRaw(S));
        Made(TStringStream.Create(AnsiString(S)));
      end;
    27:
      begin
        Made(TStringStream.Create('abc', TEncoding.GetEncoding(1252), True)); Text.WriteString('X');
        Show(Text.DataString); Text.Size := 1; Show(Text.DataString); Text.Position := 5; Show(Text.ReadString(2));
      end;
    28: begin Made(TStringStream.Create('abc', TEncoding.UTF8, False)); end;
  end;
end;

var
  N: LongInt;
begin
  for N := 1 to 28 do
  begin
    Write(N, ': ');
    try
      Step(N);
    except
      on E: Exception do Write(E.ClassName, ': ', E.Message);
    end;
    WriteLn;
  end;
  Lines.Free; Raw.Free; Text.Free;
end.
