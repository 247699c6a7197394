{ StreamEx: reading lines, and numbers in either byte order. }
{$mode objfpc}{$H+}
uses SysUtils, Classes, StreamEx;

procedure Drain(Reader: TTextReader);
var Line: string;
begin
  while not Reader.Eof do
  begin
    Line := Reader.ReadLine;
    Write(Length(Line), '<', Copy(Line, 1, 3), '> ');
  end;
  WriteLn(Length(Reader.ReadLine));
end;

procedure Split(const Text: string; BufferSize: LongInt);
var Reader: TTextReader;
begin
  Reader := TStringReader.Create(Text, BufferSize);
  Drain(Reader);
  Reader.Free;
end;

var
  Bytes: TMemoryStream;
  Lines: TStreamReader;
  Disk: TFileReader;
  Line: string;
begin
  Split('', 1);
  Split('a'#10'b'#13#10'c'#13'd'#10#13#10#10'e'#0'f', 128);
  Split(StringOfChar('x', 127) + #13#10 + StringOfChar('y', 400) + #10, 128);
  Bytes := TMemoryStream.Create;
  Bytes.WriteBuffer(PChar('one'#10'two'#10)^, 8);
  Bytes.SaveToFile('lines.tmp');
  Bytes.Position := 1;
  Lines := TStreamReader.Create(Bytes);
  Lines.ReadLine(Line);
  WriteLn(Line, ' ', Bytes.Position, ' ', Lines.OwnsStream, ' ', Lines.BaseStream = Bytes);
  Lines.Reset;
  Drain(Lines);
  Lines.Close;
  WriteLn(Lines.BaseStream = nil, ' ', Lines.Eof);
  Lines.Free;
  Disk := TFileReader.Create('lines.tmp');
  Drain(Disk);
  Disk.Reset;
  Drain(Disk);
  Disk.Close;
  Disk.Free;
  DeleteFile('lines.tmp');
  try
    TStreamReader.Create(nil);
  except
    on E: Exception do WriteLn(E.ClassName, ': ', E.Message);
  end;
  Bytes.Clear;
  Bytes.WriteWordBE($0102); Bytes.WriteDWordBE($03040506); Bytes.WriteQWordBE(7); Bytes.WriteWordLE(8);
  Bytes.WriteDWordLE(9);
  Bytes.WriteQWordLE(10); Bytes.WriteSingle(0.5); Bytes.WriteDouble(0.25);
  Bytes.Position := 0;
  Write(HexStr(Bytes.ReadWordLE, 4), ' ');
  Write(HexStr(Bytes.ReadDWordLE, 8), ' ');
  Write(HexStr(Bytes.ReadQWordLE, 16), ' ');
  Write(HexStr(Bytes.ReadWordBE, 4), ' ');
  Write(HexStr(Bytes.ReadDWordBE, 8), ' ');
  Write(HexStr(Bytes.ReadQWordBE, 16), ' ');
  Write(Bytes.ReadSingle: 0: 2, ' ');
  WriteLn(Bytes.ReadDouble: 0: 2);
  TStreamReader.Create(Bytes, 4096, True).Free;
end.
