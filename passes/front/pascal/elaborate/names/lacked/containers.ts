import type { members } from "./members.ts";

/** What fpc's Generics.Defaults and Generics.Collections have and ours lack. */
export const containers = {
  "generics.defaults": `
    _LookupVtableInfo _LookupVtableInfoEx giComparer giEqualityComparer giExtendedEqualityComparer
    IExtendedEqualityComparer ShortString1 ShortString2 ShortString3 TAdler32HashFactory TCompare TComparerService
    TComTypeSizeInterface TDefaultGenericInterface TDefaultHashFactory TDelegatedExtendedEqualityComparerEvents
    TDelegatedExtendedEqualityComparerFunc TDelphiDoubleHashFactory TDelphiHashFactory TDelphiQuadrupleHashFactory
    TDelphiSixfoldHashFactory TEquals TExtendedEqualityComparer TExtendedHasherFunc TExtendedHashFactory
    TExtendedHashFactoryClass TExtendedHashService TExtendedHashServiceClass TGenericsHashFactory TGetHashListOptions
    THashFactory THashFactoryClass THashService THashServiceClass TInterface TOnExtendedHasher TOrdinalComparer
    TRawInterface TSdbmHashFactory TSimpleChecksumFactory TxxHash32HashFactory TxxHash32PascalHashFactory`,
  "generics.collections": `
    EIndexedAVLTree InCircularRange TAVLTreeEnumerator TAVLTreeNode TCuckooD2 TCuckooD4 TCuckooD6 TCustomArrayHelper
    TCustomAVLTreeMap TCustomDictionary TCustomDictionaryEnumerator TCustomListWithPointers TCustomPointersCollection
    TCustomPointersEnumerator TCustomTreeEnumerator TDeamortizedDArrayCuckooMap TDictionaryEnumerable
    TEnumerableWithPointers TIndexedAVLTree TIndexedAVLTreeMap TNodeNotifyEvent TObjectCuckooD2 TObjectCuckooD4
    TObjectCuckooD6 TObjectDeamortizedDArrayCuckooMap TOnGetMemoryLayoutKeyPosition TOpenAddressing TOpenAddressingDH
    TOpenAddressingEnumerator TOpenAddressingLPT TOpenAddressingQP TOpenAddressingSH TOpenAddressingTombstones
    TTreeEnumerable`,
};

/** The members that their templates lack. */
export const containerMembers: typeof members = {
  "Generics.Defaults.TCustomComparer": { protected: "GetHashList" },
  "Generics.Collections.TArrayHelper": { protected: "QuickSort" },
  "Generics.Collections.TEnumerable": { public: "Ptr", protected: "GetPtrEnumerator ToArrayImpl" },
  "Generics.Collections.TCustomSet": { protected: "GetOnNotify SetOnNotify" },
  "Generics.Collections.THashSet": { protected: "FInternalDictionary" },
  "Generics.Collections.TSortedSet": { protected: "FInternalTree" },
  "Generics.Collections.TDictionary": {
    public: "GetMemoryLayout",
    protected: `
      DoAdd DoRemove FindBucketIndex FItemsLength FMaxLoadFactor NotifyIndexChange RealItemsLength Rehash
      UpdateItemsThreshold`,
  },
  "Generics.Collections.TAVLTreeMap": {
    public: `
      ConsistencyCheck DisposeNodeArray Extract ExtractNode NewNodeArray NodeToReportStr OnNodeNotify ReportAsString
      WriteReportToStream WriteTreeNode`,
    protected: `
      Compare DeletingNode DisposeAllNodes DoRemove FCount FindInsertNode FindPredecessor FRoot NodeAdded NodeNotify
      RotateLeftLeft RotateLeftRight RotateRightLeft RotateRightRight SetValue`,
  },
};
