declare module "*.pas?raw" {
  const text: string;
  export default text;
}

declare module "*.mod?raw" {
  const text: string;
  export default text;
}

declare module "*.txt?raw" {
  const text: string;
  export default text;
}

interface ImportMeta {
  glob<T>(pattern: string | string[], options: { eager: true; query: string; import?: string }): Record<string, T>;
}
