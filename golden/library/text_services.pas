{ TEncoding, the string builders, the wide routines, and exceptions made from resource strings. }
{$mode objfpc}{$H+}
uses cwstring, SysUtils;
resourcestring
  Missing = 'no item %d';
const
  Sample: UnicodeString = 'a'#$E9#$20AC;
  Reason: PString = @Missing;

procedure ShowBytes(const Bytes: TBytes);
var
  B: Byte;
begin
  for B in Bytes do
    Write(HexStr(B, 2));
  Write(' ');
end;

procedure Describe(Encoding: TEncoding);
begin
  Write(Encoding.CodePage, ' ', Encoding.IsSingleByte, ' ', TEncoding.IsStandardEncoding(Encoding), ' ');
  ShowBytes(Encoding.GetPreamble);
  ShowBytes(Encoding.GetBytes(Sample));
  ShowBytes(Encoding.GetAnsiBytes(UTF8Encode(Sample)));
  WriteLn(Encoding.GetString(Encoding.GetBytes(Sample)) = Sample);
end;

procedure Encodings;
var
  Encoding: TEncoding;
begin
  Describe(TEncoding.UTF8);
  Describe(TEncoding.BigEndianUnicode);
  Encoding := TEncoding.GetEncoding(1252);
  Describe(Encoding);
  ShowBytes(TEncoding.Convert(Encoding, TEncoding.Unicode, TBytes.Create($41, $80, $42), 1, 2));
  FreeAndNil(Encoding);
  WriteLn(TEncoding.GetBufferEncoding(TBytes.Create($FF, $FE, $41, 0), Encoding), ' ', Encoding.ClassName);
  try
    Encoding.GetByteCount(Sample, 2, 9);
  except
    on E: EEncodingError do WriteLn(E.Message);
  end;
end;

procedure Builders;
var
  Narrow: TStringBuilder;
  Wide: TUnicodeStringBuilder;
begin
  Narrow := TStringBuilder.Create('hello', 2);
  Narrow.Append('-', 2).Append(Byte(7)).Append(True).Append('xyz', 1, 2).AppendFormat('<%d>', [3]);
  Narrow.Insert(1, 'ab', 2).Insert(0, -4).Remove(2, 1).Replace('l', 'LL').Replace('a', 'A', 0, 3);
  Narrow[0] := '+';
  WriteLn(Narrow.ToString, ' ', Narrow.ToString(2, 3), ' ', Narrow.Length, ' ', Narrow.Capacity);
  try
    Narrow.Remove(20, 20);
  except
    on E: ERangeError do WriteLn(E.Message);
  end;
  Narrow.Free;
  Wide := TUnicodeStringBuilder.Create(Sample);
  WriteLn(Wide.Append(Sample[3]).Insert(1, 10).Length, ' ', Ord(Wide[4]));
  Wide.Free;
end;

var
  Count: LongInt;
  Path: string = 'a\b/c';
  Folders: array[0..3] of PChar;
  Failure: Exception;
  Report: array[0..11] of Char;
begin
  Encodings;
  Builders;
  WriteLn(UnicodeFormat('%5s|%-4s|%.2s', [Sample, Sample, Sample]) = '  ' + Sample + '|' + Sample + ' |' + Copy(Sample, 1, 2));
  WriteLn(UnicodeStringReplace(UnicodeUpperCase(Sample) + Sample, Sample, '.', [rfReplaceAll, rfIgnoreCase], Count), Count);
  WriteLn(WideStringOf(WideBytesOf(Sample)) = Sample, ' ', Length(IncludeLeadingPathDelimiter(Sample)));
  DoDirSeparators(Path);
  Write(Path, ' ');
  WriteLn(GetDirs(Path, Folders), ' ', Folders[0], ' ', CodePageNameToCodePage('Latin1'));
  Failure := EConvertError.CreateResFmtHelp(@Missing, [4], 9);
  WriteLn(Failure.Message, ' ', Failure.HelpContext, ' ', Reason = @Missing);
  WriteLn(ExceptionErrorMessage(Failure, nil, Report, SizeOf(Report)), ' ', Report);
  Failure.Free;
end.
