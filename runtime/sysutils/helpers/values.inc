{ The types that share a helper's text. This is included twice: with Headings defined, and then for the bodies. }

{$define THelper := TByteHelper}{$define THelped := Byte}{$define TBit := TByteBitIndex}
{$I integers.inc}
{$define THelper := TShortIntHelper}{$define THelped := ShortInt}{$define TBit := TShortIntBitIndex}
{$I integers.inc}
{$define THelper := TWordHelper}{$define THelped := Word}{$define TBit := TWordBitIndex}
{$I integers.inc}
{$define THelper := TSmallIntHelper}{$define THelped := SmallInt}{$define TBit := TSmallIntBitIndex}
{$I integers.inc}
{$define THelper := TCardinalHelper}{$define THelped := LongWord}{$define TBit := TCardinalBitIndex}
{$I integers.inc}
{$define THelper := TIntegerHelper}{$define THelped := LongInt}{$define TBit := TIntegerBitIndex}
{$I integers.inc}
{$define THelper := TQWordHelper}{$define THelped := QWord}{$define TBit := TQWordBitIndex}
{$I integers.inc}
{$define THelper := TInt64Helper}{$define THelped := Int64}{$define TBit := TInt64BitIndex}
{$I integers.inc}
{$define THelper := TNativeIntHelper}{$define THelped := NativeInt}{$define TBit := TNativeIntBitIndex}
{$I integers.inc}
{$define THelper := TNativeUIntHelper}{$define THelped := NativeUInt}{$define TBit := TNativeUIntBitIndex}
{$I integers.inc}

{$define THelper := TBooleanHelper}{$define THelped := Boolean}{$I booleans.inc}
{$define THelper := TByteBoolHelper}{$define THelped := ByteBool}{$I booleans.inc}
{$define THelper := TWordBoolHelper}{$define THelped := WordBool}{$I booleans.inc}
{$define THelper := TLongBoolHelper}{$define THelped := LongBool}{$I booleans.inc}

{$define THelper := TSingleHelper}{$define THelped := Single}{$define TParts := TSingleRec}
{$define LeastReal := 1.4012984643248171e-45}{$define GreatestReal := 3.4028234663852886e38}
{$I reals.inc}

{$define THelper := TDoubleHelper}{$define THelped := Double}{$define TParts := TDoubleRec}
{$define LeastReal := 4.9406564584124654e-324}{$define GreatestReal := 1.7976931348623157e308}
{$I reals.inc}

{$define THelper := TExtendedHelper}{$define THelped := Extended}{$define TParts := TExtended80Rec}
{$define LeastReal := 3.64519953188247460253e-4951}{$define GreatestReal := 1.18973149535723176502e4932}
{$I reals.inc}
