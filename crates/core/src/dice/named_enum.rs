/// Declares an enum whose variants are texts in JSON, with `ALL` and `name()` to go between them.
macro_rules! named_enum {
    ($(#[$doc:meta])+ $enum:ident { $($variant:ident = $name:literal),+ $(,)? }) => {
        $(#[$doc])+
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        pub enum $enum {
            $(#[doc = concat!("`", $name, "`")] #[serde(rename = $name)] $variant,)+
        }

        impl $crate::dice::Named for $enum {
            const ALL: &[Self] = &[$(Self::$variant),+];

            fn name(self) -> &'static str {
                [$($name),+][self as usize]
            }
        }
    };
}

/// An enum whose variants are texts in JSON.
pub trait Named: Copy + 'static {
    /// Every variant, in the order of their discriminants.
    const ALL: &[Self];

    /// The variant's text.
    fn name(self) -> &'static str;

    /// The variant with a text.
    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|variant| variant.name() == name)
    }
}
