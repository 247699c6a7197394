{ The streams of Classes: what each method does, and which virtual methods it calls. }
{$mode objfpc}{$H+}
uses SysUtils, Classes;

type
  TBare = class(TStream);
  TOldSeek = class(TStream)
    function Seek(Offset: LongInt; Origin: Word): LongInt; override;
    procedure SetSize(NewSize: LongInt); override;
  end;
  { Moves three bytes at a time, and cannot go back. }
  TTrickle = class(TStream)
    Left: LongInt;
    function Read(var Buffer; Count: LongInt): LongInt; override;
    function Write(const Buffer; Count: LongInt): LongInt; override;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; override;
  end;
  TTraced = class(TMemoryStream)
    function Realloc(var NewCapacity: PtrInt): Pointer; override;
    function Read(var Buffer; Count: LongInt): LongInt; override;
    function Write(const Buffer; Count: LongInt): LongInt; override;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; override;
    procedure SetSize(const NewSize: Int64); override;
  end;

function TOldSeek.Seek(Offset: LongInt; Origin: Word): LongInt;
begin System.Write('seek32(', Offset, ',', Origin, ') '); Result := 7; end;
procedure TOldSeek.SetSize(NewSize: LongInt);
begin System.Write('size32(', NewSize, ') '); end;
function TTrickle.Read(var Buffer; Count: LongInt): LongInt;
begin
  System.Write('read(', Count, ') ');
  Result := Count;
  if Result > 3 then Result := 3;
  if Result > Left then Result := Left;
  FillChar(Buffer, Result, 'x');
  Dec(Left, Result);
end;
function TTrickle.Write(const Buffer; Count: LongInt): LongInt;
var Dropped: array[0..2] of Char;
begin Result := Read(Dropped, Count); end;
function TTrickle.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  System.Write('seek(', Offset, ',', Origin, ') ');
  FakeSeekForward(Offset, Origin, 10);
  Result := 10;
end;
function TTraced.Realloc(var NewCapacity: PtrInt): Pointer;
begin System.Write('realloc(', NewCapacity); Result := inherited; System.Write('>', NewCapacity, ') '); end;
function TTraced.Read(var Buffer; Count: LongInt): LongInt;
begin System.Write('read(', Count, ') '); Result := inherited; end;
function TTraced.Write(const Buffer; Count: LongInt): LongInt;
begin System.Write('write(', Count, ') '); Result := inherited; end;
function TTraced.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
begin System.Write('seek(', Offset, ',', Origin, ') '); Result := inherited; end;
procedure TTraced.SetSize(const NewSize: Int64);
begin System.Write('size(', NewSize, ') '); inherited; end;

var
  Bare: TBare;
  Old: TOldSeek;
  Trickle: TTrickle;
  Traced: TTraced;
  Memory: TMemoryStream;
  Bytes: TBytesStream;
  Raw: TRawByteStringStream;
  Disk: TFileStream;
  Owner: TOwnerStream;
  Buffer: array[0..5999] of Char;
  Data: TBytes;

