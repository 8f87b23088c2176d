//! How much input a catalog takes. Past a limit, the code is `CATALOG_LIMIT`.

/// Files in one load, found or not.
pub const MAX_FILES: usize = 20_000;
/// Bytes in all the files of one load.
pub const MAX_DATA_BYTES: usize = 128 << 20;
/// Of those, bytes in campaign and ability category files, which take far more memory for their size.
pub const MAX_INDEX_BYTES: usize = 16 << 20;
/// Bytes in all the distinct CHOOSE tokens of one catalog.
pub const MAX_CHOOSE_BYTES: usize = 8 << 20;
/// Definitions and edits of objects in one load; and again, objects that no line declares.
pub const MAX_OBJECTS: usize = 1_000_000;
/// Tags in one catalog, counting those that `.COPY` repeats.
pub const MAX_TAGS: usize = 16_000_000;
/// Ability categories in one catalog.
pub const MAX_CATEGORIES: usize = 20_000;
/// Bytes in a path.
pub const MAX_PATH_BYTES: usize = 1024;
/// The number of a class level.
pub const MAX_CLASS_LEVEL: u32 = 999;
/// Diagnostics kept from one load.
pub const MAX_DIAGNOSTICS: usize = 10_000;
/// Bytes in a CHOOSE token or a grouping.
pub const MAX_TOKEN_BYTES: usize = 32_768;
/// Depth of parentheses in a token, of `PREMULT`, and of abilities that offer abilities.
pub const MAX_NESTING: usize = 16;
/// Selections and spell levels that one call may build. A long one counts once more for each 64 bytes.
pub const MAX_OPTIONS: usize = 250_000;
/// Abilities whose own CHOOSE one `ABILITYSELECTION` may resolve.
pub const MAX_EXPANSIONS: usize = 20_000;
/// Keys, picks and variables in a character.
pub const MAX_CHARACTER_ENTRIES: usize = 20_000;
/// Bytes of tags that all the `.COPY` lines of a load repeat. A spell's lists are shared, and don't count.
pub const MAX_COPIED_BYTES: usize = 16 << 20;
/// Steps of work in one call, and in the checks of one load.
pub const MAX_WORK: usize = 25_000_000;
/// Bytes in a formula.
pub const MAX_FORMULA_BYTES: usize = 8192;
/// Depth of parentheses and signs in a formula.
pub const MAX_FORMULA_NESTING: usize = 48;
/// Depth of formulas that wait for one another, counting their parentheses.
pub const MAX_DEPENDENCY_DEPTH: usize = 200;
/// Rounds in which the grants of a build must settle.
pub const MAX_ROUNDS: usize = 200;
/// A character's levels, in all classes together.
pub const MAX_LEVELS: usize = 1000;
/// Bytes in a `.pcg` file.
pub const MAX_CHARACTER_BYTES: usize = 8 << 20;
