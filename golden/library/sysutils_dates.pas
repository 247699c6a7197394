program sysutils_dates;
{ The calendar, and dates and times to and from text. }
{$mode objfpc}{$H+}
uses SysUtils;
const
  Formats: array[0..9] of string = ('', 'yyyy-mm-dd hh:nn:ss.zzz', 'y/m/d h:n:s.z', 'ddd dddd mmm mmmm', 'hh:mm:ss mm',
    'h:nn am/pm, h A/P, h ampm', 'ddddd|dddddd|t|tt', '"day" d ''of'' m', 'c', 'dd.mm.yy hh.mm');
  Texts: array[0..10] of string = ('29-2-2024', '29-2-2023', '1-2-2003 4:05', '1-2-2003 11:05:06.789 pm', '1-2-2003 12:30 AM',
    '23:59:59', '24:00', '1/2/2003', 'soon', '', '1-2-2003 25:00');
var
  moment, leap: TDateTime;
  year, month, day: Word;
  text: string;
  iso: TFormatSettings;
begin
  leap := EncodeDate(2024, 2, 29) + EncodeTime(13, 5, 9, 42);
  for text in Formats do
    WriteLn(FormatDateTime(text, leap), ' # ', FormatDateTime(text, -1.25), ' # ', FormatDateTime(text, 2));
  WriteLn(DateToStr(leap), ' ', TimeToStr(leap), ' ', DateTimeToStr(leap), ' ', DayOfWeek(leap), ' ', DayOfWeek(-9));
  WriteLn(EncodeDate(1, 1, 1): 0: 0, ' ', EncodeDate(9999, 12, 31): 0: 0, ' ', IsLeapYear(1900), IsLeapYear(2000));
  DecodeDate(EncodeDate(2000, 12, 31), year, month, day);
  WriteLn(year, ' ', month, ' ', day, ' ', DateTimeToStr(IncMonth(leap, 12)), ' ', DateToStr(IncMonth(leap, -3)));
  WriteLn(TryEncodeDate(2023, 2, 29, moment), TryEncodeTime(24, 0, 0, 0, moment), DateTimeToTimeStamp(leap).Time);
  for text in Texts do
    try
      WriteLn(FormatDateTime('yyyy-mm-dd hh:nn:ss.zzz', StrToDateTime(text)));
    except
      on e: EConvertError do WriteLn(e.Message);
    end;
  iso := DefaultFormatSettings;
  iso.ShortDateFormat := 'yyyy-mm-dd';
  WriteLn(DateToStr(StrToDate('1999-12-31', iso) + 1, iso));
  try
    EncodeDate(2023, 13, 1);
  except
    on e: EConvertError do WriteLn(e.Message);
  end;
  try
    EncodeTime(1, 60, 0, 0);
  except
    on e: EConvertError do WriteLn(e.Message);
  end;
end.
