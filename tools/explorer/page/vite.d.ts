declare module "*.pas?raw" {
  const text: string;
  export default text;
}

declare module "*.mod?raw" {
  const text: string;
  export default text;
}
