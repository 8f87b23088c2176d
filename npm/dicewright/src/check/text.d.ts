declare module "*.check" {
  const text: string;
  export default text;
}
