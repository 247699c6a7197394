/** Data that is all zeros needs no room in an executable. */
export const isInitialised = ({
  pointers,
  bytes,
}: {
  readonly pointers: readonly unknown[];
  readonly bytes: string;
}): boolean => pointers.length > 0 || /[^\0]/.test(bytes);
