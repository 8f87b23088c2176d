//! WebAssembly exports of `dicewright-core`. Each one decodes, calls the core and encodes.

pub mod boundary;
#[cfg(all(target_family = "wasm", feature = "dicewright"))]
mod math;

#[cfg(feature = "catalog")]
pub mod catalog;
#[cfg(feature = "dicewright")]
pub mod check;
#[cfg(feature = "dicewright")]
pub mod dice;
#[cfg(feature = "dicewright")]
pub mod odds;
#[cfg(feature = "sheet")]
pub mod sheet;
#[cfg(feature = "dicewright")]
pub mod trigger;

/// Smaller and faster than the standard library's allocator. Its heap is one piece, so freed blocks merge.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
