declare module "*.pas?raw" {
  const text: string;
  export default text;
}
