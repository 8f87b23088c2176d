export type {
  Atom,
  AtomType,
  CatalogObject,
  Character,
  Choice,
  ChoiceOption,
  ChooseOptions,
  ChooseToken,
  GroupMember,
  HeldAbility,
  HeldItem,
  HeldSelection,
  Kind,
  MaxRanks,
  ObjectName,
  Roots,
  SpellLists,
  Taken,
} from "../../generated/catalog.js";
export { Catalog, parseChoose } from "./catalog.js";
export type { AsyncCatalogSource, Progress, RemoteCatalogSource } from "./download.js";
export type { CatalogSource, FileContent } from "./files.js";
