export * from "../elements/index.js";