procedure Step(N: LongInt);
begin
  case N of
    1: Bare.Read(Buffer, 1);
    2: Bare.Write(Buffer, 1);
    3: Bare.Seek(0, soFromEnd);
    4: Bare.Seek(0, soEnd);
    5: Bare.Size := 4;
    6: Old.Size := 4;
    7: Old.Size := 5000000000;
    8: Old.Seek(5000000000, soCurrent);
    9: Write(Old.Size);
    10: Trickle.ReadBuffer(Buffer, 7);
    11: Trickle.WriteBuffer(Buffer, 4);
    12: Trickle.Seek(4, soFromCurrent);
    13: Trickle.Position := 12;
    14: Trickle.Position := 9;
    15: Write(Trickle.Position);
    16: Write(Trickle.Size);
    17: Write(Memory.CopyFrom(Trickle, 5));
    18: Trickle.ReadBuffer(Buffer, 9);
    19: Trickle.WriteBuffer(Buffer, 1);
    20: begin Trickle.ReadBuffer(Buffer, 0); Trickle.WriteBuffer(Buffer, 0); end;
    21: Trickle.Position := 12;
    22: Write(Memory.CopyFrom(Trickle, -1));
    23: Traced.WriteAnsiString('abc');
    24: begin Traced.WriteByte(1); Traced.WriteWord(2); Traced.WriteDWord(3); Traced.WriteQWord(4); end;
    25:
      begin
        Traced.Position := 0;
        Write(Traced.ReadAnsiString, Traced.ReadByte, Traced.ReadWord, Traced.ReadDWord, Traced.ReadQWord);
      end;
    26: begin Traced.Position := 0; Write(Memory.CopyFrom(Traced, 22)); end;
    27: begin Traced.Position := 20; Memory.CopyFrom(Traced, 5); end;
    28: begin Traced.Write(Buffer, 5000); Traced.Write(Buffer, 3300); end;
    29: begin Traced.Size := 10; Write(Traced.Position, ' ', Traced.Capacity); end;
    30: Traced.LoadFromStream(Memory);
    31: Write(Traced.Position, ' ', Traced.Size);
    32: Write(Traced.Seek(-100, soCurrent), ' ', Traced.Read(Buffer, 1), ' ', Traced.Write(Buffer, 1));
    33: Write(Traced.Seek(5, soEnd), ' ', Traced.Read(Buffer, 1), ' ', Traced.Write(Buffer, 0), ' ', Traced.Size);
    34: Memory.SaveToStream(Traced);
    35:
      begin
        Traced.Clear; Write(Traced.Memory = nil); Traced.WriteAnsiString(''); Traced.Position := 0;
        Write(Traced.ReadAnsiString);
      end;
    36: Traced.Free;
    37:
      begin
        Data := [1, 2, 3]; Bytes := TBytesStream.Create(Data); Bytes.WriteByte(9);
        Write(Data[0], ' ', Bytes.Size, ' ', Length(Bytes.Bytes));
      end;
    38:
      begin
        Bytes.WriteDWord(0); Write(Data[1], ' ', Bytes.Size, ' ', Length(Bytes.Bytes)); Bytes.Size := 4096;
        Write(' ', Length(Bytes.Bytes)); Bytes.Size := 4097; Write(' ', Length(Bytes.Bytes)); Bytes.Size := 8193;
        Write(' ', Length(Bytes.Bytes)); Bytes.Size := 1; Write(' ', Length(Bytes.Bytes)); Bytes.Clear;
        Write(' ', Length(Bytes.Bytes)); Bytes.Free;
      end;
    39:
      begin
        Raw := TRawByteStringStream.Create('hello'); Write(Raw.Position, Raw.ReadString(2)); Raw.WriteString('LL');
        Write(Raw.ReadString(9), Raw.DataString, StringCodePage(Raw.DataString)); Raw.Free;
      end;
    40: TFileStream.Create('streams.tmp', fmOpenRead);
    41: TFileStream.Create('nowhere/streams.tmp', fmCreate);
    42: begin Bytes := TBytesStream.Create; Write(Bytes.CopyFrom(Memory, 0)); Bytes.Free; end;
    43:
      begin
        Memory.SaveToFile('streams.tmp'); Disk := TFileStream.Create('streams.tmp', fmOpenReadWrite);
        Write(Disk.FileName, ' ', Disk.Size);
      end;
    44:
      begin
        Disk.Position := 20; Disk.Size := 6; Write(Disk.Position, ' ', Disk.Size, ' ', Disk.Seek(-9, soEnd));
        Disk.Size := 9; Write(' ', Disk.Position);
      end;
    45:
      begin
        Disk.Free; Disk := TFileStream.Create('streams.tmp', fmOpenRead or fmShareDenyNone);
        Write(Disk.Write(Buffer, 1)); Disk.WriteByte(1);
      end;
    46: Disk.Size := 2;
    47: begin Owner := TOwnerStream.Create(Disk); Write(Owner.SourceOwner); Owner.SourceOwner := True; Owner.Free; end;
    48:
      begin
        Memory.LoadFromFile('streams.tmp'); Write(Memory.Size, ' ', Memory.Position, ' ', DeleteFile('streams.tmp'));
      end;
    49: begin Memory.Clear; Memory.WriteDWord($FFFFFFFF); Memory.Position := 0; Write(Memory.ReadAnsiString); end;
    50: Write(Memory.Read(Buffer, -1), ' ', Memory.Write(Buffer, 0), ' ', Memory.Position);
  end;
end;

var
  N: LongInt;
begin
  Bare := TBare.Create;
  Old := TOldSeek.Create;
  Trickle := TTrickle.Create;
  Trickle.Left := 26;
  Traced := TTraced.Create;
  Memory := TMemoryStream.Create;
  for N := 1 to 50 do
  begin
    Write(N, ': ');
    try
      Step(N);
    except
      on E: Exception do Write(E.ClassName, ': ', E.Message);
    end;
    WriteLn;
  end;
  Bare.Free; Old.Free; Trickle.Free; Memory.Free;
end.
