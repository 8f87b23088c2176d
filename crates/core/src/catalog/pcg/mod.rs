//! PCGen's saved characters.

mod campaigns;
mod fields;
mod reader;

pub use self::campaigns::{CampaignsNeeded, campaigns_of};
pub use self::reader::{SavedCharacter, read_character};
