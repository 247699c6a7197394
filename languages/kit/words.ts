/** A list that is written as words with blanks between them. */
export const words = (list: string): string[] => list.trim().split(/\s+/);
